#version 400 core

// Blinn-Phong lighting, with the specular term left for you.

uniform vec3 viewPos;           // Camera position.
uniform vec3 omniPos;           // Point light position.
uniform float invOmniRad;       // 1 / the light's radius.
uniform vec3 omniColor;         // Point light color. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform sampler2D specularMap;          // Specular intensity per texel.
uniform float specExponent = 48.0;      // Shininess. @range(1, 512) @log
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
    vec3 N = unit(surfaceNormal);        // interpolation shortened it
    vec3 L = unit(toLight);              // direction to the light

    // Attenuation: the light falls linearly to zero at its radius.
    vec3 C = max(omniColor * (1.0 - length(toLight) * invOmniRad), 0.0);

    vec3 diffuse = C * max(dot(N, L), 0.0) + ambientLightColor;
    // @task(highlight)
    vec3 V = unit(viewPos - surfacePos);
    vec3 H = unit(V + L);
    vec3 specular = C * pow(max(dot(N, H), 0.0), specExponent);
    // @accept(lit side only) vec3 V = unit(viewPos - surfacePos);
    // @accept(lit side only) vec3 H = unit(V + L);
    // @accept(lit side only) vec3 specular = C * pow(max(dot(N, H), 0.0), specExponent);
    // @accept(lit side only) specular *= step(0.0, dot(N, L));
    // @accept(faded) vec3 V = unit(viewPos - surfacePos);
    // @accept(faded) vec3 H = unit(V + L);
    // @accept(faded) vec3 specular = C * pow(max(dot(N, H), 0.0), specExponent);
    // @accept(faded) specular *= max(dot(N, L), 0.0);
    // @blank vec3 specular = vec3(0.0);
    // @end

    vec4 base = texture(diffuseMap, texCoord);
    vec3 gloss = texture(specularMap, texCoord).rgb;
    vec3 lit = base.rgb * diffuse + gloss * specular;
    color = vec4(lit, base.a) * constantColor;
}
