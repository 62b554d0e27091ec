#version 400 core

// This draw sees through the light, so here "clip" is the light's screen.

uniform mat4 modelToClip; // From the model's own space to that screen.

in vec4 position;

void main()
{
    gl_Position = modelToClip * position;
}
