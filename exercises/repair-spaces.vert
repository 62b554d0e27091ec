#version 400 core

// Lighting in view space, with one bug.

uniform mat4 modelToView; // Model space to view space.
uniform mat4 viewToClip;  // The projection: view space to clip space.

uniform vec4 omniPosAndInvRad; // Position, and 1 / radius. @space(view)
uniform vec3 omniColor;        // Point light color. @color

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
    vec4 P = modelToView * position;
    gl_Position = viewToClip * P;

    vec3 toLight = omniPosAndInvRad.xyz - P.xyz;
    vec3 L = unit(toLight);
    vec3 V = unit(-P.xyz); // drop w, or the length would include it

    // @task(spaces)
    surfaceNormal = (modelToView * vec4(normal, 0.0)).xyz;
    towardLight = L;
    halfway = unit(V + L);
    // @accept(model space) surfaceNormal = normal;
    // @accept(model space) towardLight = L * mat3(modelToView);
    // @accept(model space) halfway = unit(V + L) * mat3(modelToView);
    // @blank surfaceNormal = normal;
    // @blank towardLight = L;
    // @blank halfway = unit(V + L);
    // @end
    fadedColor = omniColor * (1.0 - length(toLight) * omniPosAndInvRad.w);
    texCoord = uv;
}
