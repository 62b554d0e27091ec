#pragma once

#include "core/debugger/capture/StageCapturer.h"
#include "core/grading/values/ValueInstrumenter.h"

namespace lampwork {

/// The channels for `expectation`, whose own are ignored, in `solution`. `plan` is that of `job`, a view of
/// `solution`. A check or test that does not compile gets no channel.
std::vector<ValueChannel> findValueChannels(const TaskExpectation& expectation, const Candidate& solution,
                                            const RenderJob& job, const FramePlan& plan);

/// Records the channels of one task in the views of one candidate. Each stage is instrumented once.
class ValueRecorder {
public:
    /// All arguments must outlive the recorder.
    ValueRecorder(Engine& engine, const TaskExpectation& expectation, const Candidate& candidate,
                  const WaitOptions& waitOptions);

    /// Makes `plan` render its image with the instrumented fragment stages, so that the driver generates code for
    /// one program instead of two.
    void substitutePrograms(const RenderJob& job, FramePlan& plan);
    /// `plan` is that of `job`. A stage that cannot be instrumented gives empty samples.
    Result<ViewValues> recordValues(const RenderJob& job, const FramePlan& plan);

private:
    struct StageRecorder {
        int drawIndex = 0;
        Stage stage = Stage::Fragment;
        std::vector<size_t> channelIndices;
        std::optional<InstrumentedStage> instrumented;
        std::optional<ProgramText> program;                     ///< For a fragment or compute stage.
        std::optional<debugger::StageCapturer> capturer;        ///< For any other stage.
        std::optional<debugger::StageCapturer> emittedCapturer; ///< For the outputs of a geometry stage.
    };

    void instrumentStages(const RenderJob& job, const FramePlan& plan);
    Result<void> recordFragments(const StageRecorder& recorder, const RenderJob& job, const FramePlan& plan,
                                 ViewValues& values);
    Result<void> recordDispatch(const StageRecorder& recorder, const RenderJob& job, const FramePlan& plan,
                                ViewValues& values);
    Result<void> recordVertices(StageRecorder& recorder, const RenderJob& job, const FramePlan& plan,
                                ViewValues& values);

    Engine& m_engine;
    const TaskExpectation& m_expectation;
    const Candidate& m_candidate;
    const WaitOptions& m_waitOptions;
    bool m_isInstrumented = false;
    std::vector<StageRecorder> m_recorders;
};

} // namespace lampwork
