#pragma once

// The input and output types of Engine.

#include "core/engine/cache/AssetCache.h"
#include "core/engine/cache/CacheOwner.h"
#include "core/engine/cache/ProgramCache.h"

#include <set>

namespace lampwork {

class Engine;
struct RenderJob;

/// Maps the name of each render target and buffer to its content.
using TargetSurfaces = std::map<QString, ResourceId>;

enum class TextureSource { User, RenderTarget, Mesh, Lesson, Placeholder, Keyboard };

/// The texture that is bound to a sampler for the first submesh.
struct ResolvedSampler {
    TextureSource source = TextureSource::Placeholder;
    QString title;                               ///< The name of the file, render target or built-in image.
    std::shared_ptr<const TextureAsset> texture; ///< Null for a render target.
    SamplingOptions sampling;
    QString targetName;     ///< Set for TextureSource::RenderTarget.
    glm::ivec2 size{0};     ///< In texels.
    QByteArray bindingName; ///< Its TextureBinding::name.
};

/// The version of a render target or buffer that a sampler, image or storage block is bound to.
struct TargetInput {
    QString targetName;
    std::optional<DrawId> writerId; ///< The last earlier draw that writes it. If unset, the previous frame is used.
    bool isRead = true;             ///< False if the shader only stores to it.
};

/// An error that rendering attributes to one draw call.
struct DrawError {
    DrawId drawId{};
    Diagnostic error;
};

/// The resolved state of one draw call of the preset.
struct PlannedDraw {
    DrawId id{};
    SharedBuild latestBuild; ///< Built from the current source text; never null.
    SharedBuild activeBuild; ///< `latestBuild` if valid; else the last valid build of a live document, or null.
    std::shared_ptr<const MeshAsset> mesh; ///< Null for a full-screen draw call.
    UniformOverrides overrides;
    SceneState scene;
    std::map<QString, ResolvedSampler> samplers;
    bool usesSubdivisionFallback = false; ///< The driver lacks tessellation, so the mesh is subdivided on the CPU.
    bool usesScreenQuad = false;          ///< `mesh` is the full-screen quad, in place of the implicit sphere.

    /// The attachments, in which the framebuffer has an empty name; or the images that a compute shader writes.
    /// Their sizes and formats are set.
    std::vector<RenderTarget> targets;
    std::set<QString> storedResources; ///< The render targets and buffers that the shaders store to.
    std::shared_ptr<const PrimitiveList> primitiveList; ///< Replaces the indices of `mesh`, for another topology.
    /// Empty if the draw call is disabled or invalid. Sets every declared uniform, active or not. A sampler of a
    /// render target holds ResourceId{}, which the frame graph replaces according to `targetInputs`.
    std::optional<DrawCall> call;
    std::map<QByteArray, TargetInput>
        targetInputs; ///< By texture or storage binding name, for `call` and `overlays`.
    /// The variant of the program whose alpha reports non-finite colors, if a PlanModifier has installed one.
    std::optional<ContentId> nonFiniteDetectionProgramId;
    std::vector<DrawCall> overlays; ///< Rendered to the same surface, after all its draw calls.
    /// Renders the displayed image in place of the frame's own, with the inputs of `call`. Its stores are
    /// discarded.
    std::optional<DrawCall> displayCall;
    std::vector<std::shared_ptr<const void>> retainedMemory; ///< Keeps the calls' shared memory alive.

    quint64 inputPrimitiveCount = 0; ///< Per instance.
    DrawCounts counts;               ///< Set after rendering.

