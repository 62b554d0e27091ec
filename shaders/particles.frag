#version 430 core

// Rounds a square point into a soft disk. Blending adds the disks, so
// their order does not matter.

in vec3 glow;

out vec4 color;

void main()
{
    vec2 offset = 2.0 * gl_PointCoord - 1.0;
    float falloff = max(1.0 - dot(offset, offset), 0.0);
    color = vec4(glow * falloff * falloff, 1.0);
}
