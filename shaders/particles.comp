#version 430 core

// Runs once per particle and frame. It draws nothing: it updates a buffer
// that keeps its contents from one frame to the next.

layout(local_size_x = 64) in;

struct Particle {
    vec3 position;
    float life; // seconds left; 0 in a new buffer
    vec3 velocity;
    uint spawnCount;
};

layout(std430) buffer Particles { Particle particles[]; };

uniform float timeStep;       // Seconds since the previous frame.
uniform float gravity = 0.15; // Pull toward the center. @range(0, 2)
uniform float drag = 0.0;     // Speed lost per second. @range(0, 2)
uniform int armCount = 2;     // Spiral arms to spawn in. @range(1, 6)

// Returns a pseudorandom number in [0, 1), and advances the seed.
float random(inout uint seed)
{
    seed = (seed ^ (seed >> 15)) * 2654435761u + 1u;
    seed = (seed ^ (seed >> 13)) * 2654435761u;
    return float(seed >> 8) / 16777216.0;
}

// Starts a particle in a spiral arm, on a circular orbit.
Particle spawn(uint index, uint spawnCount)
{
    uint seed = index + (spawnCount << 20);
    float radius = 0.02 + 1.5 * pow(random(seed) + 0.001, 1.3);
    float scatter = 2.0 * random(seed) - 1.0;
    float arm = float(index) + 0.35 * scatter * abs(scatter);
    float angle = 6.2832 * fract(arm / float(armCount)) - 3.5 * radius;
    float height = (random(seed) - 0.5) * 0.2 / (1.0 + 3.0 * radius);

    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    float speed = radius * sqrt(gravity / (radius * radius + 0.2));
    return Particle(radius * outward + vec3(0.0, height, 0.0),
                    0.5 + 1.5 * random(seed),
                    speed * cross(outward, vec3(0, 1, 0)),
                    spawnCount + 1u);
}

void main()
{
    uint index = gl_GlobalInvocationID.x;
    if (index >= particles.length())
        return; // the last work group can extend past the buffer

    Particle p = particles[index];
    if (p.life <= 0.0)
        p = spawn(index, p.spawnCount);

    // Semi-implicit Euler: the new velocity moves the position.
    float dt = min(timeStep, 0.1);
    float softened = dot(p.position, p.position) + 0.2;
    vec3 pull = -gravity * p.position / softened;
    p.velocity += (pull - drag * p.velocity) * dt;
    p.position += p.velocity * dt;
    p.life -= dt;
    particles[index] = p;
}
