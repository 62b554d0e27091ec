#version 400 core

// The geometry pass computes no lighting. It stores the nearest surface's
// properties in the G-buffer: one render target per output.

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform vec4 constantColor = vec4(1.0); // Tints the surface. @color
uniform float gloss = 0.6;              // Specular intensity. @range(0, 1)

in vec3 worldNormal;
in vec2 texCoord;

layout(location = 0) out vec4 material; // to materialBuffer, 8 bits each
layout(location = 1) out vec4 normal;   // to normalBuffer, 16-bit floats

void main()
{
    vec3 base = texture(diffuseMap, texCoord).rgb * constantColor.rgb;
    material = vec4(base, gloss);
    normal = vec4(normalize(worldNormal), 0.0);
}
