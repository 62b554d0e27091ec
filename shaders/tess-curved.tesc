#version 400 core

// Gives every patch the same tessellation level. An attribute reaches the
// tessellation evaluation shader only if it is copied here.

layout(vertices = 3) out;

uniform float level = 12.0; // Segments per edge. @range(1, 32)

in Point {
    vec3 position;
    vec3 normal;
    vec2 uv;
} controlPoint[];

out Point {
    vec3 position;
    vec3 normal;
    vec2 uv;
} corner[];

void main()
{
    // An invocation may write only its own output control point.
    corner[gl_InvocationID].position =
        controlPoint[gl_InvocationID].position;
    corner[gl_InvocationID].normal = controlPoint[gl_InvocationID].normal;
    corner[gl_InvocationID].uv = controlPoint[gl_InvocationID].uv;

    if (gl_InvocationID == 0) {
        gl_TessLevelOuter[0] = level;
        gl_TessLevelOuter[1] = level;
        gl_TessLevelOuter[2] = level;
        gl_TessLevelInner[0] = level;
    }
}
