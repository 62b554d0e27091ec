#version 400 core

// Computes no lighting. It multiplies the two maps by the diffuse and
// specular terms that are interpolated from the vertices.

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform sampler2D specularMap;          // Specular intensity per texel.
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

in vec3 diffuse;
in vec3 specular;
in vec2 texCoord;

out vec4 color;

void main()
{
    vec4 base = texture(diffuseMap, texCoord);
    vec3 gloss = texture(specularMap, texCoord).rgb;
    vec3 lit = base.rgb * diffuse + gloss * specular;
    color = vec4(lit, base.a) * constantColor;
}
