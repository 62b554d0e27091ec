#version 400 core

// No color output is needed. The depth test leaves, in each texel of the
// render target, the depth of the surface nearest to the light.

void main()
{
}
