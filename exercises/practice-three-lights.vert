#version 400 core

// Three directional lights, to be summed per vertex.

uniform mat4 modelToClip; // Model space to clip space.

uniform vec3 viewPos;           // Camera position.
uniform vec3 lightDir[3];       // Direction to each light.
uniform vec3 lightColor[3];     // Color of each light. @color
uniform vec3 ambientLightColor; // Ambient light color. @color

uniform float specExponent = 24.0; // Shininess. @range(1, 512) @log

in vec4 position;
in vec3 normal;
in vec2 uv;

out vec3 diffuse;
out vec3 specular;
out vec2 texCoord;

// Like normalize(), but returns zero instead of NaN for a zero vector.
vec3 unit(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    gl_Position = modelToClip * position;
    texCoord = uv;

    vec3 N = unit(normal);
    vec3 V = unit(viewPos - position.xyz);

    diffuse = ambientLightColor; // added once, not once per light
    specular = vec3(0.0);
    // @task(lights)
    for (int i = 0; i < 3; i++) {
        vec3 L = unit(lightDir[i]);
        vec3 H = unit(V + L);
        vec3 C = lightColor[i];
        diffuse += C * max(dot(N, L), 0.0);
        specular += C * pow(max(dot(N, H), 0.0), specExponent);
    }
    // @accept(lit side only) for (int i = 0; i < 3; i++) {
    // @accept(lit side only)     vec3 L = unit(lightDir[i]);
    // @accept(lit side only)     float highlight = pow(max(dot(N, unit(V + L)), 0.0), specExponent);
    // @accept(lit side only)     diffuse += lightColor[i] * max(dot(N, L), 0.0);
    // @accept(lit side only)     specular += lightColor[i] * highlight * step(0.0, dot(N, L));
    // @accept(lit side only) }
    // @accept(faded) for (int i = 0; i < 3; i++) {
    // @accept(faded)     vec3 L = unit(lightDir[i]);
    // @accept(faded)     float highlight = pow(max(dot(N, unit(V + L)), 0.0), specExponent);
    // @accept(faded)     diffuse += lightColor[i] * max(dot(N, L), 0.0);
    // @accept(faded)     specular += lightColor[i] * highlight * max(dot(N, L), 0.0);
    // @accept(faded) }
    // @blank diffuse += lightColor[0] * max(dot(N, unit(lightDir[0])), 0.0);
    // @end
}
