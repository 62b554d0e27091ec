// The names that three.js's <common> chunk declares.

#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI (1.0 / PI)
#define RECIPROCAL_PI2 (1.0 / PI2)
#define EPSILON 1e-6

#ifndef saturate
#define saturate(value) clamp(value, 0.0, 1.0)
#endif
#define whiteComplement(value) (1.0 - saturate(value))

struct IncidentLight { vec3 color, direction; bool visible; };
struct ReflectedLight { vec3 directDiffuse, directSpecular, indirectDiffuse, indirectSpecular; };

float pow2(float base) { return base * base; }
vec3 pow2(vec3 base) { return base * base; }
float pow3(float base) { return base * pow2(base); }
float pow4(float base) { return pow2(pow2(base)); }
float max3(vec3 values) { return max(values.x, max(values.y, values.z)); }
float average(vec3 values) { return (values.x + values.y + values.z) / 3.0; }
float precisionSafeLength(vec3 vector) { return length(vector); }

// A pseudorandom number from 0 to 1.
float rand(vec2 seed) { return fract(43758.5453 * sin(mod(12.9898 * seed.x + 78.233 * seed.y, PI))); }

mat3 transposeMat3(mat3 matrix) { return transpose(matrix); }
bool isPerspectiveMatrix(mat4 matrix) { return matrix[2].w == -1.0; }

// These return a unit vector. The inverse transforms require an orthogonal matrix.
vec3 transformDirection(vec3 direction, mat4 matrix) { return normalize(mat3(matrix) * direction); }
vec3 inverseTransformDirection(vec3 direction, mat4 matrix) { return normalize(direction * mat3(matrix)); }
#define transformDirectionByInverseViewMatrix inverseTransformDirection
#define transformNormalByInverseViewMatrix inverseTransformDirection

// The texture coordinates of a unit vector in an equirectangular panorama.
vec2 equirectUv(vec3 direction)
{
    float longitude = atan(direction.z, direction.x);
    float latitude = asin(clamp(direction.y, -1.0, 1.0));
    return 0.5 + vec2(longitude / PI2, latitude / PI);
}

vec3 BRDF_Lambert(vec3 albedo) { return albedo / PI; }

// Schlick's Fresnel term, with the spherical Gaussian approximation of its fifth power.
vec3 F_Schlick(vec3 f0, float f90, float cosine)
{
    return mix(f0, vec3(f90), exp2(-cosine * (6.98316 + 5.55473 * cosine)));
}
float F_Schlick(float f0, float f90, float cosine) { return F_Schlick(vec3(f0), f90, cosine).x; }
