#version 400 core

// Without tessellation shaders, the CPU subdivides the triangles and
// interpolates their attributes. The position function is applied here.

uniform mat4 modelToClip; // Model space to clip space.

uniform float roundness = 1.0; // 0: mesh, 1: sphere. @range(0, 1)
uniform float radius = 1.4;    // Sphere radius. @range(0.5, 2)

in vec4 position;
in vec3 normal;
in vec2 uv;

out vec3 surfacePos;
out vec3 surfaceNormal;
out vec2 texCoord;

void main()
{
    vec3 outward = normalize(position.xyz);
    surfacePos = mix(position.xyz, radius * outward, roundness);
    surfaceNormal = mix(normal, outward, roundness);
    texCoord = uv;

    gl_Position = modelToClip * vec4(surfacePos, 1.0);
}
