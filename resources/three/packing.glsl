// The functions that three.js's <packing> chunk declares.

vec3 packNormalToRGB(vec3 direction) { return 0.5 * (normalize(direction) + 1.0); }
vec3 unpackRGBToNormal(vec3 encoded) { return encoded * 2.0 - 1.0; }

// A depth from 0 to 1 is stored as base-256 digits, the most significant in red. The last channel holds the remainder.
vec4 packDepthToRGBA(float depth)
{
    if (depth >= 1.0)
        return vec4(1.0);
    vec3 shifted = max(depth, 0.0) * vec3(256.0, 65536.0, 16777216.0);
    return vec4(mod(floor(shifted), 256.0) / 255.0, fract(shifted.z));
}
vec3 packDepthToRGB(float depth)
{
    return depth >= 1.0 ? vec3(1.0) : vec3(packDepthToRGBA(depth).rg, fract(max(depth, 0.0) * 65536.0));
}
vec2 packDepthToRG(float depth)
{
    return depth >= 1.0 ? vec2(1.0) : vec2(packDepthToRGBA(depth).r, fract(max(depth, 0.0) * 256.0));
}

float unpackRGToDepth(vec2 encoded) { return (255.0 * encoded.r + encoded.g) / 256.0; }
float unpackRGBToDepth(vec3 encoded) { return unpackRGToDepth(vec2(encoded.r, unpackRGToDepth(encoded.gb))); }
float unpackRGBAToDepth(vec4 encoded) { return unpackRGToDepth(vec2(encoded.r, unpackRGBToDepth(encoded.gba))); }

// Each of two numbers from 0 to 1 is stored as a multiple of 1/255 and a remainder.
vec4 pack2HalfToRGBA(vec2 values)
{
    vec2 scaled = values * 255.0;
    return vec4(floor(scaled) / 255.0, fract(scaled)).xzyw;
}
vec2 unpackRGBATo2Half(vec4 encoded) { return encoded.rb + encoded.ga / 255.0; }

// A view-space z is negative in front of the camera. A depth is 0 at the near plane and 1 at the far plane.
float viewZToOrthographicDepth(float z, float near, float far) { return (-z - near) / (far - near); }
float orthographicDepthToViewZ(float depth, float near, float far) { return -mix(near, far, depth); }
float viewZToPerspectiveDepth(float z, float near, float far) { return (1.0 + near / z) / (1.0 - near / far); }
float perspectiveDepthToViewZ(float depth, float near, float far) { return -1.0 / mix(1.0 / near, 1.0 / far, depth); }
