#version 400 core

// Flat shading: one normal per triangle, so each triangle's size shows.

uniform vec3 lightDir[3];       // Direction to each light; [0] is the sun.
uniform vec3 lightColor[3];     // Color of each light. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform bool showLevels = false; // Color patches by tessellation level.

in vec3 surfacePos;
in float altitude;
flat in float level;

out vec4 color;

vec3 landColor()
{
    const vec3 sea = vec3(0.13, 0.42, 0.62);
    const vec3 sand = vec3(0.86, 0.77, 0.55);
    const vec3 grass = vec3(0.33, 0.55, 0.25);
    const vec3 rock = vec3(0.5, 0.43, 0.38);
    const vec3 snow = vec3(1.0);

    vec3 land = mix(sea, sand, smoothstep(0.0, 0.004, altitude));
    land = mix(land, grass, smoothstep(0.02, 0.06, altitude));
    land = mix(land, rock, smoothstep(0.14, 0.26, altitude));
    return mix(land, snow, smoothstep(0.34, 0.38, altitude));
}

// Returns a different hue for each integer tessellation level.
vec3 levelColor()
{
    return 0.65 + 0.3 * cos(0.9 * ceil(level) + vec3(0.0, 2.1, 4.2));
}

void main()
{
    // The screen-space derivatives are tangents; cross() gives the normal.
    vec3 N = normalize(cross(dFdx(surfacePos), dFdy(surfacePos)));
    float facing = max(dot(N, normalize(lightDir[0])), 0.0);

    vec3 base = showLevels ? levelColor() : landColor();
    color = vec4(base * (lightColor[0] * facing + ambientLightColor), 1.0);
}
