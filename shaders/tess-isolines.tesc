#version 400 core

// Isolines use two outer tessellation levels and no inner level.

layout(vertices = 4) out;

uniform vec2 outerLevel = vec2(40, 48); // Lines, segments. @range(0, 64)

void main()
{
    gl_out[gl_InvocationID].gl_Position =
        gl_in[gl_InvocationID].gl_Position;

    if (gl_InvocationID == 0) {
        gl_TessLevelOuter[0] = outerLevel.x; // number of lines
        gl_TessLevelOuter[1] = outerLevel.y; // segments per line
    }
}
