#pragma once

#include "core/debugger/DebugSession.h"
#include "core/debugger/visualization/VisualizationStages.h"

#include <mutex>

namespace lampwork::debugger {

/// The value range and color mapping of a visualized expression.
struct VisualizationLegend {
    QString errorMessage;   ///< If not empty, the image is rendered without the visualization.
    int componentCount = 0; ///< At most 3, even for a vec4. 0 if the code executed at no pixel.
    double minValue = 0;    ///< `minValue` and `maxValue` cover the finite values only.
    double maxValue = 0;
    double rangeMin = 0; ///< `rangeMin` and `rangeMax` map to the ends of the color map, or of a channel.
    double rangeMax = 1;
};

/// Replaces the fragment color of one draw call with the value of an expression.
class VariableVisualizer {
public:
    VariableVisualizer(DrawId drawId, VisualizedExpression expression)
        : m_drawId(drawId), m_expression(std::move(expression))
    {
    }

    /// A PlanModifier. Preview frames reuse the last measured range.
    void modifyPlan(Engine& engine, const RenderJob& job, FramePlan& plan, const WaitOptions& waitOptions);
    // The following functions are thread-safe.
    /// Returns nullopt until modifyPlan() has completed once.
    std::optional<VisualizationLegend> legend() const;
    /// Call when an edit has moved the expression to `line`.
    void setExpressionLine(int line);

private:
    Result<ProgramText> linkProgram(DebugSession& session, int drawIndex);
    Result<VisualizationLegend> applyVisualization(DebugSession& session, FramePlan& plan,
                                                   VisualizationLegend legend);

    DrawId m_drawId;
    VisualizedExpression m_expression;
    CacheOwner m_cacheOwner;
    SharedBuild m_build;
    Result<ProgramText> m_program;
    mutable std::mutex m_mutex; ///< Guards `m_expression` and `m_legend`.
    std::optional<VisualizationLegend> m_legend;
};

} // namespace lampwork::debugger
