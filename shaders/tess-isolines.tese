#version 400 core

// In the isoline domain, u runs along a line and v selects the line.

layout(isolines, equal_spacing) in;

uniform mat4 modelToClip; // Model space to clip space.

uniform float height = 0.5; // Ripple amplitude. @range(-1, 1)
uniform float waves = 15.0; // Ripple frequency. @range(0, 60)

out float rise;

void main()
{
    // The corners are in counterclockwise order from the bottom left.
    float u = gl_TessCoord.x;
    float v = gl_TessCoord.y;
    vec4 bottom = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, u);
    vec4 top = mix(gl_in[3].gl_Position, gl_in[2].gl_Position, u);
    vec4 P = mix(bottom, top, v);

    // Displace the straight lines into a ripple.
    float fromMiddle = distance(vec2(u, v), vec2(0.5));
    rise = cos(waves * fromMiddle) * exp(-4.0 * fromMiddle);
    P.y += height * rise;

    gl_Position = modelToClip * P;
}
