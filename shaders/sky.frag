#version 400 core

// With no vertex shader, this is a full-screen pass. It computes each
// pixel's view ray and samples the cube map in that direction.

uniform mat4 clipToView;  // The inverse projection.
uniform mat4 viewToWorld; // View space to world space.
uniform vec2 resolution;  // Framebuffer size in pixels.

uniform samplerCube skyMap; // Incoming light from each direction.

out vec4 color;

void main()
{
    vec2 onScreen = 2.0 * gl_FragCoord.xy / resolution - 1.0;
    vec3 ray = (clipToView * vec4(onScreen, -1.0, 1.0)).xyz;

    // Rotation only, no translation: the sky is infinitely far away.
    vec3 light = texture(skyMap, mat3(viewToWorld) * ray).rgb;
    color = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
