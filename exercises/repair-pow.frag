#version 400 core

// Phong's highlight with one fault in it.

uniform vec3 viewPos;           // Where the eye is.
uniform vec3 omniPos;           // Where the light is.
uniform float invOmniRad;       // 1 / the distance that it reaches.
uniform vec3 omniColor;         // The light's colour. @color
uniform vec3 ambientLightColor; // Light from all around. @color

uniform sampler2D diffuseMap;           // The surface's colour.
uniform sampler2D specularMap;          // How shiny each spot is.
uniform float specExponent = 24.0;      // Tightness. @range(1, 512) @log
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

in vec3 surfacePos;
in vec3 surfaceNormal;
in vec2 texCoord;

out vec4 color;

// Like normalize(), but a zero vector gives zero and not NaN.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    vec3 toLight = omniPos - surfacePos;
    vec3 N = unit(surfaceNormal);
    vec3 L = unit(toLight);              // toward the light
    vec3 V = unit(viewPos - surfacePos); // toward the eye
    vec3 R = reflect(-L, N);             // where a mirror would send it

    vec3 C = max(omniColor * (1.0 - length(toLight) * invOmniRad), 0.0);

    // @task(terms)
    vec3 diffuse = C * max(dot(N, L), 0.0) + ambientLightColor;
    vec3 specular = C * pow(max(dot(R, V), 0.0), specExponent);
    // @blank vec3 diffuse = C * max(dot(N, L), 0.0) + ambientLightColor;
    // @blank vec3 specular = C * pow(dot(R, V), specExponent);
    // @end

    vec4 base = texture(diffuseMap, texCoord);
    vec3 gloss = texture(specularMap, texCoord).rgb;
    vec3 lit = base.rgb * diffuse + gloss * specular;
    color = vec4(lit, base.a) * constantColor;
}
