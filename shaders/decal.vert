#version 400 core

// Runs once per vertex: transforms its position to clip space and passes
// on its texture coordinates.

uniform mat4 modelToClip; // Model space to clip space.

in vec4 position;
in vec2 uv;

out vec2 texCoord;

void main()
{
    gl_Position = modelToClip * position;
    texCoord = uv;
}
