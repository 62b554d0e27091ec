#version 400 core

// Renders a table of how much of a white sky a surface reflects, which is
// F0 * red + green. x is dot(N, V), and y is the roughness.

uniform vec2 resolution; // Table size in pixels.

out vec4 color;

const int SAMPLE_COUNT = 256;

// Smith's masking term: the fraction of microfacets that are visible.
float masking(float cosine, float a)
{
    return 2.0 * cosine / (cosine + sqrt(mix(cosine * cosine, 1, a * a)));
}

void main()
{
    vec2 at = gl_FragCoord.xy / resolution;
    vec3 V = vec3(sqrt(1.0 - at.x * at.x), 0.0, at.x); // N is the z axis
    float a = at.y * at.y;

    vec2 sum = vec2(0.0);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        // The same importance sampling as in the prefiltering pass.
        float share = (float(i) + 0.5) / float(SAMPLE_COUNT);
        float angle = 2.39996 * float(i);
        float slope = a * sqrt(share / (1.0 - share));
        vec3 H = normalize(vec3(slope * vec2(cos(angle), sin(angle)), 1));
        vec3 L = reflect(-V, H);

        // The BRDF times the cosine, over the sample's probability.
        float VdotH = clamp(dot(V, H), 0.0, 1.0);
        float G = masking(V.z, a) * masking(max(L.z, 0.0), a);
        float grazing = pow(1.0 - VdotH, 5.0);
        sum += G * VdotH / (H.z * V.z) * vec2(1.0 - grazing, grazing);
    }
    color = vec4(sum / float(SAMPLE_COUNT), 0.0, 1.0);
}
