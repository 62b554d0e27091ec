#version 400 core

uniform vec3 omniPos;                     // Point light position; drag it.
uniform vec3 paint = vec3(0.9, 0.5, 0.2); // @color

in vec3 surfacePos;
in vec3 surfaceNormal;

out vec4 color;

void main()
{
    vec3 N = normalize(surfaceNormal);
    vec3 L = normalize(omniPos - surfacePos);
    color = vec4(paint * (max(dot(N, L), 0.0) + 0.15), 1.0);
}
