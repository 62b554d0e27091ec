#version 400 core

// Blinn-Phong in linear space. Image and display values are gamma-encoded,
// not proportional to light: 0.5 emits about a fifth as much as 1.

uniform vec3 viewPos;           // Camera position.
uniform vec3 omniPos;           // Point light position.
uniform float invOmniRad;       // 1 / the light's radius.
uniform vec3 omniColor;         // Point light color. @color
uniform vec3 ambientLightColor; // Ambient light color. @color
uniform vec2 resolution;        // Framebuffer size in pixels.

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform sampler2D specularMap;          // Specular intensity per texel.
uniform float specExponent = 48.0;      // Shininess. @range(1, 512) @log
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

uniform float gamma = 2.2; // Display gamma. @range(1, 3)
uniform float split = 0.5; // No correction left of this. @range(0, 1)

in vec3 surfacePos;
in vec3 surfaceNormal;
in vec2 texCoord;

out vec4 color;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    float g = gl_FragCoord.x < split * resolution.x ? 1.0 : gamma;

    // 1. Decode: convert gamma-encoded colors to linear intensities.
    vec4 base = texture(diffuseMap, texCoord) * constantColor;
    vec3 albedo = pow(base.rgb, vec3(g));
    vec3 ambient = pow(ambientLightColor, vec3(g));
    vec3 gloss = texture(specularMap, texCoord).rgb; // data: not decoded

    // 2. Light: sums and products are only correct in linear space.
    vec3 toLight = omniPos - surfacePos;
    vec3 N = unit(surfaceNormal);
    vec3 L = unit(toLight);
    vec3 H = unit(unit(viewPos - surfacePos) + L);
    vec3 C = max(omniColor * (1.0 - length(toLight) * invOmniRad), 0.0);
    vec3 diffuse = C * max(dot(N, L), 0.0) + ambient;
    vec3 specular = C * pow(max(dot(N, H), 0.0), specExponent);
    vec3 lit = albedo * diffuse + gloss * specular;

    // 3. Encode: convert linear intensities to gamma-encoded colors.
    color = vec4(pow(lit, vec3(1.0 / g)), base.a);
}
