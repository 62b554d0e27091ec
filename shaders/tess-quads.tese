#version 400 core

// In the quad domain, gl_TessCoord.xy is a point of the unit square.

layout(quads, equal_spacing, ccw) in;

uniform mat4 modelToClip; // Model space to clip space.

out vec2 domainPos;
out float jitter; // a pseudorandom value per vertex

void main()
{
    // The corners are in counterclockwise order from the bottom left.
    float u = gl_TessCoord.x;
    float v = gl_TessCoord.y;
    vec4 bottom = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, u);
    vec4 top = mix(gl_in[3].gl_Position, gl_in[2].gl_Position, u);
    vec4 P = mix(bottom, top, v);
    gl_Position = modelToClip * P;

    domainPos = vec2(u, v);
    jitter = sin(387.0 * domainPos.x + 142.0 * domainPos.y);
}
