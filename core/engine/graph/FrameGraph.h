#pragma once

#include "core/document/model/DrawId.h"
#include "core/engine/graph/GraphResults.h"

#include <set>

namespace lampwork {

/// One version of a resource. Valid in the FrameGraph that returned it, and in later copies of that graph.
enum class ResourceHandle : size_t {};

/// A draw call whose samplers, images and storage blocks can be bound to resources of a graph.
struct GraphDrawCall : DrawCall {
    /// Replaces the source of each TextureBinding or StorageBinding of that name.
    std::map<QByteArray, ResourceHandle> inputs;
};

struct PassDescriptor {
    std::optional<Region> region; ///< The scissor rectangle for clearing and drawing.
};

/// The kinds up to Feedback are read into shared memory.
enum class ReadbackKind { Image, Floats, Bytes, Feedback, BatchPixels, Counts, Export };

/// The passes that the readbacks of a FrameGraph depend on, in execution order and with their content hashes.
struct CompiledGraph {
    struct Readback {
        ReadbackKind kind{};
        size_t passIndex = 0;
        size_t index = 0; ///< Of the draw call for ReadbackKind::Counts, and otherwise of the output.
    };

    std::vector<Pass> passes;
    std::vector<Readback> readbacks; ///< Indexed by ReadbackHandle::index.
};

/// Describes GPU work as passes that read and write versioned resources, and the readbacks of their results. A
/// version is immutable, so a pass whose inputs are unchanged is skipped. Run it with Engine::executeGraph().
class FrameGraph {
public:
    /// Declares the work of one pass. Valid while its graph is neither moved nor destroyed.
    class PassBuilder {
    public:
        /// Makes the pass depend on `resource`, which must not be written by this pass or a later one.
        void read(ResourceHandle resource);
        /// Makes the pass render on top of `surface`, and returns the resulting version; `surface` keeps its
        /// content. Color surfaces get their locations in the order of the calls. If no depth surface is written,
        /// the pass continues with the depth buffer that the first rendered color surface had.
        [[nodiscard]] ResourceHandle write(ResourceHandle surface);
        /// Returns the version of `resource` that has the image and buffer stores of the draw calls with a
        /// `drawId`. Any other store is discarded.
        [[nodiscard]] ResourceHandle writeStorage(ResourceHandle resource);
        /// Appends `call` and reads its inputs. `drawId` addresses it in getDrawCall() and readCounts().
        void addDrawCall(GraphDrawCall call, std::optional<DrawId> drawId = {});

    private:
        friend class FrameGraph;
        PassBuilder(FrameGraph& graph, size_t passIndex) : m_graph(graph), m_passIndex(passIndex) {}

        FrameGraph& m_graph;
        size_t m_passIndex;
    };

    /// Returns the initial version of a new surface. Sampling that version returns zero, and rendering on top of it
    /// starts from `clearColor`.
    ResourceHandle createSurface(const SurfaceFormat& format, const glm::vec4& clearColor = {});
    /// Returns a resource for the result of an exportResource(). It is zero if no cache owner has retained it, as
    /// it is for the default `id`. `format` matters only if the resource is written.
    ResourceHandle importResource(ResourceId id, const ResourceFormat& format = {});
    const ResourceFormat& getFormat(ResourceHandle resource) const { return getResource(resource).format; }
    /// Passes execute in the order in which they are added.
    PassBuilder addPass(const PassDescriptor& descriptor = {});
    /// `drawId` must have been passed to PassBuilder::addDrawCall().
    const GraphDrawCall& getDrawCall(DrawId drawId) const;

    // Readbacks. Each resource must have been written by a pass.
    /// The image is Format_RGB32.
    ReadbackHandle<QImage> readImage(ResourceHandle surface);
    ReadbackHandle<FloatImage> readFloats(ResourceHandle surface);
    ReadbackHandle<BufferData> readBuffer(ResourceHandle buffer);
    /// The last draw call of the pass that writes `surface` must have DrawCall::feedback.
    ReadbackHandle<FeedbackData> readFeedback(ResourceHandle surface);
    /// Reads the color after each Batch::recordsPixel of the pass that writes `surface`.
    ReadbackHandle<RecordedPixels> readRecordedPixels(ResourceHandle surface);
    ReadbackHandle<DrawCounts> readCounts(DrawId drawId);
    /// Renders `resource` and leaves it in the renderer's cache, for a later graph to import or to skip.
    ReadbackHandle<ResourceId> exportResource(ResourceHandle resource);

    /// Culls the passes that no readback depends on, and computes the content hash of each remaining pass.
    CompiledGraph compile() const;

private:
    struct ResourceNode {
        ResourceFormat format;
        glm::vec4 clearColor{0};
        std::optional<size_t> writerIndex; ///< The pass that produces this version.
        ResourceId id;                     ///< With a writer, only its `outputIndex` is set.
    };

    struct WrittenResource {
        ResourceHandle base{};
        bool isAttachment = false;

        bool operator==(const WrittenResource&) const = default;
    };

    struct PassNode {
        PassDescriptor descriptor;
        std::vector<ResourceHandle> reads;
        std::vector<WrittenResource> writes;
        std::vector<GraphDrawCall> drawCalls;
        std::set<size_t> storingCallIndices;
    };

    struct DrawCallIndex {
        size_t passIndex = 0;
        size_t callIndex = 0;
    };

    class Compiler;

    ResourceHandle addResource(const ResourceNode& node);
    ResourceHandle addWrite(size_t passIndex, const WrittenResource& write);
    const ResourceNode& getResource(ResourceHandle handle) const { return m_resources.at(size_t(handle)); }
    size_t addReadback(ReadbackKind kind, ResourceHandle resource);
    /// Returns, for each pass, whether a readback depends on it.
    std::vector<bool> findRequiredPasses() const;

    std::vector<ResourceNode> m_resources;
    std::vector<PassNode> m_passes;
    std::map<DrawId, DrawCallIndex> m_drawCallIndices;
    std::vector<CompiledGraph::Readback> m_readbacks; ///< `passIndex` refers to `m_passes`.
};

} // namespace lampwork
