#version 400 core

// Adaptive level of detail: tessellates more finely near the camera.

layout(vertices = 3) out;

uniform vec3 viewPos;        // Camera position.
uniform float detail = 56.0; // Segments per radian. @range(4, 256)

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

// Returns a level proportional to the edge's angular size. It is symmetric
// in the endpoints, so the adjacent patch computes the same level.
float levelOf(vec3 from, vec3 to)
{
    float angle = distance(from, to) / distance(viewPos, (from + to) / 2);
    return clamp(detail * angle, 1.0, 64.0);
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

        gl_TessLevelOuter[0] = edges.x; // the edge opposite corner 0
        gl_TessLevelOuter[1] = edges.y;
        gl_TessLevelOuter[2] = edges.z;
        gl_TessLevelInner[0] = patchLevel;
    }
}
