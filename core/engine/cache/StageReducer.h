#pragma once

#include "core/glsl/Program.h"

#include "core/ipc/RendererProcess.h"

#include <unordered_set>

namespace lampwork {

struct ReducedStage {
    glsl::CompiledStage stage;
    Diagnostics diagnostics; ///< Of the code that `stage` lacks.
};

/// Replaces a large stage with an equivalent that the driver compiles faster. The driver still validates each
/// function that is left out, once for each version of it.
class StageReducer {
public:
    explicit StageReducer(RendererProcess& renderer) : m_renderer(renderer) {}

    /// Returns nullopt if nothing can be gained. If the result compiles but does not link, use the original.
    RenderResult<std::optional<ReducedStage>> reduceStage(const glsl::CompiledStage& compiled, Stage stage,
                                                          const WaitOptions& waitOptions);
    /// Likewise for a variant of a valid stage, whose omitted functions need no validation.
    glsl::CompiledStage reduceVariant(const glsl::CompiledStage& compiled, Stage stage);

private:
    RenderResult<QByteArray> readCompileLog(const glsl::CompiledStage& compiled, Stage stage,
                                            const WaitOptions& waitOptions);
    RenderResult<std::optional<ReducedStage>> removeUnusedFunctions(const glsl::TranslationUnit& unit, Stage stage,
                                                                    const WaitOptions& waitOptions);
    std::optional<ReducedStage> convertTables(std::optional<ReducedStage> reduced,
                                              std::shared_ptr<const glsl::TranslationUnit> unit, Stage stage);

    RendererProcess& m_renderer;
    std::unordered_set<size_t> m_validFunctions; ///< Fingerprints of those that compiled without a message.
};

} // namespace lampwork
