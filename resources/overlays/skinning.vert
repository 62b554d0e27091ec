// Skins a vertex for the overlays. The application defines BONE_COUNT (0 disables skinning) and
// SELECTED_BONE_COUNT, the number of bones whose weights are summed.

uniform mat4 modelToClip;
#if BONE_COUNT > 0
uniform mat4x3 boneMatrix[BONE_COUNT];
#endif
#if SELECTED_BONE_COUNT > 0
uniform int selectedBones[SELECTED_BONE_COUNT];
#endif

in vec4 position;
in vec3 normal;
in vec4 tangentDet;
in ivec4 bones;
in vec4 weight;

out SkinnedVertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    float weight;
} skinned;

vec3 normalizeSafely(vec3 v) { return v / max(length(v), 1e-20); }

void main()
{
    mat4x3 skinMatrix = mat4x3(1.0);
#if BONE_COUNT > 0
    skinMatrix = boneMatrix[bones.x] * weight.x + boneMatrix[bones.y] * weight.y
               + boneMatrix[bones.z] * weight.z + boneMatrix[bones.w] * weight.w;
#endif
    skinned.position = skinMatrix * vec4(position.xyz, 1.0);
    skinned.normal = normalizeSafely(skinMatrix * vec4(normal, 0.0));
    skinned.tangent = vec4(normalizeSafely(skinMatrix * vec4(tangentDet.xyz, 0.0)), tangentDet.w);
    skinned.weight = 0.0;
#if SELECTED_BONE_COUNT > 0
    for (int i = 0; i < SELECTED_BONE_COUNT; i++)
        skinned.weight += dot(weight, vec4(equal(bones, ivec4(selectedBones[i]))));
#endif
    gl_Position = modelToClip * vec4(skinned.position, 1.0);
    gl_Position.z -= 4e-5 * gl_Position.w; // depth bias against z-fighting with the mesh
}
