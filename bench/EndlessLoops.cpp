// The time until an endless loop is reported as an error, and the window's longest stall meanwhile.

#include "bench/Samples.h"
#include "tests/support/CommandRunner.h"

namespace lampwork::bench {

void measureEndlessLoops(ResultTable& table)
{
    TestWindow window({"lesson:tess-geometry"}, {800, 600});
    Document& document = window->document();
    window.waitForFinalFrame();
    const StallMonitor stallMonitor;
    for (const Stage stage : graphicsStages) {
        const SourceId id = test::getSourceId(document.getSelectedDraw(), stage);
        const QByteArray& text = document.getSource(id).text;
        const QByteArray endlessLoop = "float p[3] = float[](1., 2., 3.), s = " + generateUniqueNumber() +
                                       "; for (int i = 0; i < 3; i--) s += p[i]; if (s == 0.5) {" +
                                       (stage == Stage::Vertex ? "controlPoint.position = vec3(0);" : "") +
                                       "return; }";
        const TextEdit edit{text.indexOf('{', text.indexOf("void main")) + 1, {}, endlessLoop};
        const auto isErrorReported = [&](const QImage&) {
            return hasErrors(window->preview().frameResult().diagnostics);
        };
        table.addTimeWithLimit(
            "`i--` typed in the " + getStageDisplayName(stage) + " → error",
            measureDisplayLatency(window, [&] { document.editSource(id, edit); }, isErrorReported), 2000);
        document.undoStack().undo();
    }
    table.addTimeWithLimit("the window's longest stall meanwhile", stallMonitor.getMaxStall(), 50);

    const TestDirectory scratch;
    const QStringList files =
        writeMarkerShaders(scratch, generateMarkerShader(1, {}, "for (int n = 0; n < 3; n--) lit += sin(lit);\n"));
    table.addTimeWithLimit(
        "an endless fragment loop → `render` fails", measureMilliseconds([&] {
            if (test::runLampwork(QStringList{"render", "-o", "a.png"} + files, scratch.getPath()).exitCode != 1)
                qFatal("The loop was not found");
        }),
        10'000);
}

} // namespace lampwork::bench
