#version 400 core

// Gouraud shading: all of the lighting is computed per vertex.

uniform mat4 modelToClip; // Model space to clip space.

uniform vec3 viewPos;           // Camera position.
uniform vec4 omniPosAndInvRad;  // Light position, and 1 / radius.
uniform vec3 omniColor;         // Point light color. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform float specExponent = 48.0; // Shininess. @range(1, 512) @log

in vec4 position;
in vec3 normal;
in vec2 uv;

out vec3 diffuse;
out vec3 specular;
out vec2 texCoord;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    gl_Position = modelToClip * position;

    vec3 toLight = omniPosAndInvRad.xyz - position.xyz;
    vec3 N = unit(normal);
    vec3 L = unit(toLight);
    vec3 V = unit(viewPos - position.xyz);
    vec3 H = unit(V + L);

    float fade = 1.0 - length(toLight) * omniPosAndInvRad.w;
    vec3 C = max(omniColor * fade, 0.0);

    diffuse = C * max(dot(N, L), 0.0) + ambientLightColor;
    specular = C * pow(max(dot(N, H), 0.0), specExponent);
    texCoord = uv;
}
