#version 400 core

// Chooses tessellation levels by distance to the camera, with one bug.

layout(vertices = 3) out;

uniform vec3 viewPos;        // Camera position.
uniform float detail = 44.0; // Level at distance 1. @range(16, 96)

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

patch out float patchLevel; // one value for the whole patch

// Returns an edge's tessellation level from its distance to the camera.
float levelOf(vec3 from, vec3 to)
{
    float away = distance(viewPos, (from + to) / 2.0);
    return clamp(detail / (away * away), 1.0, 64.0);
}

void main()
{
    // An invocation may write only its own output control point.
    corner[gl_InvocationID].position =
        controlPoint[gl_InvocationID].position;
    corner[gl_InvocationID].normal = controlPoint[gl_InvocationID].normal;
    corner[gl_InvocationID].uv = controlPoint[gl_InvocationID].uv;

    if (gl_InvocationID == 0) {
        vec3 a = controlPoint[0].position;
        vec3 b = controlPoint[1].position;
        vec3 c = controlPoint[2].position;
        patchLevel = (levelOf(b, c) + levelOf(c, a) + levelOf(a, b)) / 3.0;

        // @task(levels)
        gl_TessLevelOuter[0] = levelOf(b, c);
        gl_TessLevelOuter[1] = levelOf(c, a);
        gl_TessLevelOuter[2] = levelOf(a, b);
        // @blank gl_TessLevelOuter[0] = patchLevel;
        // @blank gl_TessLevelOuter[1] = patchLevel;
        // @blank gl_TessLevelOuter[2] = patchLevel;
        // @end
        gl_TessLevelInner[0] = patchLevel;
    }
}
