#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Records the last builds and meshes that rendered successfully, as fallbacks, and the builds that made the
/// renderer fail, so that they are not retried.
class BuildHistory {
public:
    /// Returns the last successful builds of the draw `drawId`, newest first. Empty unless `job` is live.
    std::vector<SharedBuild> getLastGoodBuilds(const RenderJob& job, DrawId drawId) const;
    std::shared_ptr<const MeshAsset> getLastGoodMesh(const RenderJob& job, DrawId drawId) const;
    /// A draw of `plan` that was not rendered, such as a disabled one, keeps its earlier builds.
    void recordSuccess(const RenderJob& job, const FramePlan& plan);

    /// Returns the error recorded by markFailed() for `build` with the draw's current values, if any.
    std::optional<Diagnostic> findFailure(const RenderJob& job, DrawId drawId, const Build& build);
    void markFailed(const RenderJob& job, DrawId drawId, const Build& build, const Diagnostic& error);

private:
    struct LastKnownGood {
        SharedBuild latestBuild;
        SharedBuild finalFrameBuild; ///< The latest build that passed the checks of a final frame.
        std::shared_ptr<const MeshAsset> mesh;
    };

    const LastKnownGood* findLastKnownGood(const RenderJob& job, DrawId drawId) const;

    std::optional<int> m_documentId;
    std::map<DrawId, LastKnownGood> m_lastKnownGood;
    LruCache<size_t, Diagnostic> m_failures{32};
    bool m_hasFailures = false;
};

} // namespace lampwork
