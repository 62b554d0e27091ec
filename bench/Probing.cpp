// The probe's latency: in the engine, the first result after an edit and the result for another pixel; in the
// window, a step.

#include "bench/Samples.h"
#include "core/debugger/storage/BufferReading.h"
#include "core/session/debugger/TraceStepper.h"
#include "tests/core/engine/DrawPresets.h"

#include <QTest>

namespace lampwork::bench {
namespace {

double measureProbeTime(debugger::Prober& prober, RenderJob job, glm::ivec2 pixel, Stage stage = Stage::Fragment)
{
    static const CacheOwner cacheOwner;
    job.cacheOwner = cacheOwner.getRef();
    return measureMilliseconds([&] {
        const FramePlan plan = test::getEngine().planFrame(job);
        const WaitOptions waitOptions;
        debugger::DebugSession session(test::getEngine(), job, plan, waitOptions);
        if (stage == Stage::Fragment) {
            if (!prober.probePixel(session, {pixel}).value_or(std::nullopt))
                qFatal("The probe returned no result");
        } else if (const auto path = prober.pickPath(session, {pixel}).value_or(std::nullopt);
                   !path || !prober.probePath(session, *path, stage, debugger::PatchOutputs::IfCompiled)) {
            qFatal("The probe returned no result");
        }
    });
}

/// Each edit changes the traced stage, so every program that contains it is compiled again.
void measureStageTraces(ResultTable& table)
{
    debugger::Prober prober;
    for (const Stage stage : graphicsStages) {
        RenderJob job = test::createJob({"lesson:tess-geometry"}, {800, 600});
        QByteArray& text = test::getStageText(job, stage);
        const QString title = getStageDisplayName(stage);
        const QByteArray target =
            PerStage<const char*>{{"position.xyz", "= level", "radius * outward", "shrink)", "fromEdges /"}}[stage];
        const qsizetype offset = text.lastIndexOf(target) + (stage == Stage::TessControl ? 2 : 0);
        table.addTime("the first trace of the " + title + " after an edit, from a pixel",
                      measureMedian(7,
                                    [&](int) {
                                        text.insert(offset, "1e-6 * " + generateUniqueNumber() + " + ");
                                        if (hasErrors(test::getEngine().renderFrame(job).diagnostics))
                                            qFatal("The edited lesson has an error");
                                        return measureProbeTime(prober, job, {400, 300}, stage);
                                    }),
                      4);
        table.addTime("another invocation of the " + title,
                      measureMedian(11,
                                    [&](int trialIndex) {
                                        return measureProbeTime(prober, job, {300 + 20 * trialIndex, 310}, stage);
                                    }),
                      1);
    }
}

void measureComputeProbe(ResultTable& table)
{
    const TestDirectory scratch;
    const QByteArray stage = test::formatStage(
        "compute", "layout(local_size_x = 256) in; layout(std430) buffer Items { vec4 items[]; };"
                   "shared float tile[256]; void main() { uint i = gl_LocalInvocationIndex; tile[i] = float(i);"
                   "barrier(); items[gl_GlobalInvocationID.x] = vec4(tile[255u - i]); }");
    const RenderJob job = test::createDrawsJob(scratch, {test::formatDraw("'dispatch': [4096],", {stage})},
                                               "'buffers': {'Items': {'size': 16777216}},");
    const FrameResult frameResult = test::getEngine().renderFrame(job);
    const WaitOptions waitOptions;
    debugger::DebugSession session(test::getEngine(), job, frameResult, waitOptions);
    debugger::Prober prober;
    const auto measureTrace = [&](int index) {
        return measureMilliseconds([&] {
            if (!prober.probeInvocation(session, {frameResult.draws[0].id, {1000 * index, 0, 0}}))
                qFatal("The probe returned no result");
        });
    };
    const auto measureRead = [&](int) {
        return measureMilliseconds([&] {
            if (!debugger::readBufferContents(session, "Items"))
                qFatal("The buffer was not read");
        });
    };
    table.addTime("the first trace of a compute shader that writes a million elements", measureTrace(99));
    table.addTime("another invocation of that compute shader", measureMedian(11, measureTrace));
    table.addTime("reading those elements for the buffer viewer", measureMedian(11, measureRead));
}

/// Every line is executed. The baseline is the shader's own first frame, which is mostly its compile.
void measureLongProbes(ResultTable& table)
{
    constexpr int lineCount = 3600;
    QByteArray assignments;
    for (int i = 0; i < lineCount; ++i)
        assignments += QString("    lit.%1 = lit.%1 * 0.999 + N.%2 * %3e-7;\n")
                           .arg("xyz"[i % 3])
                           .arg("xyz"[i % 2])
                           .arg(i)
                           .toUtf8();
    QByteArray calls;
    const int functionCount = lineCount / 6;
    for (int i = 0; i < functionCount; ++i)
        calls += QString("    lit += shape%1(P) * 1e-9;\n").arg(i).toUtf8();
    for (const auto& [label, source] :
         {std::pair{"in one function", generateMarkerShader(1, {}, assignments)},
          {"in 600 functions", generateMarkerShader(1, generateFunctions(5 * functionCount), calls)}}) {
        const TestDirectory scratch;
        RenderJob job = test::createJob(writeMarkerShaders(scratch, source), {64, 64});
        job.sampleCount = 1;
        const double compileTime = measureMilliseconds([&] { test::getEngine().renderFrame(job); });
        debugger::Prober prober;
        table.addRatio(QString("the first probe of 3,600 lines %1").arg(label),
                       measureProbeTime(prober, job, {32, 32}), compileTime, "its compile", 4);
    }
}

/// From the command until the window has repainted.
double measureStepTime(const QStringList& inputs)
{
    TestWindow window(inputs, {800, 600});
    window.waitForFinalFrame();
    const auto* stepper = window->findChild<TraceStepper*>();
    window.triggerAction("Step Into");
    if (!QTest::qWaitFor([&] { return stepper->stop().has_value(); }, 30'000))
        qFatal("Stepping did not start");
    QTest::qWait(1500);
    return measureMedian(15, [&](int) {
        return measureMilliseconds([&] {
            window.triggerAction("Step Into");
            QCoreApplication::processEvents();
        });
    });
}

} // namespace

void measureProbe(ResultTable& table)
{
    debugger::Prober prober;
    RenderJob job = test::createJob({"lesson:normal-map"}, {800, 600});
    QByteArray& text = test::getStageText(job, Stage::Fragment);
    table.addTimeWithLimit("the first probe after an edit",
                           measureMedian(7,
                                         [&](int) {
                                             text.replace(text.lastIndexOf(';'), 1,
                                                          " + " + generateUniqueNumber() + ';');
                                             test::getEngine().renderFrame(job);
                                             return measureProbeTime(prober, job, {400, 300});
                                         }),
                           150);
    table.addTimeWithLimit(
        "the probe moved",
        measureMedian(11,
                      [&](int trialIndex) { return measureProbeTime(prober, job, {370 + 5 * trialIndex, 310}); }),
        20);

    const TestDirectory scratch;
    const QStringList loopInputs = writeMarkerShaders(
        scratch, generateMarkerShader(
                     1, {}, "    for (int n = 0; n < 5000; ++n)\n        lit += sin(lit + float(n)) * 0.001;\n"));
    job = test::createJob(loopInputs, {800, 600});
    table.addTime("the first probe in a loop of 5,000 iterations", measureProbeTime(prober, job, {400, 300}));
    table.addTime(
        "that probe moved",
        measureMedian(5,
                      [&](int trialIndex) { return measureProbeTime(prober, job, {370 + 5 * trialIndex, 310}); }),
        3);
    measureLongProbes(table);
    measureStageTraces(table);
    measureComputeProbe(table);
    table.addTimeWithLimit("a step in the window", measureStepTime({"lesson:normal-map"}), 5);
    table.addTimeWithLimit("a step in that loop", measureStepTime(loopInputs), 5);
}

} // namespace lampwork::bench
