#version 400 core

// Runs once per control point of the output patch, and sets the
// tessellation levels: how finely the tessellator subdivides.

layout(vertices = 3) out;

uniform vec3 outerLevel = vec3(4.0); // Segments per edge. @range(0, 32)
uniform float innerLevel = 4.0;      // Interior segments. @range(1, 32)

void main()
{
    gl_out[gl_InvocationID].gl_Position =
        gl_in[gl_InvocationID].gl_Position;

    // The levels are per-patch outputs, so one invocation writes them.
    if (gl_InvocationID == 0) {
        gl_TessLevelOuter[0] = outerLevel.x; // the edge opposite corner 0
        gl_TessLevelOuter[1] = outerLevel.y; // opposite corner 1
        gl_TessLevelOuter[2] = outerLevel.z; // opposite corner 2
        gl_TessLevelInner[0] = innerLevel;
    }
}
