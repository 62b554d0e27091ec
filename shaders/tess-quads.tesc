#version 400 core

// A quad has four outer tessellation levels and two inner ones (u and v).

layout(vertices = 4) out;

uniform vec4 outerLevel = vec4(4.0); // Segments per edge. @range(0, 32)
uniform vec2 innerLevel = vec2(4.0); // Along u and along v. @range(1, 32)

void main()
{
    gl_out[gl_InvocationID].gl_Position =
        gl_in[gl_InvocationID].gl_Position;

    if (gl_InvocationID == 0) {
        gl_TessLevelOuter[0] = outerLevel.x; // the left edge, u = 0
        gl_TessLevelOuter[1] = outerLevel.y; // the bottom, v = 0
        gl_TessLevelOuter[2] = outerLevel.z; // the right, u = 1
        gl_TessLevelOuter[3] = outerLevel.w; // the top, v = 1
        gl_TessLevelInner[0] = innerLevel.x;
        gl_TessLevelInner[1] = innerLevel.y;
    }
}
