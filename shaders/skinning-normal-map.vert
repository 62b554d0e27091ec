#version 400 core

// Skins the position and the tangent frame, then transforms the light
// into tangent space.

#define MAX_BONES 40 // raised automatically if a mesh has more bones

uniform mat4 modelToClip; // Model space to clip space.
uniform mat4x3 boneMatrix[MAX_BONES]; // Bind pose to current pose.

uniform vec3 viewPos;          // Camera position.
uniform vec4 omniPosAndInvRad; // Light position, and 1 / radius.
uniform vec3 omniColor;        // Point light color. @color

in vec4 position;
in vec3 normal;
in vec4 tangentDet; // w is -1 where the texture is mirrored, else 1
in vec2 uv;
in uvec4 bones; // indices, so they must be integers
in vec4 weight; // they sum to 1; an unused one is 0

out vec3 towardLight; // in tangent space, like halfway
out vec3 halfway;
out vec3 fadedColor;
out vec2 texCoord;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    mat4x3 skin = weight.x * boneMatrix[bones.x]
                + weight.y * boneMatrix[bones.y]
                + weight.z * boneMatrix[bones.z]
                + weight.w * boneMatrix[bones.w];

    vec3 P = skin * vec4(position.xyz, 1.0);
    gl_Position = modelToClip * vec4(P, 1.0);
    texCoord = uv;

    vec3 N = unit(skin * vec4(normal, 0.0));
    vec3 T = unit(skin * vec4(tangentDet.xyz, 0.0));
    vec3 B = cross(N, T) * tangentDet.w;

    // L is not normalized, so that it interpolates exactly.
    vec3 L = omniPosAndInvRad.xyz - P;
    vec3 H = unit(unit(viewPos - P) + unit(L));

    towardLight = vec3(dot(L, T), dot(L, B), dot(L, N));
    halfway = vec3(dot(H, T), dot(H, B), dot(H, N));
    fadedColor = omniColor * (1.0 - length(L) * omniPosAndInvRad.w);
}
