#version 400 core

// Colors the patch, and gives each triangle a different brightness so
// that the triangles can be counted.

uniform vec3 colorA = vec3(1.0, 0.33, 0.3);  // At corner 0. @color
uniform vec3 colorB = vec3(1.0, 0.8, 0.25);  // At corner 1. @color
uniform vec3 colorC = vec3(0.55, 0.35, 1.0); // At the top. @color
uniform float contrast = 0.55; // Triangle contrast. @range(0, 1)

in vec2 domainPos;
in float jitter;

out vec4 color;

void main()
{
    // An interpolated value's gradient is constant within a triangle and
    // differs in the next. Find jitter's from screen-space derivatives.
    mat2 perPixel = mat2(dFdx(domainPos), dFdy(domainPos));
    vec2 slope = vec2(dFdx(jitter), dFdy(jitter)) * inverse(perPixel);
    float tone = 0.5 + 0.5 * sin(1.4 * slope.x + slope.y);

    vec3 bottom = mix(colorA, colorB, domainPos.x);
    vec3 blend = mix(bottom, colorC, domainPos.y);
    color = vec4(blend * (1.1 - contrast * tone), 1.0);
}
