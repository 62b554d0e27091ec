#version 400 core

// A point is in shadow if the shadow map has a surface that is nearer
// to the light.

uniform vec3 lightDir[3];       // Direction to each light; [0] is the sun.
uniform vec3 lightColor[3];     // Color of each light. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

uniform sampler2DShadow shadowMap; // Depths rendered from the light.
uniform float bias = 0.005;  // Depth bias. @range(0, 0.05)

in vec4 lightClipPos;
in vec3 surfaceNormal;
in vec2 texCoord;

out vec4 color;

// Returns the light's visibility: 0 in full shadow, 1 when fully lit.
float sunlight()
{
    // @task(lookup)
    vec3 inMap = 0.5 * lightClipPos.xyz / lightClipPos.w + 0.5;
    return texture(shadowMap, vec3(inMap.xy, inMap.z - bias));
    // @blank return 1.0;
    // @end
}

void main()
{
    vec3 N = normalize(surfaceNormal);
    float facing = max(dot(N, normalize(lightDir[0])), 0.0);

    // Ambient light is not shadowed.
    vec3 diffuse = lightColor[0] * facing * sunlight() + ambientLightColor;

    vec4 base = texture(diffuseMap, texCoord);
    color = vec4(base.rgb * diffuse, base.a) * constantColor;
}
