#pragma once

#include "core/debugger/DebugSession.h"
#include "core/debugger/picking/InputCapture.h"
#include "core/debugger/trace/TraceLog.h"

namespace lampwork::debugger {

/// The inputs of one shader invocation.
struct TraceInput {
    int drawIndex = 0;
    Batch batch; ///< Supplies the textures and uniforms.
    std::vector<Quad> quads;
    int lane = 0;
};

/// Traces one stage of one build on any inputs. It links each variant of the stage when that is first needed.
class Tracer {
public:
    /// `primitiveSize` is the number of vertices in each patch or primitive of the draw call.
    static Result<Tracer> create(DebugSession& session, SharedBuild build, Stage stage, int primitiveSize);

    const StageInterface& getStageInterface() const
    {
        return m_variants.at(ReplayVariant::Complete).replay.stageInterface;
    }
    Result<Trace> traceInvocation(DebugSession& session, const TraceInput& input);
    /// Returns a warning for each undefined operation of the invocation. The first call links another variant.
    Result<Diagnostics> findUndefinedBehavior(DebugSession& session, const TraceInput& input);
    bool isLinked(ReplayVariant variant) const { return m_variants.contains(variant); }

private:
    struct LinkedReplay {
        Replay replay;
        ProgramText program;
    };

    /// Selects the steps or pieces in the range [`first`, `end`).
    struct StepQuery {
        ReplayVariant variant = ReplayVariant::Complete;
        int first = 0;
        int end = 0;
        bool findsNan = false; ///< For ReplayVariant::FirstNonFinite.
    };

    Tracer(SharedBuild build, Stage stage, int primitiveSize)
        : m_build(std::move(build)), m_stage(stage), m_primitiveSize(primitiveSize)
    {
    }

    Result<const LinkedReplay*> linkVariant(DebugSession& session, ReplayVariant variant);
    bool isLogged() const { return m_variants.at(ReplayVariant::Complete).replay.isLogged; }
    static GraphDrawCall createCall(const DebugSession& session, const LinkedReplay& linkedReplay,
                                    const TraceInput& input, const StepQuery& query);
    Result<TraceLog> readLog(DebugSession& session, const TraceInput& input, const StepQuery& query);
    Result<TraceLog> readAllSteps(DebugSession& session, const TraceInput& input, ReplayVariant variant,
                                  std::vector<TraceStep> initialSteps);
    Result<Trace> traceLoggedRun(DebugSession& session, const TraceInput& input);
    Result<Diagnostics> readLoggedFindings(DebugSession& session, const TraceInput& input,
                                           std::span<const Check> checks);
    Result<std::vector<TraceStep>> readSteps(DebugSession& session, const TraceInput& input,
                                             const StepQuery& query);
    Result<std::vector<TraceStep>> readRemainingSteps(DebugSession& session, const TraceInput& input,
                                                      ReplayVariant variant, qint64 totalCount);
    Result<Trace> traceRun(DebugSession& session, const TraceInput& input, ReplayVariant variant);
    Result<Trace> traceFirstSteps(DebugSession& session, const TraceInput& input);

    SharedBuild m_build;
    Stage m_stage;
    int m_primitiveSize;
    std::map<ReplayVariant, LinkedReplay> m_variants;
    /// The driver's name of each uniform of the stage, and its Value with empty `numbers`.
    std::vector<std::pair<QByteArray, TraceValue>> m_uniforms;
};

} // namespace lampwork::debugger
