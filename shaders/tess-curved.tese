#version 400 core

// Subdivision alone does not change the shape. The position function,
// which displaces each generated vertex, does.

layout(triangles, equal_spacing, ccw) in;

uniform mat4 modelToClip; // Model space to clip space.

uniform float roundness = 1.0; // 0: mesh, 1: sphere. @range(0, 1)
uniform float radius = 1.4;    // Sphere radius. @range(0.5, 2)

in Point {
    vec3 position;
    vec3 normal;
    vec2 uv;
} corner[];

out vec3 surfacePos;
out vec3 surfaceNormal;
out vec2 texCoord;

void main()
{
    // This stage's inputs are not interpolated: weight them explicitly.
    vec3 w = gl_TessCoord;
    vec3 position = w.x * corner[0].position + w.y * corner[1].position
                  + w.z * corner[2].position;
    vec3 normal = w.x * corner[0].normal + w.y * corner[1].normal
                + w.z * corner[2].normal;
    texCoord = w.x * corner[0].uv + w.y * corner[1].uv
             + w.z * corner[2].uv;

    // The position function: project from the center onto a sphere.
    vec3 outward = normalize(position);
    surfacePos = mix(position, radius * outward, roundness);
    surfaceNormal = mix(normal, outward, roundness);

    gl_Position = modelToClip * vec4(surfacePos, 1.0);
}
