#version 400 core

// This draw call's viewpoint is the light, so clip space is the light's.

uniform mat4 modelToClip;

in vec4 position;

void main()
{
    gl_Position = modelToClip * position;
}
