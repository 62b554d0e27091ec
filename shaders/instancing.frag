#version 400 core

// gl_InstanceID exists only in the vertex shader, which passes on what
// this stage needs.

uniform vec3 lightDir[3];       // Direction to each light; [0] is the sun.
uniform vec3 lightColor[3];     // Color of each light. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

in vec3 surfaceNormal;
in float elevation;
flat in vec3 instanceColor;

out vec4 color;

void main()
{
    vec3 N = normalize(surfaceNormal);
    float facing = max(dot(N, normalize(lightDir[0])), 0.0);
    vec3 light = lightColor[0] * facing + ambientLightColor;

    // Neighbors hide the base from the light. Darken it to suggest that.
    color = vec4(instanceColor * light * mix(0.2, 1.0, elevation), 1.0);
}
