#pragma once

#include "core/debugger/capture/StageCapturer.h"
#include "core/debugger/trace/Tracer.h"

namespace lampwork::debugger {

/// The instrumented variants of one build. DrawDebugger links each when it is first needed.
struct InstrumentedPrograms {
    struct WatchedBuild {
        SharedBuild build;
        QStringList errors; ///< Parallel to `watches`.
    };

    SharedBuild build;
    int primitiveSize = 0;
    QStringList watches;
    std::map<Stage, WatchedBuild> watchedBuilds;
    std::map<Coverage, ProgramText> inputPrograms;
    std::map<Stage, Tracer> tracers;
    std::map<Stage, StageCapturer> capturers;
};

/// Runs instrumented variants of one draw call of a session.
class DrawDebugger {
public:
    /// `programs` must be for the active build of the draw at `drawIndex`.
    DrawDebugger(DebugSession& session, int drawIndex, InstrumentedPrograms& programs)
        : m_session(session), m_drawIndex(drawIndex), m_programs(programs)
    {
    }

    DebugSession& session() const { return m_session; }
    int drawIndex() const { return m_drawIndex; }
    const PlannedDraw& getDraw() const { return m_session.plan().draws[m_drawIndex]; }
    const GraphDrawCall& getCall() const { return m_session.getDrawCall(m_drawIndex); }
    const glsl::Program& getProgram() const { return m_programs.build->program; }
    /// The last stage before the rasterizer.
    Stage getLastStage() const { return findLastStage(getProgram()); }
    StageLayout getLayout(Stage stage) const
    {
        return computeStageLayout(getProgram(), stage, m_programs.primitiveSize);
    }

    /// The program whose fragment stage is from createInputCaptureStage().
    Result<ProgramText> getInputProgram(Coverage coverage);
    Result<Tracer*> getTracer(Stage stage);
    /// Why each watch has no value in `stage`; an empty text if it has one. Call getTracer() first.
    QStringList getWatchErrors(Stage stage) const { return m_programs.watchedBuilds.at(stage).errors; }
    Result<StageCapture> captureRange(Stage stage, PrimitiveRange range);
    /// Whether capturing `stage` compiles nothing.
    bool hasCapturer(Stage stage) const { return m_programs.capturers.contains(stage); }
    /// The vertices that `stage` emits for one input primitive. Valid while this object exists.
    Result<const StageCapture*> capturePrimitive(Stage stage, quint32 inputPrimitive);

private:
    /// Returns the build whose `stage` has the watches.
    Result<SharedBuild> getWatchedBuild(Stage stage);
    QByteArray expandMacros(Stage stage, const QString& expression) const;

    DebugSession& m_session;
    int m_drawIndex;
    InstrumentedPrograms& m_programs;
    std::map<std::pair<Stage, quint32>, StageCapture> m_captures;
};

} // namespace lampwork::debugger
