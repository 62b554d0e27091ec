#version 400 core

uniform vec3 omniPos;                          // Point light position.
uniform vec3 plainColor = vec3(0.4, 0.65, 0.9); // @color

in vec3 surfacePos;
in vec3 surfaceNormal;

out vec4 color;

void main()
{
    vec3 L = normalize(omniPos - surfacePos);
    float diffuse = max(dot(normalize(surfaceNormal), L), 0.0);
    color = vec4(plainColor * (0.2 + 0.8 * diffuse), 1.0);
}
