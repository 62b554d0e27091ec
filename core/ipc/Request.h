#pragma once

// Messages to the renderer process. Each request is self-contained, so a restarted renderer can execute it.

#include "core/assets/DrawState.h"
#include "core/assets/texture/DecodedTexture.h"
#include "core/base/Stage.h"
#include "core/platform/SharedMemory.h"

#include <glm/glm.hpp>

#include <variant>
#include <vector>

namespace lampwork {

/// The source text of each stage; empty if the stage is absent.
using ProgramText = PerStage<QByteArray>;

struct CompileRequest {
    ProgramText program;
    std::vector<QByteArray> requestedInitialValues; ///< Uniform names.
};

struct UniformData {
    QByteArray name;
    std::vector<double> values; ///< All array elements, in column-major order.
};

enum class ComponentType { Float, UnsignedShort };

struct VertexAttributeData {
    QByteArray name;
    std::optional<SharedBlock> buffer;
    int componentCount = 4;
    ComponentType type = ComponentType::Float;
    glm::vec4 constantValue{0, 0, 0, 1}; ///< Used if `buffer` is not set.
};

/// `texels` is ordered by mip level, then by cube face or layer, then by row from the bottom.
struct ImageData {
    SharedBlock texels;
    glm::ivec2 size{0};
    PixelFormat format = PixelFormat::Rgba8;
    TextureKind kind = TextureKind::Texture2D;
    int mipLevelCount = 1; ///< If 1, the remaining mip levels are generated on demand.
    int layerCount = 1;    ///< The depth of a 3D texture, or the length of an array texture.

    /// Returns the width, the height, and the number of layers or faces.
    glm::ivec3 getSize() const { return {size, kind == TextureKind::CubeMap ? cubeFaceCount : layerCount}; }
};

struct SurfaceFormat {
    glm::ivec2 size{0};
    PixelFormat format = PixelFormat::Rgba8;
    int sampleCount = 1;
    bool isCube = false;

    bool operator==(const SurfaceFormat&) const = default;
};

struct BufferFormat {
    qint64 byteCount = 0;

    bool operator==(const BufferFormat&) const = default;
};

/// A resource is a surface, which is a 2D or cube image, or a storage buffer.
using ResourceFormat = std::variant<SurfaceFormat, BufferFormat>;

/// The content hash of a Pass.
enum class PassId : quint64 {};

/// Identifies one of Pass::outputs. Reading a resource that the renderer has not cached returns zero.
struct ResourceId {
    PassId passId{};
    int outputIndex = 0;

    bool operator==(const ResourceId&) const = default;
};

struct TextureBinding {
    QByteArray name;
    std::variant<ImageData, ResourceId> source;
    SamplingOptions sampling;
};

/// A storage block or an image uniform.
struct StorageBinding {
    QByteArray name;
    ResourceFormat format;
    ResourceId source; ///< The content before the pass. A resource of another format counts as zero.
    bool isWritten = false;
    /// The element of Pass::outputs that receives the writes. If unset, they go to a copy that is discarded.
    std::optional<int> outputIndex;
};

struct SubroutineSelection {
    Stage stage{};
    QByteArray uniformName; ///< With the index, for an element of an array.
    QByteArray functionName;
};

struct InstanceRange {
    int first = 0;
    int count = 1;
};

/// A vertex stage adds this uniform to gl_InstanceID, which OpenGL always starts at 0.
inline constexpr auto firstInstanceUniformName = "lw_firstInstance";

/// A vertex range with its own textures, and uniforms in addition to those of the DrawCall.
struct Batch {
    quint32 firstVertex = 0;
    quint32 vertexCount = 0;
    std::vector<TextureBinding> textures;
    std::vector<UniformData> uniforms;
    /// Appends the first pixel of Pass::region to PassResult::recordedPixels, and then reverts the discarded
    /// writes to DrawCall::storage.
    bool recordsPixel = false;
    std::optional<InstanceRange> instances; ///< By default, all those of the DrawCall.
};

enum class Topology { Points, Lines, Triangles, Patches, LinesAdjacency, TrianglesAdjacency };

struct PrimitiveAssemblyState {
    Topology topology = Topology::Triangles;
    int patchVertexCount = 3;
    glm::vec4 outerTessLevels{1};
    glm::vec2 innerTessLevels{1};
    /// Bit N enables gl_ClipDistance[N]. One that is enabled and not written would clip by an undefined value.
    quint8 clipDistanceMask = 0;
    bool usesPointSize = false; ///< Enables gl_PointSize, which is likewise undefined unless it is written.

