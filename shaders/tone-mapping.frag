#version 400 core

// A full-screen post-processing pass. It maps the scene's high dynamic
// range, from a floating-point render target, to the display's [0, 1].

uniform sampler2D scene; // The first draw call's render target.
uniform vec2 resolution; // Framebuffer size in pixels.

uniform int curve = 1; // Tone curve. @options(Clip, Reinhard, Film)

uniform float exposure = 0.0; // In stops: +1 doubles light. @range(-5, 5)
uniform float split = 0.5;    // No tone curve left of this. @range(0, 1)

out vec4 color;

vec3 toneMap(vec3 light)
{
    if (curve == 1)
        return light / (1.0 + light); // approaches 1 asymptotically
    if (curve == 2)
        return 1.0 - exp(-light);     // saturates, as film does
    return light;
}

void main()
{
    vec2 at = gl_FragCoord.xy / resolution;
    vec3 light = textureLod(scene, at, 0.0).rgb * exp2(exposure);

    vec3 mapped = at.x < split ? light : toneMap(light);
    color = vec4(pow(clamp(mapped, 0.0, 1.0), vec3(1.0 / 2.2)), 1.0);
}
