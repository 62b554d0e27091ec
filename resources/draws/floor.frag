#version 400 core

// A floor that receives the shadow.

uniform sampler2DShadow shadowMap; // Depths rendered from the light.
uniform float shadowBias = 0.002;  // Depth bias. @range(0, 0.02)
uniform float shadowDarkness = 0.7;               // @range(0, 1)
uniform vec3 floorColor = vec3(0.55, 0.57, 0.62); // @color

in vec4 lightClipPos;

out vec4 color;

// Returns the light's visibility: 0 in shadow, 1 when lit.
float lightReaching(vec4 clipPos)
{
    vec3 shadowCoord = 0.5 * clipPos.xyz / clipPos.w + 0.5;
    if (clipPos.w <= 0.0 || shadowCoord != clamp(shadowCoord, 0.0, 1.0))
        return 1.0; // outside the shadow map
    return texture(shadowMap, vec3(shadowCoord.xy, shadowCoord.z - shadowBias));
}

void main()
{
    float brightness = 1.0 - shadowDarkness * (1.0 - lightReaching(lightClipPos));
    color = vec4(floorColor * brightness, 1.0);
}
