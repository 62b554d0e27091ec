#version 400 core

// One draw call renders the mesh many times. Only gl_InstanceID differs
// between the copies, so each derives its transform and color from it.

uniform mat4 modelToClip; // Model space to clip space.

uniform float divergence = 137.508; // Degrees per copy. @range(130, 145)
uniform float spacing = 0.065; // Scale of the spiral. @range(0.02, 0.12)
uniform float ripple = 0.16;   // Height of the waves. @range(0, 0.5)

in vec4 position;
in vec3 normal;

out vec3 surfaceNormal;
out float elevation; // 0 at the base of a copy, 1 at its top
flat out vec3 instanceColor;

void main()
{
    // With the square root, every copy gets the same area.
    float angle = radians(divergence) * float(gl_InstanceID);
    float radius = spacing * sqrt(float(gl_InstanceID) + 0.5);
    float height = 0.1 + 0.5 * exp(-2.0 * radius * radius)
                 + ripple * (1.0 + cos(6.0 * radius));

    // Scale the mesh, move it outward, then rotate it about the y axis.
    vec3 scale = vec3(0.036, 0.5 * height, 0.036);
    vec3 P = scale * position.xyz + vec3(radius, scale.y, 0.0);
    float c = cos(angle), s = sin(angle);
    mat3 rotation = mat3(c, 0.0, s, 0.0, 1.0, 0.0, -s, 0.0, c);
    gl_Position = modelToClip * vec4(rotation * P, 1.0);

    surfaceNormal = rotation * (normal / scale); // the inverse transpose
    elevation = 0.5 + 0.5 * position.y;
    instanceColor = 0.6 + 0.4 * cos(2.2 * radius - vec3(0.0, 1.3, 2.9));
}
