#version 400 core

// A full-screen post-processing pass. The other draw calls now write to a
// render target, which this shader samples.

uniform sampler2D scene; // The other draw calls' output. It may exceed 1.
uniform vec2 resolution;

uniform float postSaturation = 0.3;            // @range(0, 2)
uniform vec3 postTint = vec3(1.2, 1.03, 0.82); // @color
uniform float postVignette = 0.7;              // Darkens the corners. @range(0, 1)
uniform vec3 backdrop = vec3(0.1, 0.1, 0.12);  // Background color. @color

out vec4 color;

void main()
{
    vec2 uv = gl_FragCoord.xy / resolution;
    vec4 texel = texelFetch(scene, ivec2(uv * textureSize(scene, 0)), 0);
    vec3 rgb = texel == vec4(0.0) ? backdrop : texel.rgb; // render targets are cleared to zero

    float luminance = dot(rgb, vec3(0.2126, 0.7152, 0.0722));
    rgb = mix(vec3(luminance), rgb, postSaturation) * postTint;
    rgb *= 1.0 - postVignette * smoothstep(0.25, 0.75, distance(uv, vec2(0.5)));
    color = vec4(rgb, 1.0);
}
