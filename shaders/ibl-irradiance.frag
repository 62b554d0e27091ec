#version 400 core

// Renders a cube map of diffuse lighting: for each normal, the average of
// the sky over its hemisphere, weighted by the cosine.

uniform mat4 clipToWorld;   // For the cube face that is being rendered.
uniform vec2 resolution;    // Face size in pixels.
uniform samplerCube skyMap; // Incoming light from each direction.

out vec4 color;

const int SAMPLE_COUNT = 256;

void main()
{
    vec2 ndc = 2.0 * gl_FragCoord.xy / resolution - 1.0;
    vec3 N = normalize((clipToWorld * vec4(ndc, 1.0, 1.0)).xyz);
    vec3 T = normalize(cross(vec3(0.0, 1.0, 0.0), N));
    mat3 frame = mat3(T, cross(N, T), N);

    // Each sample reads a mip level whose texels are as wide as the gaps
    // between samples, so that the small, bright sun is not missed.
    float level = log2(float(textureSize(skyMap, 0).x) / 8.0);

    vec3 sum = vec3(0.0);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        // An even spiral on a disk, raised onto the hemisphere, has a
        // density that is proportional to the cosine.
        float share = (float(i) + 0.5) / float(SAMPLE_COUNT);
        float angle = 2.39996 * float(i);
        vec2 disk = sqrt(share) * vec2(cos(angle), sin(angle));
        vec3 L = frame * vec3(disk, sqrt(1.0 - share));
        sum += textureLod(skyMap, L, level).rgb;
    }
    color = vec4(sum / float(SAMPLE_COUNT), 1.0);
}
