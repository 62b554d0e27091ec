#version 400 core

// Runs once per triangle that the tessellator generates. Unlike the
// earlier stages, it receives all three of that triangle's vertices.

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform float shrink = 0.0; // Shrinks each triangle. @range(0, 1)

in vec3 surfacePos[];

flat out vec3 faceNormal;
noperspective out vec3 fromEdges; // barycentric coordinates

void main()
{
    vec3 N = normalize(cross(surfacePos[1] - surfacePos[0],
                             surfacePos[2] - surfacePos[0]));
    vec4 middle = (gl_in[0].gl_Position + gl_in[1].gl_Position
                 + gl_in[2].gl_Position) / 3.0;

    for (int i = 0; i < 3; i++) {
        // Outputs are undefined after EmitVertex(), so set them each time.
        gl_Position = mix(gl_in[i].gl_Position, middle, shrink);
        faceNormal = N;
        fromEdges = vec3(i == 0, i == 1, i == 2);
        EmitVertex();
    }
    EndPrimitive();
}
