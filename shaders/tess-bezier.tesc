#version 400 core

// Passes 16 control points through, with equal tessellation levels.

layout(vertices = 16) out;

uniform float level = 32.0; // Segments along u and v. @range(1, 64)

void main()
{
    gl_out[gl_InvocationID].gl_Position =
        gl_in[gl_InvocationID].gl_Position;

    if (gl_InvocationID == 0) {
        for (int edge = 0; edge < 4; edge++)
            gl_TessLevelOuter[edge] = level;
        gl_TessLevelInner[0] = level;
        gl_TessLevelInner[1] = level;
    }
}
