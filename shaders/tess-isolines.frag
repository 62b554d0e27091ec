#version 400 core

// Colors the lines by their height.

uniform vec3 lowColor = vec3(0.2, 0.6, 1.0);   // In a trough. @color
uniform vec3 highColor = vec3(1.0, 0.8, 0.35); // On a crest. @color

in float rise;

out vec4 color;

void main()
{
    float share = smoothstep(-0.15, 0.4, rise);
    color = vec4(mix(lowColor, highColor, share), 1.0);
}
