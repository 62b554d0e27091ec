#version 400 core

// Outputs the surface in world space, the space of the environment map.

uniform mat4 modelToClip;  // Model space to clip space.
uniform mat4 modelToWorld; // Model space to world space.
uniform mat4 worldToModel; // Its inverse.

in vec4 position;
in vec3 normal;

out vec3 worldPos;
out vec3 worldNormal;

void main()
{
    gl_Position = modelToClip * position;
    worldPos = (modelToWorld * position).xyz;

    // The inverse transpose keeps normals correct under non-uniform scale.
    worldNormal = transpose(mat3(worldToModel)) * normal;
}
