#version 400 core

// With no vertex shader, this is a full-screen pass. It writes the far
// plane's depth, so it passes the depth test only on the background.

uniform mat4 clipToView;
uniform mat4 viewToWorld;
uniform vec2 resolution;

uniform samplerCube skyMap;   // Drop a panorama or six cube faces here.
uniform float skyGamma = 2.2; // 1 disables gamma encoding. @range(1, 3)

out vec4 color;

void main()
{
    vec2 ndc = 2.0 * gl_FragCoord.xy / resolution - 1.0;
    vec3 direction = mat3(viewToWorld) * (clipToView * vec4(ndc, -1.0, 1.0)).xyz;

    color = vec4(pow(texture(skyMap, direction).rgb, vec3(1.0 / skyGamma)), 1.0);
    gl_FragDepth = 1.0;
}
