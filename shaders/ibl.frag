#version 400 core

// Cook-Torrance lighting from a whole sky, with no loop: the earlier draw
// calls have integrated it into textures.

uniform vec3 viewPos; // Camera position. @space(world)

uniform samplerCube irradianceMap; // Diffuse light for each normal.
uniform samplerCube skyMap;        // The reflection at roughness 0.
uniform samplerCube glossyMap;     // The reflection at roughness 0.25.
uniform samplerCube satinMap;      // The reflection at roughness 0.5.
uniform samplerCube matteMap;      // The reflection at roughness 1.
uniform sampler2D brdfTable;       // The scale and bias of F0.

uniform vec3 baseColor = vec3(1.0, 0.76, 0.5); // Surface color. @color
uniform float roughness = 0.25; // Polished to matte. @range(0, 1)
uniform float metalness = 1.0;  // Dielectric to metal. @range(0, 1)

in vec3 worldPos;
in vec3 worldNormal;

out vec4 color;

// Interpolates between the two maps that are nearest in roughness.
vec3 prefiltered(vec3 R)
{
    vec3 t = clamp(roughness * vec3(4, 4, 2) - vec3(0, 1, 1), 0.0, 1.0);
    vec3 light = texture(skyMap, R).rgb;
    light = mix(light, texture(glossyMap, R).rgb, t.x);
    light = mix(light, texture(satinMap, R).rgb, t.y);
    return mix(light, texture(matteMap, R).rgb, t.z);
}

void main()
{
    vec3 N = normalize(worldNormal);
    vec3 V = normalize(viewPos - worldPos);
    vec3 albedo = pow(baseColor, vec3(2.2));
    vec3 F0 = mix(vec3(0.04), albedo, metalness);

    // The split sum: the blurred sky, times the surface's reflectance.
    vec2 table = texture(brdfTable, vec2(dot(N, V), roughness)).rg;
    vec3 reflectance = F0 * table.r + table.g;
    vec3 specular = reflectance * prefiltered(reflect(-V, N));

    // A dielectric diffuses the light that it does not reflect.
    vec3 diffuse = (1.0 - reflectance) * (1.0 - metalness) * albedo
                 * texture(irradianceMap, N).rgb;

    color = vec4(pow(diffuse + specular, vec3(1.0 / 2.2)), 1.0);
}
