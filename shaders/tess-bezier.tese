#version 400 core

// A bicubic Bezier patch: every point of it is a weighted average of a
// grid of 4 x 4 control points.

layout(quads, equal_spacing, ccw) in;

uniform mat4 modelToClip; // Model space to clip space.

out vec3 surfacePos;
out vec3 surfaceNormal;
out vec2 texCoord;

// The four cubic Bernstein weights, which sum to 1.
vec4 weights(float t)
{
    float s = 1.0 - t;
    return vec4(s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t);
}

// The derivative of each weight with respect to t.
vec4 slopes(float t)
{
    float s = 1.0 - t;
    return 3.0 * vec4(-s * s, s * (s - 2.0 * t), t * (2.0 * s - t), t * t);
}

vec3 weigh(vec4 alongU, vec4 alongV)
{
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            sum += alongU[column] * alongV[row]
                 * gl_in[4 * row + column].gl_Position.xyz;
    return sum;
}

void main()
{
    float u = gl_TessCoord.x;
    float v = gl_TessCoord.y;
    surfacePos = weigh(weights(u), weights(v));

    // The two partial derivatives are tangent to the surface.
    vec3 dPdu = weigh(slopes(u), weights(v));
    vec3 dPdv = weigh(weights(u), slopes(v));
    surfaceNormal = cross(dPdu, dPdv);

    texCoord = vec2(u, v);
    gl_Position = modelToClip * vec4(surfacePos, 1.0);
}
