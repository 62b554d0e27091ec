#version 400 core

// Computes the light direction, the halfway vector and the attenuated
// light color once per vertex. The rasterizer interpolates them.

uniform mat4 modelToClip; // Model space to clip space.

uniform vec3 viewPos;     // Camera position.
uniform vec3 omniPos;     // Point light position.
uniform float invOmniRad; // 1 / the light's radius.
uniform vec3 omniColor;   // Point light color. @color

in vec4 position;
in vec3 normal;
in vec2 uv;

out vec3 surfaceNormal;
out vec3 towardLight;
out vec3 halfway;
out vec3 fadedColor;
out vec2 texCoord;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    gl_Position = modelToClip * position;

    vec3 toLight = omniPos - position.xyz;
    vec3 L = unit(toLight);
    vec3 V = unit(viewPos - position.xyz);

    surfaceNormal = normal;
    towardLight = L;
    halfway = unit(V + L);
    texCoord = uv;

    // Not clamped: a negative value lets the interpolated color reach zero
    // between this vertex and the next.
    fadedColor = omniColor * (1.0 - length(toLight) * invOmniRad);
}
