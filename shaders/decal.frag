#version 400 core

// Runs once per fragment (covered pixel). The rasterizer interpolates
// texCoord from the triangle's three vertices.

uniform sampler2D diffuseMap;           // The surface's texture.
uniform vec4 constantColor = vec4(1.0); // Tints the texture. @color

in vec2 texCoord;

out vec4 color;

void main()
{
    color = texture(diffuseMap, texCoord) * constantColor;
}
