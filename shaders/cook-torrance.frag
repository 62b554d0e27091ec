#version 400 core

// A microfacet surface (many tiny mirrors) under three directional lights.

uniform vec3 viewPos;           // Camera position.
uniform vec3 lightDir[3];       // Direction to each light.
uniform vec3 lightColor[3];     // Color of each light. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D diffuseMap;                   // Diffuse surface color.
uniform vec3 baseColor = vec3(1.0, 0.8, 0.45);  // Tint. @color
uniform float roughness = 0.35; // Polished to matte. @range(0.05, 1)
uniform float metalness = 1.0;  // Dielectric to metal. @range(0, 1)

in vec3 surfacePos;
in vec3 surfaceNormal;
in vec2 texCoord;

out vec4 color;

const float PI = 3.14159265;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

// D, the GGX distribution: the density of microfacets whose normal is H.
float distribution(float NdotH, float a2)
{
    float spread = NdotH * NdotH * (a2 - 1.0) + 1.0;
    return a2 / (PI * spread * spread);
}

// Smith's masking term: the fraction of microfacets visible from one
// direction, already divided by 2 * cosine to avoid a division by zero.
float visibility(float cosine, float a2)
{
    return 1.0 / (cosine + sqrt(a2 + (1.0 - a2) * cosine * cosine));
}

// F, Schlick's Fresnel term: reflectance, rising to 1 at grazing angles.
vec3 fresnel(vec3 F0, float VdotH)
{
    float x = 1.0 - VdotH;
    return F0 + (1.0 - F0) * (x * x * x * x * x);
}

void main()
{
    vec4 base = texture(diffuseMap, texCoord);
    vec3 albedo = pow(base.rgb * baseColor, vec3(2.2));
    float a = max(roughness * roughness, 0.0025);
    float a2 = a * a;

    // Dielectrics such as plastic reflect 4%; metals, their own color.
    vec3 F0 = mix(vec3(0.04), albedo, metalness);

    vec3 N = unit(surfaceNormal);
    vec3 V = unit(viewPos - surfacePos);
    float NdotV = max(dot(N, V), 0.0);

    vec3 lit = albedo * ambientLightColor;
    for (int i = 0; i < 3; i++) {
        vec3 L = unit(lightDir[i]);
        vec3 H = unit(V + L);
        float NdotL = max(dot(N, L), 0.0);

        float D = distribution(max(dot(N, H), 0.0), a2);
        float vis = visibility(NdotL, a2) * visibility(NdotV, a2);
        vec3 F = fresnel(F0, dot(V, H));

        // Refracted light: dielectrics diffuse it, and metals absorb it.
        vec3 diffuse = (1.0 - F) * (1.0 - metalness) * albedo / PI;

        // The factor PI makes a white surface white under a light of 1.
        lit += (diffuse + D * vis * F) * PI * lightColor[i] * NdotL;
    }
    color = vec4(pow(lit, vec3(1.0 / 2.2)), base.a);
}
