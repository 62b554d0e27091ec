#version 400 core

// Each triangle of the mesh is a patch, and each vertex a control point.
// They stay in model space.

in vec4 position;
in vec3 normal;
in vec2 uv;

out Point {
    vec3 position;
    vec3 normal;
    vec2 uv;
} controlPoint;

void main()
{
    controlPoint.position = position.xyz;
    controlPoint.normal = normal;
    controlPoint.uv = uv;
}
