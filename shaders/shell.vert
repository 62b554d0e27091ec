#version 400 core

// Spreads small copies of the mesh over a sphere, to surround the light.

uniform mat4 worldToClip;   // World space to clip space.
uniform mat4 modelToWorld;  // Model space to world space.
uniform mat3 normalToWorld; // Its inverse transpose, for normals.

in vec4 position;
in vec3 normal;
in vec2 uv;

out vec3 worldPos;
out vec3 worldNormal;
out vec2 texCoord;

const float INSTANCE_COUNT = 40.0;

void main()
{
    // A golden-angle spiral from pole to pole.
    float y = 1.0 - 2.0 * (float(gl_InstanceID) + 0.5) / INSTANCE_COUNT;
    float angle = 2.39996 * float(gl_InstanceID);
    vec3 east = vec3(-sin(angle), 0.0, cos(angle));
    vec3 outward = vec3(east.z, 0.0, -east.x) * sqrt(1.0 - y * y);
    outward.y = y;
    mat3 rotation = mat3(east, cross(outward, east), outward);

    vec3 P = rotation * (0.1 * position.xyz) + 0.8 * outward;
    worldPos = (modelToWorld * vec4(P, 1.0)).xyz;
    worldNormal = normalToWorld * rotation * normal;
    texCoord = uv;
    gl_Position = worldToClip * vec4(worldPos, 1.0);
}
