#version 400 core

// This draw call's viewpoint is the light, and its render target stores only
// depth: the nearest surface in each direction. No color output is needed.

void main()
{
}
