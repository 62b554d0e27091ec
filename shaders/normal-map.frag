#version 400 core

// Blinn-Phong in tangent space, with the normal sampled from a texture.

uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D normalMap;            // Tangent-space normal per texel.
uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform sampler2D specularMap;          // Specular intensity per texel.
uniform float specExponent = 48.0;      // Shininess. @range(1, 512) @log
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

in vec3 towardLight;
in vec3 halfway;
in vec3 fadedColor;
in vec2 texCoord;

out vec4 color;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    // Remap the texel from [0, 1] to [-1, 1]. Quantization and texture
    // filtering change its length, so normalize it.
    vec3 N = unit(2.0 * texture(normalMap, texCoord).rgb - 1.0);
    vec3 L = unit(towardLight);
    vec3 H = unit(halfway);
    vec3 C = max(fadedColor, 0.0);

    vec3 diffuse = C * max(dot(N, L), 0.0) + ambientLightColor;
    vec3 specular = C * pow(max(dot(N, H), 0.0), specExponent);

    vec4 base = texture(diffuseMap, texCoord);
    vec3 gloss = texture(specularMap, texCoord).rgb;
    vec3 lit = base.rgb * diffuse + gloss * specular;
    color = vec4(lit, base.a) * constantColor;
}
