#version 400 core

uniform mat4 modelToClip;

in vec4 position;
in vec3 normal;

out vec3 surfacePos;
out vec3 surfaceNormal;

void main()
{
    gl_Position = modelToClip * position;
    surfacePos = position.xyz;
    surfaceNormal = normal;
}
