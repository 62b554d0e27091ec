#pragma once

#include "core/assets/DrawState.h"
#include "core/assets/Scene.h"
#include "core/assets/mesh/PrimitiveList.h"
#include "core/assets/mesh/Shapes.h"
#include "core/assets/texture/ImageSource.h"
#include "core/assets/texture/PixelFormat.h"
#include "core/assets/texture/SamplingOptions.h"
#include "core/base/Stage.h"
#include "core/document/model/DrawId.h"
#include "core/document/model/TeachingConfig.h"

#include <QJsonValue>
#include <QStringList>

#include <variant>

namespace lampwork {

/// Identifies a ShaderSource within a Project.
enum class SourceId : int {};

struct StageConfig {
    SourceId sourceId{};
    bool isEnabled = true;    ///< A disabled stage keeps its source text.
    QStringList preludePaths; ///< Absolute paths of the files prepended to the source.
    QStringList macroNames;   ///< Each is predefined as 1.

    bool operator==(const StageConfig&) const = default;
};

struct ShapeMesh {
    Shape shape = Shape::Sphere;
    std::optional<int> detail;
    bool useQuads = false;
    bool isImplicit = false; ///< The user has not selected a shape, so a program without a camera gets a quad.

    bool operator==(const ShapeMesh&) const = default;
};

struct FileMesh {
    QString path;

    bool operator==(const FileMesh&) const = default;
};

struct PointsMesh {
    std::vector<glm::vec4> points;

    bool operator==(const PointsMesh&) const = default;
};

struct MeshConfig {
    std::variant<ShapeMesh, FileMesh, PointsMesh> source = ShapeMesh{.isImplicit = true};
    int subdivisionLevel = 1; ///< Subdivision is applied on the CPU.

    bool operator==(const MeshConfig&) const = default;
};

/// Whether `first` and `second` are the same mesh, ignoring detail, subdivision and control point positions.
bool isSameModel(const MeshConfig& first, const MeshConfig& second);

/// The patch size, and the tessellation levels used when there is no tessellation control shader.
struct PatchConfig {
    int vertexCount = 3;
    glm::vec4 outerLevels{1};
    glm::vec2 innerLevels{1};

    bool operator==(const PatchConfig&) const = default;
};

/// The vertex shader and CPU subdivision that replace tessellation on a driver that does not support it.
struct TessellationFallback {
    SourceId vertexSourceId{};
    int subdivisionLevel = 4;

    bool operator==(const TessellationFallback&) const = default;
};

struct TextureConfig {
    ImageSource image; ///< If empty, only `sampling` is overridden.
    SamplingOptions sampling;
    bool isDefault = false; ///< A lesson's default texture: the mesh's own texture takes precedence.
    QString missingMedia;   ///< The name of the media that the built-in `image` is a placeholder for.

    bool operator==(const TextureConfig&) const = default;
};

/// The user's settings for uniforms, keyed by uniform name. An entry persists when its uniform is removed.
struct UniformOverrides {
    UniformValueMap overrides;
    std::map<QString, QString> bindings; ///< Each value is a name in the binding table.
    std::map<QString, TextureConfig> textures;
    std::map<QString, QString> subroutines; ///< Each value is the name of a function.

    /// Whether there is an entry for `uniformName` or for one of its array elements.
    bool hasEntry(const QString& uniformName) const;
    bool operator==(const UniformOverrides&) const = default;
};

/// The source of a draw call's view and projection matrices. Origin is only for a cube target.
enum class Viewpoint { Camera, PointLight, DirectionalLight, Origin };

enum class RenderTargetKind { Color, Depth, Cube, DepthCube };

inline constexpr int defaultCubeTargetSize = 512;

inline constexpr double minRenderTargetScale = 1.0 / 1024;
inline constexpr double maxRenderTargetScale = 8;

/// An offscreen image that draw calls render to instead of the framebuffer. The sampler called `name` reads it.
struct RenderTarget {
    QString name; ///< Empty for the framebuffer, in a list of targets.
    RenderTargetKind kind = RenderTargetKind::Color;
    std::optional<glm::ivec2> size;    ///< Defaults to the framebuffer size if none of its draw calls sets it.
    float scale = 1;                   ///< Multiplies the default size.
    std::optional<PixelFormat> format; ///< Defaults to the one that the shaders imply, or else to RgbaFloat.
    bool hasMipmaps = false;           ///< Makes TextureFilter::Mipmap the default of its samplers.

