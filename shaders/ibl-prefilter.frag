#version 400 core

// Renders a cube map of the sky as a surface of one roughness reflects it:
// blurred by the GGX lobe, as if the camera were along the normal.

uniform mat4 clipToWorld;   // For the cube face that is being rendered.
uniform vec2 resolution;    // Face size in pixels.
uniform samplerCube skyMap; // Incoming light from each direction.

uniform float mapRoughness = 0.5; // Roughness of this map. @range(0.05, 1)

out vec4 color;

const int SAMPLE_COUNT = 128;

void main()
{
    vec2 ndc = 2.0 * gl_FragCoord.xy / resolution - 1.0;
    vec3 N = normalize((clipToWorld * vec4(ndc, 1.0, 1.0)).xyz);
    vec3 T = normalize(cross(vec3(0.0, 1.0, 0.0), N));
    mat3 frame = mat3(T, cross(N, T), N);
    float a = mapRoughness * mapRoughness;
    float skySize = float(textureSize(skyMap, 0).x);

    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        // Importance sampling: H is distributed as the microfacets are.
        float share = (float(i) + 0.5) / float(SAMPLE_COUNT);
        float angle = 2.39996 * float(i);
        float slope = a * sqrt(share / (1.0 - share));
        vec3 H = normalize(vec3(slope * vec2(cos(angle), sin(angle)), 1));
        vec3 L = frame * reflect(vec3(0.0, 0.0, -1.0), H);

        // Where the samples are further apart, read a coarser mip level.
        float gap = 3.5 * a / mix(1.0, a * a, share);
        float level = log2(gap * skySize / sqrt(float(SAMPLE_COUNT)));
        float weight = max(dot(N, L), 0.0);
        sum += weight * vec4(textureLod(skyMap, L, level).rgb, 1.0);
    }
    color = sum / sum.w;
}
