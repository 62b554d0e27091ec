// Heat map of the selected bones' weight: dark blue at 0, red at 0.5, yellow at 1.

uniform vec3 viewPos;

in SkinnedVertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    float weight;
} skinned;

out vec4 color;

void main()
{
    float weight = clamp(skinned.weight, 0.0, 1.0);
    vec3 heatColor = mix(mix(vec3(0.1, 0.14, 0.36), vec3(0.85, 0.2, 0.25), min(2.0 * weight, 1.0)),
                         vec3(1.0, 0.92, 0.35), max(2.0 * weight - 1.0, 0.0));
    float viewCosine = abs(dot(normalize(skinned.normal), normalize(viewPos - skinned.position)));
    color = vec4(heatColor * (0.6 + 0.4 * viewCosine), 0.92);
}
