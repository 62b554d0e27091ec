#version 400 core

// The lighting pass is full-screen. It lights each pixel once, however
// many surfaces the geometry pass drew there.

uniform sampler2D materialBuffer; // Diffuse color, and gloss in alpha.
uniform sampler2D normalBuffer;   // World-space normal.
uniform sampler2D depthBuffer;    // Depth, from 0 to 1.

uniform mat4 clipToWorld;       // Clip space to world space.
uniform vec2 resolution;        // Framebuffer size in pixels.
uniform vec3 viewPos;           // Camera position. @space(world)
uniform vec3 ambientLightColor; // Ambient light color. @color
uniform float time;             // In seconds.

uniform int lightCount = 8;        // Number of lights. @range(1, 64)
uniform float lightRadius = 1.6;   // Range of each light. @range(0.2, 4)
uniform float specExponent = 48.0; // Shininess. @range(1, 512) @log
uniform int show = 0; // Output. @options(Lit, Color, Normal, Position)

out vec4 color;

const int MAX_LIGHTS = 64;

// A triangle wave between 0 and 1.
vec3 bounce(vec3 x) { return abs(2.0 * fract(x) - 1.0); }

// Blinn-Phong lighting from light i, which bounces around the model.
vec3 shade(int i, vec3 P, vec3 N, vec3 V, vec4 material)
{
    vec3 at = bounce(float(i) * vec3(0.41, 0.29, 0.17) + 0.04 * time);
    vec3 lightPos = vec3(3.6 * at.x - 1.8, -0.6, 3.6 * at.z - 1.8);
    lightPos.y += max(4.0 * at.y - 2.4, 0.0);
    vec3 hue = 2.0 * bounce(0.38 * float(i) + vec3(0.0, 0.33, 0.67));

    vec3 L = normalize(lightPos - P);
    vec3 H = normalize(V + L);
    float fade = max(1.0 - distance(lightPos, P) / lightRadius, 0.0);
    float specular = pow(max(dot(N, H), 0.0), specExponent) * material.a;
    return fade * max(dot(N, L), 0.0) * hue * (material.rgb + specular);
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthBuffer, pixel, 0).r;
    if (depth == 1.0)
        discard; // no surface here

    vec4 material = texelFetch(materialBuffer, pixel, 0);
    vec3 N = texelFetch(normalBuffer, pixel, 0).xyz;

    // The position is not stored: undo the projection to recover it.
    vec3 ndc = 2.0 * vec3(gl_FragCoord.xy / resolution, depth) - 1.0;
    vec4 homogeneous = clipToWorld * vec4(ndc, 1.0);
    vec3 P = homogeneous.xyz / homogeneous.w;

    vec3 V = normalize(viewPos - P);
    vec3 lit = material.rgb * ambientLightColor;
    for (int i = 0; i < MAX_LIGHTS && i < lightCount; i++)
        lit += shade(i, P, N, V, material);

    if (show == 1) lit = material.rgb;
    if (show == 2) lit = 0.5 + 0.5 * N;
    if (show == 3) lit = fract(P);
    color = vec4(lit, 1.0);
}