    int countVerticesPerPrimitive() const
    {
        return std::array{1, 2, 3, patchVertexCount, 4, 6}[std::to_underlying(topology)];
    }
};

/// The output that transform feedback records, in a program with no fragment stage.
inline constexpr auto feedbackOutputName = "lw_capture";

/// Records the vertices of a draw call instead of rasterizing them. A pass can have one such draw call.
struct TransformFeedback {
    Topology topology = Topology::Points; ///< Of the primitives that the last stage emits.
    qint64 bytesPerPrimitive = 0;
    qint64 maxPrimitiveCount = 0; ///< Later primitives are counted, but not recorded.

    qint64 getCapacityBytes() const { return bytesPerPrimitive * maxPrimitiveCount; }
};

struct DrawCall {
    ProgramText program;
    std::vector<UniformData> uniforms;
    std::vector<VertexAttributeData> attributes;
    std::optional<SharedBlock> indices; ///< 32-bit. If not set, batch ranges refer to vertices, not indices.
    std::vector<Batch> batches;
    PrimitiveAssemblyState assembly;
    DrawState state;
    bool isWireframe = false; ///< Rasterizes the primitives' edges, with a depth offset toward the camera.
    std::optional<TransformFeedback> feedback;
    int instanceCount = 1;
    quint8 attachmentMask = 0xff; ///< Bit N allows writing to the color attachment at location N.
    /// Empty, or for each cube face the values that replace `uniforms` when the pass renders to cube maps.
    std::vector<std::vector<UniformData>> faceUniforms;
    std::vector<SubroutineSelection> subroutines; ///< Any other subroutine uniform gets a compatible function.
    std::vector<StorageBinding> storage;
    /// A stage before the rasterizer writes to `storage`. Splitting the call would repeat those writes.
    bool writesBeforeRasterizer = false;
    std::optional<glm::ivec3> dispatch; ///< The work group counts of a compute program, which has one empty batch.

    InstanceRange getInstances(const Batch& batch) const
    {
        return batch.instances.value_or(InstanceRange{0, instanceCount});
    }
};

/// In pixels from the bottom left.
struct Region {
    glm::ivec2 origin{0};
    glm::ivec2 size{0};
};

/// A resource that a pass writes.
struct PassOutput {
    ResourceFormat format;
    bool isAttachment = false; ///< Color attachments get their locations in order, starting at 0.
    ResourceId base;           ///< The initial content, if it is cached and has the same format.
    /// The initial content otherwise. A depth buffer has the first draw call's DrawState::getClearDepth().
    glm::vec4 clearColor{0};
};

/// The draw calls that produce `outputs`. Skipped if the renderer has cached a pass with this `id`.
struct Pass {
    PassId id{};                     ///< From computePassId().
    std::vector<PassOutput> outputs; ///< The attachments have equal sizes, sample counts and numbers of faces.
    std::optional<Region> region;    ///< The scissor rectangle for clearing and drawing the attachments.
    std::vector<DrawCall> drawCalls;
};

enum class ReadFormat {
    Image,    ///< Opaque 0xffRRGGBB, top row first.
    Floats,   ///< Four floats per pixel, bottom row first; four 32-bit integers for an integer format.
    Bytes,    ///< The content of a buffer.
    Feedback, ///< The vertices that DrawCall::feedback recorded.
};

struct Readback {
    ResourceId resource;
    ReadFormat format = ReadFormat::Image;
    SharedBlock destination;
};

/// The renderer retains the outputs of the passes that each owner's latest request references.
enum class CacheOwnerId : quint64 {};

struct DrawRequest {
    CacheOwnerId cacheOwner{};
    std::vector<Pass> passes;
    std::vector<Readback> readbacks;
    bool rendersInStrips = false; ///< Renders each draw call a few rows at a time, for slow fragment shaders.
    std::vector<CacheOwnerId> releasedOwners; ///< Owners whose surfaces are no longer retained.
    bool measuresTime = false; ///< Renders every pass, even a cached one, and waits for each draw call to time it.
};

/// The reply to each Progress message.
struct ProgressReply {
    bool shouldContinue = true;
};

using Request = std::variant<CompileRequest, DrawRequest, ProgressReply>;

} // namespace lampwork
