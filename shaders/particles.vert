#version 430 core

// Draws one point per instance, from the compute shader's buffer.

struct Particle {
    vec3 position;
    float life;
    vec3 velocity;
    uint spawnCount;
};

layout(std430) readonly buffer Particles { Particle particles[]; };

uniform mat4 modelToClip; // Model space to clip space.
uniform vec2 resolution;  // Framebuffer size in pixels.

uniform float particleSize = 0.04; // Diameter. @range(0.01, 0.2)
uniform float brightness = 0.5;    // Light per particle. @range(0, 1)

out vec3 glow;

void main()
{
    Particle p = particles[gl_InstanceID];
    gl_Position = modelToClip * vec4(p.position, 1.0);

    // A point that is enlarged to two pixels is dimmed to compensate.
    float pixels = particleSize * resolution.y / gl_Position.w;
    gl_PointSize = max(pixels, 2.0);
    float coverage = pixels * pixels / (gl_PointSize * gl_PointSize);

    vec3 hue = mix(vec3(1.0, 0.5, 0.2), vec3(0.25, 0.5, 1.0),
                   smoothstep(0.1, 0.9, length(p.position)));
    glow = hue * brightness * coverage * clamp(2.0 * p.life, 0.0, 1.0);
}
