#version 400 core

// Blinn-Phong, to be converted to linear space.

uniform vec3 viewPos;           // Camera position.
uniform vec3 omniPos;           // Point light position.
uniform float invOmniRad;       // 1 / the light's radius.
uniform vec3 omniColor;         // Point light color. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform sampler2D specularMap;          // Specular intensity per texel.
uniform float specExponent = 48.0;      // Shininess. @range(1, 512) @log
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

uniform float gamma = 2.2; // Display gamma. @range(1, 3)

in vec3 surfacePos;
in vec3 surfaceNormal;
in vec2 texCoord;

out vec4 color;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    // 1. Decode: convert gamma-encoded colors to linear intensities.
    vec4 base = texture(diffuseMap, texCoord) * constantColor;
    // @task(decode)
    vec3 albedo = pow(base.rgb, vec3(gamma));
    vec3 ambient = pow(ambientLightColor, vec3(gamma));
    // @blank vec3 albedo = base.rgb;
    // @blank vec3 ambient = ambientLightColor;
    // @end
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
    // @task(encode)
    color = vec4(pow(lit, vec3(1.0 / gamma)), base.a);
    // @blank color = vec4(lit, base.a);
    // @end
}
