#include "core/ipc/ImportMessage.h"

#include "core/ipc/CommonSerialization.h"

#include <cereal/types/map.hpp>
#include <cereal/types/utility.hpp>

namespace lampwork {

LAMPWORK_SERIALIZE(Transform, translation, rotation, scale)
LAMPWORK_SERIALIZE(Joint, name, parentIndex, restTransform)
LAMPWORK_SERIALIZE(Bone, jointIndex, inverseBindMatrix)
LAMPWORK_SERIALIZE(Keyframe<float>, seconds, value, interpolation, inTangent, outTangent)
LAMPWORK_SERIALIZE(Keyframe<glm::vec3>, seconds, value, interpolation, inTangent, outTangent)
LAMPWORK_SERIALIZE(Keyframe<glm::quat>, seconds, value, interpolation, inTangent, outTangent)
LAMPWORK_SERIALIZE(MorphTrack, targetIndex, weights)
LAMPWORK_SERIALIZE(AnimationTrack, jointIndex, translations, rotations, scales)
LAMPWORK_SERIALIZE(AnimationClip, name, durationSeconds, tracks, morphTracks)
LAMPWORK_SERIALIZE(Skeleton, joints, bones, clips)
LAMPWORK_SERIALIZE(Bounds, min, max)
LAMPWORK_SERIALIZE(MeshImage, path, bytes)
LAMPWORK_SERIALIZE(MaterialTexture, imageIndex, sampling, factor)
LAMPWORK_SERIALIZE(Material, name, diffuseMap, specularMap, normalMap, diffuse, specular, ambient, emissive,
                   shininess)
LAMPWORK_SERIALIZE(MorphDelta, vertexIndex, position, normal, tangent)
LAMPWORK_SERIALIZE(MorphTarget, defaultWeight, deltas)
LAMPWORK_SERIALIZE(Submesh, firstIndex, indexCount, materialIndex)
LAMPWORK_SERIALIZE(ImportProgress, fraction, bytesRead)
LAMPWORK_SERIALIZE(ImportResult, mesh, diagnostics, requestedPaths)
LAMPWORK_SERIALIZE(ImportResponse, result, blocks)

template <class Archive>
void serialize(Archive& archive, Mesh& mesh)
{
    // The arrays are in shared memory. The structured binding makes an unhandled new member a compile error.
    auto& [positions, normals, uvs, tangents, colors, bones, weights, secondUvs, indices, quadIndices, submeshes,
           materials, images, skeleton, bounds, morphTargets, primitiveType] = mesh;
    archive(submeshes, materials, images, skeleton, bounds, morphTargets, primitiveType);
}

using PackedFiles = std::vector<std::pair<QString, QByteArray>>;

template <class Archive>
void save(Archive& archive, const FileScope& scope)
{
    const auto& [packed, allowed] = scope;
    archive(PackedFiles(packed.keyValueBegin(), packed.keyValueEnd()), allowed);
}

template <class Archive>
void load(Archive& archive, FileScope& scope)
{
    PackedFiles packed;
    archive(packed, scope.allowedPaths);
    scope.packedFiles = {packed.begin(), packed.end()};
}

LAMPWORK_SERIALIZE(ImportRequest, path, scope)

QByteArray encodeImportRequest(const ImportRequest& request)
{
    return serializeToBytes(request);
}

std::optional<ImportRequest> decodeImportRequest(const QByteArray& bytes)
{
    return deserializeFromBytes<ImportRequest>(bytes);
}

QByteArray encodeImportMessage(const ImportMessage& message)
{
    return serializeToBytes(message);
}

std::optional<ImportMessage> decodeImportMessage(const QByteArray& bytes)
{
    return deserializeFromBytes<ImportMessage>(bytes);
}

} // namespace lampwork
