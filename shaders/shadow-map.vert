#version 400 core

// Transforms each vertex to the camera's clip space and to the light's.

uniform mat4 modelToClip;      // Model space to clip space.
uniform mat4 modelToLightClip; // Model to the light's clip space.

in vec4 position;
in vec3 normal;
in vec2 uv;

out vec4 lightClipPos;
out vec3 surfaceNormal;
out vec2 texCoord;

void main()
{
    gl_Position = modelToClip * position;
    lightClipPos = modelToLightClip * position;
    surfaceNormal = normal;
    texCoord = uv;
}