    int countBones() const { return mesh ? int(mesh->mesh().skeleton.bones.size()) : 0; }
    /// Returns the program of `activeBuild`, or else of `latestBuild`.
    const glsl::Program& getProgram() const { return (activeBuild ? activeBuild : latestBuild)->program; }
    /// Whether `targets` contains `targetName`, which is empty for the framebuffer.
    bool rendersTo(const QString& targetName) const
    {
        return std::ranges::contains(targets, targetName, &RenderTarget::name);
    }
    bool rendersToFramebuffer() const { return rendersTo({}); }
    bool sharesTarget(const PlannedDraw& other) const
    {
        return std::ranges::any_of(targets,
                                   [&](const RenderTarget& target) { return other.rendersTo(target.name); });
    }
    bool writesResource(const QString& name) const { return rendersTo(name) || storedResources.contains(name); }
    /// Returns the framebuffer, else the first color target, else the depth target. Null if `targets` is empty.
    const RenderTarget* findPrimaryTarget() const;
    /// Returns the target of the fragment output at `location`, or null.
    const RenderTarget* findColorTarget(int location) const;
    /// Whether the draw rasterizes to a primary target that holds floating-point or normalized colors.
    bool acceptsOverlays() const;
    /// Whether the rendered program uses a uniform that is bound to `semantic`.
    bool usesSemantic(UniformSemantic semantic) const;
};

struct FramePlan {
    std::shared_ptr<const DriverInfo> driver;      ///< Null if there is no usable OpenGL.
    std::vector<PlannedDraw> draws;                ///< Parallel to the preset's; empty without a driver.
    std::map<QString, RenderTarget> renderTargets; ///< By name, with their sizes and formats set.
    std::map<QString, BufferFormat> buffers;       ///< By block name.
    Diagnostics diagnostics;
    QStringList requestedPaths; ///< Every file that was requested, except the open sources.
    bool isRenderable = false;  ///< Every enabled draw has a `call`.
    bool isCancelled = false;   ///< If true, the other members are invalid.
    bool isAnimated = false;    ///< The image depends on the time or on the previous frame.
    bool hasFeedback = false;   ///< A draw call depends on a render target or buffer of the previous frame.
    bool readsMouse = false;
    bool readsKeyboard = false;

    /// If no draw renders to the framebuffer, returns the image of the last compute shader, which is displayed
    /// instead. Otherwise returns null.
    const RenderTarget* findDefaultDisplayedTarget() const;
    /// Returns the draw that has a PlannedDraw::displayCall, or null.
    const PlannedDraw* findDisplayDraw() const;
    /// Whether a draw call can be slow enough to need rendering in strips.
    bool hasSlowFragments() const;
};

/// Modifies `plan` before rendering, for example to add an overlay or to replace a draw call's program.
using PlanModifier =
    std::function<void(Engine& engine, const RenderJob& job, FramePlan& plan, const WaitOptions& waitOptions)>;

struct RenderJob {
    Project project;
    glm::ivec2 size{800, 600};
    int sampleCount = 4;
    CacheOwnerRef cacheOwner; ///< Retains the surfaces of this job until that owner's next job.

    int frameIndex = 0;
    double timeStep = 1.0 / 60;
    MouseState mouse;
    KeyboardState keyboard;
    /// The date at time 0. The default is a constant, so that a command's output is reproducible.
    QDateTime startDate{QDate(2000, 1, 1), QTime(0, 0), Qt::UTC};
    TargetSurfaces previousTargets; ///< FrameResult::targets of the previous frame.

    /// Identifies the document being edited; the same for all its jobs. If set, a program or mesh that fails is
    /// replaced by that document's last known good one.
    std::optional<int> liveDocumentId;
    bool isPreviewFrame = false; ///< A final frame will follow, so expensive checks may be skipped.
    bool isPlayback = false; ///< More frames of these programs follow, so faster code may repay its compile time.
    std::optional<Location> caretLocation; ///< In a preview frame, literals on this line become uniforms.
    bool cancelsIfSlow = false;            ///< If cancelled, FrameResult::renderMilliseconds holds an estimate.
    int selectedDrawIndex = 0; ///< Starts a new pass, so that editing it does not rerender earlier draw calls.
    QString displayedTarget;   ///< The name of a render target to output instead of the framebuffer.
    int cubeFace = 0;          ///< The face of cube targets that is displayed, and that PlannedDraw::scene is for.
    bool needsTargetThumbnails = false;
    std::vector<PlanModifier> planModifiers;
};

struct FrameResult : FramePlan {
    QImage image; ///< Format_RGB32; null if rendering failed.
    TargetSurfaces targets;
    std::map<QString, QImage> targetThumbnails;
    double renderMilliseconds = 0;
    int sampleCount = 1; ///< Lower than the job's if more samples would not change the image.
    int executedDrawCount = 0;
    int uploadCount = 0;
    bool includesCompileTime = false;  ///< `renderMilliseconds` includes the driver's code generation.
    bool hasTranslucentPixels = false; ///< A pixel had an alpha below 1 before `image` was made opaque.

    /// Returns the sum over all draw calls.
    quint64 getPrimitiveCount() const;
};

} // namespace lampwork
