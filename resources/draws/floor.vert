#version 400 core

uniform mat4 modelToClip;      // Model to the camera's clip space.
uniform mat4 modelToLightClip; // Model to the light's clip space.

in vec4 position;

out vec4 lightClipPos;

void main()
{
    gl_Position = modelToClip * position;
    lightClipPos = modelToLightClip * position;
}
