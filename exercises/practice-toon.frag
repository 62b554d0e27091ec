#version 400 core

// Diffuse lighting, to be stylized as you choose.

uniform vec3 omniPos;           // Point light position.
uniform float invOmniRad;       // 1 / the light's radius.
uniform vec3 omniColor;         // Point light color. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

in vec3 surfacePos;
in vec3 surfaceNormal;
in vec2 texCoord;

out vec4 color;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    vec3 toLight = omniPos - surfacePos;
    vec3 N = unit(surfaceNormal); // interpolation shortened it
    vec3 L = unit(toLight);       // direction to the light

    // Attenuation: the light falls linearly to zero at its radius.
    vec3 C = max(omniColor * (1.0 - length(toLight) * invOmniRad), 0.0);

    // @task(style)
    float facing = ceil(3.0 * max(dot(N, L), 0.0)) / 3.0;
    vec3 diffuse = C * facing + ambientLightColor;
    // @blank float facing = max(dot(N, L), 0.0);
    // @blank vec3 diffuse = C * facing + ambientLightColor;
    // @end

    vec4 base = texture(diffuseMap, texCoord);
    color = vec4(base.rgb * diffuse, base.a) * constantColor;
}
