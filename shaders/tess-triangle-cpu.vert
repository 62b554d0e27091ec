#version 400 core

// Fallback for drivers without tessellation: the CPU subdivides the mesh.

uniform mat4 modelToClip; // Model space to clip space.

in vec4 position;
in vec2 uv;

out vec2 domainPos;
out float jitter; // a pseudorandom value per vertex

void main()
{
    gl_Position = modelToClip * position;

    // The corners have uv (0, 0), (1, 0) and (0.5, 1), from which this
    // recovers the barycentric coordinates of the last two.
    domainPos = vec2(uv.x - 0.5 * uv.y, uv.y);
    jitter = sin(387.0 * domainPos.x + 142.0 * domainPos.y);
}
