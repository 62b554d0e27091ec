#version 400 core

// Outputs the surface in world space, which all draw calls share.

uniform mat4 modelToClip;   // Model space to clip space.
uniform mat4 modelToWorld;  // Model space to world space.
uniform mat3 normalToWorld; // Its inverse transpose, for normals.

in vec4 position;
in vec3 normal;
in vec2 uv;

out vec3 worldPos;
out vec3 worldNormal;
out vec2 texCoord;

void main()
{
    gl_Position = modelToClip * position;
    worldPos = (modelToWorld * position).xyz;
    worldNormal = normalToWorld * normal;
    texCoord = uv;
}
