#pragma once

#include "core/engine/RenderJob.h"
#include "core/grading/evaluation/Submission.h"

namespace lampwork {

/// One scene in which a submission is compared with the reference.
struct TestView {
    Preset preset; ///< Everything except its stages is used.
    ViewState view;
    bool blendsFourBones = false; ///< Every vertex gets the same four bones, with unequal weights.
};

/// Variations that a correct solution need not support, so they apply only if the reference's solution does.
struct ViewVariations {
    bool scalesNonUniformly = false;
    bool usesPerspectiveLight = false; ///< The point light replaces a directional light as a viewpoint.
    bool blendsFourBones = false;
    /// Also varies the uniforms that are fixed or have no range, and takes other samples of everything. Only the
    /// search for equivalent mutations uses it.
    bool isExhaustive = false;
};

/// The variations that the code in the regions of `files` handles. `plan` is that of the reference.
ViewVariations findViewVariations(const FramePlan& plan, std::span<const ShaderFile> files);

/// Students see the first `visibleViewCount` views. The rest are used only for grading.
inline constexpr int visibleViewCount = 3;
inline constexpr int testViewCount = 8;

/// The scene of `reference`, then variants with another camera, lights, model transform, mesh detail, time, pose
/// and values. Every uniform that is not bound to the scene is overridden, and no light is. The result is
/// deterministic.
std::vector<TestView> createTestViews(const Project& reference, const FramePlan& plan,
                                      const ViewVariations& variations);
/// Gives `plan` the attributes of TestView::blendsFourBones.
void blendFourBones(FramePlan& plan);

} // namespace lampwork
