#version 400 core

// Renders a wireframe: colors the pixels near an edge of their triangle.

uniform vec3 lightDir[3]; // Direction to each light; only [0] is used.

uniform vec3 faceColor = vec3(0.12, 0.36, 0.62); // Fill color. @color
uniform vec3 edgeColor = vec3(1.0, 0.78, 0.36);  // Line color. @color
uniform float lineWidth = 2.0; // In pixels. @range(0, 12)

flat in vec3 faceNormal;
noperspective in vec3 fromEdges;

out vec4 color;

void main()
{
    // Dividing by the screen-space gradient gives distances in pixels.
    vec3 dx = dFdx(fromEdges);
    vec3 dy = dFdy(fromEdges);
    vec3 pixels = fromEdges / sqrt(dx * dx + dy * dy);
    float nearest = min(pixels.x, min(pixels.y, pixels.z));

    // The adjacent triangle renders the other half of the line.
    float line = clamp(0.5 * lineWidth + 0.5 - nearest, 0.0, 1.0);

    float light = 0.65 + 0.45 * dot(faceNormal, normalize(lightDir[0]));
    color = vec4(mix(faceColor, edgeColor, line) * light, 1.0);
}
