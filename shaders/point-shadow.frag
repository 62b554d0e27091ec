#version 400 core

// A point light shines in every direction, so its shadow map is a cube.

uniform vec3 omniPos;           // Point light position. @space(world)
uniform float invOmniRad;       // 1 / the light's radius. @space(world)
uniform vec3 omniColor;         // Point light color. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform sampler2D diffuseMap;           // Diffuse surface color.
uniform vec4 constantColor = vec4(1.0); // Tints the result. @color

uniform samplerCubeShadow shadowCube; // Depths rendered from the light.
uniform mat4 lightProjection; // The 90-degree projection of each face.
uniform float bias = 0.012;   // Offset along the normal. @range(0, 0.2)

in vec3 worldPos;
in vec3 worldNormal;
in vec2 texCoord;

out vec4 color;

// Returns the light's visibility: 0 in shadow, 1 when lit.
float visibility(vec3 fromLight)
{
    // The largest component selects the face, and is the distance along
    // that face's view axis. Project it as the depth pass did.
    vec3 size = abs(fromLight);
    float axisDistance = max(size.x, max(size.y, size.z));
    vec4 clipPos = lightProjection * vec4(0.0, 0.0, -axisDistance, 1.0);
    float depth = 0.5 * clipPos.z / clipPos.w + 0.5;

    // xyz is the direction to sample, and w the depth to compare with.
    return texture(shadowCube, vec4(fromLight, depth));
}

void main()
{
    // The room is a cube seen from inside, so its normals are reversed.
    vec3 N = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
    vec3 fromLight = worldPos - omniPos;
    float range = length(fromLight);

    // A texel covers more surface far away, so the bias grows with range.
    float isLit = visibility(fromLight + bias * range * N);

    vec3 C = max(omniColor * (1.0 - range * invOmniRad), 0.0);
    float facing = max(dot(N, -fromLight / range), 0.0);
    vec3 ambient = ambientLightColor * (1.0 + 0.4 * N.y); // from above
    vec3 diffuse = C * facing * isLit + ambient;

    vec4 base = texture(diffuseMap, texCoord);
    color = vec4(base.rgb * diffuse, base.a) * constantColor;
}
