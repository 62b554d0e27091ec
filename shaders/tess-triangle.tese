#version 400 core

// Runs once per vertex that the tessellator generates. gl_TessCoord holds
// barycentric coordinates: one weight per corner, summing to 1.

layout(triangles, equal_spacing, ccw) in;

uniform mat4 modelToClip; // Model space to clip space.

out vec2 domainPos;
out float jitter; // a pseudorandom value per vertex

void main()
{
    vec4 P = gl_TessCoord.x * gl_in[0].gl_Position
           + gl_TessCoord.y * gl_in[1].gl_Position
           + gl_TessCoord.z * gl_in[2].gl_Position;
    gl_Position = modelToClip * P;

    domainPos = gl_TessCoord.yz;
    jitter = sin(387.0 * domainPos.x + 142.0 * domainPos.y);
}
