#version 400 core

// Displaces each generated vertex along its normal by a height map.

layout(triangles, equal_spacing, ccw) in;

uniform mat4 modelToClip; // Model space to clip space.

uniform sampler2D heightMap;   // Black is low and white is high.
uniform float relief = 0.9;    // Displacement scale. @range(0, 1.5)
uniform float seaLevel = 0.3;  // Minimum height. @range(0, 1)

in Point {
    vec3 position;
    vec3 normal;
    vec2 uv;
} corner[];

patch in float patchLevel;

out vec3 surfacePos;
out float altitude; // height above seaLevel
flat out float level;

void main()
{
    // "precise" forbids reordering or fusing operations, so two patches
    // compute identical positions on their shared edge.
    vec3 w = gl_TessCoord;
    precise vec3 P = w.x * corner[0].position + w.y * corner[1].position
                   + w.z * corner[2].position;
    precise vec3 N = w.x * corner[0].normal + w.y * corner[1].normal
                   + w.z * corner[2].normal;
    precise vec2 uv = w.x * corner[0].uv + w.y * corner[1].uv
                    + w.z * corner[2].uv;

    // Implicit mip selection needs a fragment shader, so request level 0.
    altitude = max(textureLod(heightMap, uv, 0.0).r - seaLevel, 0.0);

    surfacePos = P + normalize(N) * relief * altitude;
    level = patchLevel;
    gl_Position = modelToClip * vec4(surfacePos, 1.0);
}
