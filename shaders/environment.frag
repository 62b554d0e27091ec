#version 400 core

// Reflects an environment map, more strongly at grazing angles.

uniform vec3 viewPos;       // Camera position. @space(world)
uniform samplerCube skyMap; // Incoming light from each direction.

uniform float reflectance = 0.8; // At normal incidence. @range(0, 1)
uniform float blur = 0.0;        // Mip level bias. @range(0, 6)
uniform vec3 bodyColor = vec3(0.1, 0.03, 0.02); // Diffuse color. @color

in vec3 worldPos;
in vec3 worldNormal;

out vec4 color;

void main()
{
    vec3 N = normalize(worldNormal);
    vec3 V = normalize(viewPos - worldPos);
    vec3 R = reflect(-V, N); // the view ray, reflected about N
    vec3 mirrored = texture(skyMap, R, blur).rgb;

    // Approximates diffuse lighting: most of the light comes from above.
    vec3 body = bodyColor * (0.6 + 0.4 * N.y);

    // The Fresnel effect, by Schlick's approximation.
    float grazing = 1.0 - clamp(dot(N, V), 0.0, 1.0);
    float F = mix(reflectance, 1.0, pow(grazing, 5.0));

    color = vec4(pow(mix(body, mirrored, F), vec3(1.0 / 2.2)), 1.0);
}
