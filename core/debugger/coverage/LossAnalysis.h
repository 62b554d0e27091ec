#pragma once

// The steps of explainEmptyDraws(). Each returns nullopt if its part of the pipeline does not lose the draw call.

#include "core/debugger/coverage/EmptyDraws.h"

namespace lampwork::debugger {

using LossResult = Result<std::optional<EmptyDraw>>;

/// Renders a draw call alone, to find which fragments it has.
class FragmentSurvey {
public:
    /// Per pixel, bottom row first: 1 if there is a fragment, its depth, and the token of its `discard` or 0.
    using Pixels = std::vector<glm::vec4>;
    enum class Discards { Remove, Keep };

    static Result<FragmentSurvey> create(DebugSession& session, int drawIndex);

    /// `adjustCall` may change the copy of the draw call that is rendered. Returns no pixels if none is covered.
    Result<Pixels> renderFragments(Discards discards, const std::function<void(DrawCall&)>& adjustCall = {}) const;

private:
    FragmentSurvey(DebugSession& session, int drawIndex, ProgramText program)
        : m_session(&session), m_drawIndex(drawIndex), m_program(std::move(program))
    {
    }

    DebugSession* m_session;
    int m_drawIndex;
    ProgramText m_program;
};

/// `pixels` are the fragments that are not discarded.
LossResult explainDepthTest(DebugSession& session, int drawIndex, const FragmentSurvey::Pixels& pixels);
/// `pixels` are all discarded.
EmptyDraw explainDiscards(const DebugSession& session, int drawIndex, const FragmentSurvey::Pixels& pixels);
LossResult explainCulling(const DebugSession& session, int drawIndex, const FragmentSurvey& survey);

LossResult explainTessLevels(DebugSession& session, int drawIndex);
/// For a geometry stage that can output a primitive, and outputs none.
LossResult explainEmits(DebugSession& session, int drawIndex);
/// Classifies the primitives that reach the rasterizer. Returns nullopt if there are none.
LossResult explainPositions(DebugSession& session, int drawIndex);

/// The last assignment in `stage` to the output `name`, or to its element `index` if there is one; else `main`. For
/// a generated stage, returns the fragment shader's file.
Location locateOutputWrite(const glsl::Program& program, Stage stage, std::string_view name,
                           std::optional<int> index = {});
/// `reason` completes the sentence "nothing is drawn: ".
EmptyDraw makeEmptyDraw(LossCause cause, const Location& location, const QString& reason,
                        const QString& suggestion = {});
/// Returns a text such as `(1, 0.5, NaN)`.
QString formatNumbers(std::span<const float> numbers);

} // namespace lampwork::debugger
