#version 400 core

// Transforms the light into tangent space, with one bug.

uniform mat4 modelToClip; // Model space to clip space.

uniform vec3 viewPos;          // Camera position.
uniform vec4 omniPosAndInvRad; // Light position, and 1 / radius.
uniform vec3 omniColor;        // Point light color. @color

in vec4 position;
in vec3 normal;
in vec4 tangentDet;
in vec2 uv;

out vec3 towardLight; // in tangent space, like halfway
out vec3 halfway;
out vec3 fadedColor;
out vec2 texCoord;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    gl_Position = modelToClip * position;
    texCoord = uv;

    vec3 P = position.xyz;
    // @task(frame)
    vec3 N = normal;
    vec3 T = tangentDet.xyz;
    vec3 B = cross(N, T) * tangentDet.w;
    // @blank vec3 N = normal;
    // @blank vec3 T = tangentDet.xyz;
    // @blank vec3 B = cross(N, T);
    // @end

    // L is not normalized, so that it interpolates exactly.
    vec3 L = omniPosAndInvRad.xyz - P;
    vec3 H = unit(unit(viewPos - P) + unit(L));

    towardLight = vec3(dot(L, T), dot(L, B), dot(L, N));
    halfway = vec3(dot(H, T), dot(H, B), dot(H, N));
    fadedColor = omniColor * (1.0 - length(L) * omniPosAndInvRad.w);
}
