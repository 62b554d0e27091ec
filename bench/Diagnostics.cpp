// The analyses of a whole frame, each including the compilation of its instrumented programs.

#include "bench/Samples.h"
#include "core/debugger/cost/HeatMap.h"
#include "core/debugger/coverage/EmptyDraws.h"
#include "core/debugger/undefined/UndefinedBehavior.h"

namespace lampwork::bench {
namespace {

/// Edits `stage` of `job` before each trial, so that no variant of it is cached.
double measureAnalysis(RenderJob job, Stage stage,
                       const std::function<bool(debugger::DebugSession&, const FrameResult&)>& analyze)
{
    QByteArray& text = test::getStageText(job, stage);
    return measureMedian(5, [&](int) {
        text.replace(text.lastIndexOf(';'), 1, " + " + generateUniqueNumber() + ';');
        const FrameResult frameResult = test::getEngine().renderFrame(job);
        const WaitOptions waitOptions;
        return measureMilliseconds([&] {
            debugger::DebugSession session(test::getEngine(), job, frameResult, waitOptions);
            if (!analyze(session, frameResult))
                qFatal("The analysis failed");
        });
    });
}

} // namespace

void measureDiagnostics(ResultTable& table)
{
    RenderJob job = test::createJob({"lesson:normal-map"}, {800, 600});
    table.addTime("checking a frame for undefined behavior",
                  measureAnalysis(job, Stage::Fragment, [](debugger::DebugSession& session, const FrameResult&) {
                      return findUndefinedBehavior(session, 0).has_value();
                  }));
    table.addTime("a heat map of loop iterations",
                  measureAnalysis(job, Stage::Fragment, [](debugger::DebugSession& session, const FrameResult&) {
                      return computeHeatMap(session).has_value();
                  }));
    QByteArray& vertexText = test::getStageText(job, Stage::Vertex);
    vertexText.insert(vertexText.lastIndexOf('}'), "gl_Position.w = -9.0;");
    table.addTime(
        "explaining why every vertex is clipped",
        measureAnalysis(job, Stage::Vertex, [](debugger::DebugSession& session, const FrameResult& frameResult) {
            const auto losses = explainEmptyDraws(session, debugger::findEmptyDraws(frameResult));
            return losses.size() == 1 && losses[0].cause == debugger::LossCause::Clipped;
        }));
}

} // namespace lampwork::bench