    bool isDepth() const { return kind == RenderTargetKind::Depth || kind == RenderTargetKind::DepthCube; }
    bool isCube() const { return kind == RenderTargetKind::Cube || kind == RenderTargetKind::DepthCube; }
    glm::ivec2 computeSize(glm::ivec2 framebufferSize) const;
    bool operator==(const RenderTarget&) const = default;
};

/// The buffer behind the storage blocks of one name.
struct BufferConfig {
    std::optional<int> byteCount; ///< Defaults to the size of the block.

    bool operator==(const BufferConfig&) const = default;
};

/// A mesh with its model transform and skeletal pose.
struct Model {
    MeshConfig mesh;
    Transform transform; ///< The model matrix.
    Pose pose;

    bool operator==(const Model&) const = default;
};

/// A preset key that this version does not recognize. Saving preserves it.
struct UnknownKey {
    QStringList path; ///< Relative to the containing draw call or preset. "[2]" is an array index.
    QJsonValue value;

    bool operator==(const UnknownKey&) const = default;
};

struct DrawConfig {
    QString name; ///< May be empty.
    bool isDisabled = false;
    PerStage<std::optional<StageConfig>> stages;
    Model model;
    QString modelOwnerName; ///< The draw call whose model replaces `model`, as for a shadow map.
    PatchConfig patch;
    std::optional<TessellationFallback> fallback;
    UniformOverrides uniforms; ///< Take precedence over Preset::uniforms.
    DrawState state;
    Viewpoint viewpoint = Viewpoint::Camera;
    /// The color targets in order of location, and at most one depth target. Empty for the framebuffer alone. For a
    /// compute shader, they only declare the targets that its images name.
    std::vector<RenderTarget> renderTargets;
    int instanceCount = 1;
    std::optional<InputTopology> topology; ///< Defaults to what the stage after the vertex shader takes.
    std::optional<glm::ivec3> dispatch;    ///< Work group counts. By default, they cover the first image.
    std::vector<UnknownKey> unknownKeys;
    DrawIdentity identity; ///< Reset it when a copy is added to the same preset.

    DrawId id() const { return identity.id; }
    bool isStageEnabled(Stage stage) const { return stages[stage] && stages[stage]->isEnabled; }
    /// An empty `targetName` stands for the framebuffer.
    bool rendersTo(const QString& targetName) const;
    bool rendersToFramebuffer() const { return rendersTo({}); }
    bool usesLightViewpoint() const
    {
        return viewpoint == Viewpoint::PointLight || viewpoint == Viewpoint::DirectionalLight;
    }
    bool operator==(const DrawConfig&) const = default;
};

/// The undoable content of a `.lamp` file, excluding shader source text.
struct Preset {
    QString title;
    QString notes;                               ///< Markdown.
    std::vector<DrawConfig> draws{DrawConfig{}}; ///< Never empty.
    UniformOverrides uniforms;
    std::map<QString, BufferConfig> buffers; ///< By block name.
    Lights lights;
    glm::vec4 backgroundColor{0.1F, 0.1F, 0.12F, 1};
    TeachingConfig teaching;
    std::vector<UnknownKey> unknownKeys;

    /// Returns nullopt if the draw call `drawId` has been removed.
    std::optional<int> findDrawIndex(DrawId drawId) const;
    /// Gives a new id to each draw call that has the id of an earlier one.
    void makeDrawIdsUnique();
    /// Returns the name of the draw call at `drawIndex`, or a numbered title if it is unnamed.
    QString getTitle(int drawIndex) const;
    /// Returns the index of the draw call that `modelOwnerName` refers to, or `drawIndex` if there is none.
    int getModelOwnerIndex(int drawIndex) const;
    const Model& getModel(int drawIndex) const { return draws[getModelOwnerIndex(drawIndex)].model; }
    Model& getModel(int drawIndex) { return draws[getModelOwnerIndex(drawIndex)].model; }
    /// Returns the first draw call with the best rank. In order of priority: it has the camera viewpoint, it has a
    /// vertex stage, and it renders to the framebuffer.
    int getMainDrawIndex() const;
    /// Merges the preset's overrides with those of the draw call at `drawIndex`, which take precedence.
    UniformOverrides getMergedOverrides(int drawIndex) const;
    /// Returns the scope that already has an entry for `uniformName`. Otherwise returns the draw call's scope, or
    /// the preset's if there is only one draw call.
    UniformOverrides& findOverrideScope(int drawIndex, const QString& uniformName);
    /// Unless isSameModel(), also resets the pose and, for the main model, the point light's position and radius.
    void setMesh(int drawIndex, const MeshConfig& mesh);
    bool operator==(const Preset&) const = default;
};

} // namespace lampwork
