#version 400 core

// With tessellation, a vertex is a control point. It stays in model space:
// the tessellation evaluation shader transforms to clip space.

in vec4 position;

void main()
{
    gl_Position = position;
}
