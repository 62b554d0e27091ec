#version 400 core

// Linear blend skinning, with two parts left for you.

#define MAX_BONES 40 // raised automatically if a mesh has more bones

uniform mat4 modelToClip; // Model space to clip space.
uniform mat4x3 boneMatrix[MAX_BONES]; // Bind pose to current pose.

in vec4 position;
in vec3 normal;
in vec2 uv;
in uvec4 bones; // indices, so they must be integers
in vec4 weight; // they sum to 1; an unused one is 0

out vec3 surfacePos;
out vec3 surfaceNormal;
out vec2 texCoord;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    // @task(blend)
    mat4x3 skin = weight.x * boneMatrix[bones.x]
                + weight.y * boneMatrix[bones.y]
                + weight.z * boneMatrix[bones.z]
                + weight.w * boneMatrix[bones.w];
    // @blank mat4x3 skin = boneMatrix[bones.x];
    // @end

    surfacePos = skin * vec4(position.xyz, 1.0);
    // @task(normal)
    surfaceNormal = unit(skin * vec4(normal, 0.0));
    // @accept(inverse transpose) surfaceNormal = unit(transpose(inverse(mat3(skin))) * normal);
    // @blank surfaceNormal = normal;
    // @end
    texCoord = uv;

    gl_Position = modelToClip * vec4(surfacePos, 1.0);
}
