#version 400 core

// A point is in shadow if the shadow map has a surface nearer the light.

uniform vec3 lightDir[3];       // Direction to each light; [0] is the sun.
uniform vec3 lightColor[3];     // Color of each light. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

uniform sampler2DShadow shadowMap; // Depths rendered from the light.
uniform float bias = 0.008;   // Depth bias. @range(0, 0.12)
uniform float softness = 1.0; // Filter width in texels. @range(0, 4)

in vec4 lightClipPos;
in vec3 surfaceNormal;
in vec2 texCoord;

out vec4 color;

// Returns the light's visibility: 0 in full shadow, 1 when fully lit.
float sunlight()
{
    // Perspective divide, then remap from [-1, 1] to the map's [0, 1].
    vec3 inMap = 0.5 * lightClipPos.xyz / lightClipPos.w + 0.5;
    inMap.z -= bias;

    // A shadow sampler compares z with the map and returns 1 if lit.
    // Percentage-closer filtering averages these results, not the depths.
    vec2 reach = softness / vec2(textureSize(shadowMap, 0));
    float sum = 0.0;
    for (float y = -0.5; y <= 0.5; y++)
        for (float x = -0.5; x <= 0.5; x++)
            sum += texture(shadowMap, inMap + vec3(reach * vec2(x, y), 0));
    return sum / 4.0;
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
