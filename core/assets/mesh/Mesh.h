#pragma once

#include "core/assets/animation/Skeleton.h"
#include "core/assets/texture/SamplingOptions.h"

#include <glm/gtc/type_precision.hpp>

namespace lampwork {

struct Bounds {
    glm::vec3 min{-1};
    glm::vec3 max{1};

    glm::vec3 getCenter() const { return (min + max) / 2.0F; }
    /// Returns the radius of the bounding sphere, or 1 if the box is a point.
    float getRadius() const;
    bool operator==(const Bounds&) const = default;
};

/// An image that a model file references or embeds. An external image has a `path` and empty `bytes`.
struct MeshImage {
    QString path;     ///< Absolute, or for an embedded image a name for messages.
    QByteArray bytes; ///< In a format that Qt reads.
};

/// One of a material's maps.
struct MaterialTexture {
    std::optional<int> imageIndex; ///< An index into Mesh::images; nullopt for a white image.
    SamplingOptions sampling;
    glm::vec4 factor{1}; ///< Multiplies the image's sRGB texels, in linear light.
};

struct Material {
    QString name;
    std::optional<MaterialTexture> diffuseMap;
    std::optional<MaterialTexture> specularMap;
    std::optional<MaterialTexture> normalMap;
    glm::vec4 diffuse{0.8F, 0.8F, 0.8F, 1};
    glm::vec3 specular{0.5F};
    glm::vec3 ambient{0};
    glm::vec3 emissive{0};
    float shininess = 32;
};

/// A range of Mesh::indices with one material.
struct Submesh {
    quint32 firstIndex = 0;
    quint32 indexCount = 0;
    std::optional<int> materialIndex;
};

/// The displacement of one vertex at a morph target weight of 1.
struct MorphDelta {
    quint32 vertexIndex = 0;
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec3 tangent{0};
};

struct MorphTarget {
    float defaultWeight = 0;        ///< Already applied to the mesh's vertices.
    std::vector<MorphDelta> deltas; ///< Only for the vertices that the target changes.
};

/// The value is the number of indices per primitive.
enum class PrimitiveType { Points = 1, Lines = 2, Triangles = 3 };

/// Geometry in one model space. Each vertex array has one element per position, or is empty where that is allowed.
struct Mesh {
    std::vector<glm::vec4> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;      ///< v = 0 is the bottom of an image.
    std::vector<glm::vec4> tangents; ///< The bitangent is cross(normal, xyz) * w.
    std::vector<glm::vec4> colors;   ///< May be empty.
    std::vector<glm::u16vec4> bones; ///< Empty without a skin, as are the weights.
    std::vector<glm::vec4> weights;
    std::vector<glm::vec2> secondUvs; ///< May be empty.

    std::vector<quint32> indices;     ///< Counter-clockwise triangles, lines, or points in their order.
    std::vector<quint32> quadIndices; ///< The same surface as counter-clockwise quads; may be empty.
    std::vector<Submesh> submeshes;   ///< At least one; together they cover the indices.
    std::vector<Material> materials;
    std::vector<MeshImage> images;
    Skeleton skeleton;
    Bounds bounds;
    std::vector<MorphTarget> morphTargets; ///< Those that a clip animates.
    PrimitiveType primitiveType = PrimitiveType::Triangles;
};

/// Creates a mesh from any number of control points, in order, with planar normals, UVs and tangents.
Mesh createPointMesh(std::span<const glm::vec4> points);

/// Splits each triangle into `level`² triangles and interpolates every attribute, like GPU tessellation.
/// `level` is reduced as needed to stay within the mesh triangle limit. The result has no quads and no
/// morph targets. A mesh of points or lines is returned unchanged.
Mesh subdivideMesh(const Mesh& mesh, int level);

/// Returns only the positions, normals and tangents of `mesh`, with `weights` applied to its morph targets.
Mesh computeMorphedVertices(const Mesh& mesh, const MorphWeights& weights);

} // namespace lampwork
