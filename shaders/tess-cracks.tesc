#version 400 core

// Two ways to set the outer tessellation levels. Only one is watertight.

layout(vertices = 3) out;

uniform vec3 viewPos;        // Camera position.
uniform float detail = 44.0; // Level at distance 1. @range(4, 256)
uniform bool sharedEdgeRule = true; // Levels per edge, not per patch.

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

// Symmetric in the edge's endpoints, so the adjacent patch computes the
// same level. The inverse-square falloff makes neighboring patches differ.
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
        vec3 edges = vec3(levelOf(b, c), levelOf(c, a), levelOf(a, b));
        patchLevel = (edges.x + edges.y + edges.z) / 3.0;

        // A per-patch level also depends on the third corner, which
        // differs in the adjacent patch.
        if (!sharedEdgeRule)
            edges = vec3(patchLevel);

        gl_TessLevelOuter[0] = edges.x; // the edge opposite corner 0
        gl_TessLevelOuter[1] = edges.y;
        gl_TessLevelOuter[2] = edges.z;
        gl_TessLevelInner[0] = patchLevel;
    }
}
