#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <QRandomGenerator>

#include <thread>

namespace lampwork::test {
namespace {

/// Kills the renderer processes of this test process, waits until they have exited, and returns their count.
int killRenderers()
{
    return int(std::ranges::count_if(listChildProcesses(QCoreApplication::applicationPid()), killChildProcess));
}

class RenderRecoveryTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    /// `loop` is on line 6.
    RenderJob createLoopJob(const QByteArray& loop, glm::ivec2 size = {64, 48})
    {
        return createJob({m_scratch.writeFile(
                             "a.frag", "#version 400 core\nuniform int turns = 10;\nout vec4 c;\nvoid main() {\n"
                                       "float sum = 0.0;\n" +
                                           loop + "\nc = vec4(sum / float(turns) * 0.2);\n}\n")},
                         size);
    }

private slots:
    void reportsInfiniteFragmentLoopAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("loop");
        for (const char* loop :
             {"for (int i = 0; i < 3; i--) sum += sin(sum + gl_FragCoord.x);",
              "for (int i = 0; i < turns;) sum += 1.0;", "while (sum >= 0.0) sum = abs(sin(sum));",
              "for (int i = 0; i < 999; ++i) for (int j = 0; j < 999; ++j) sum += sin(sum + gl_FragCoord.x);",
              "while (ivec2(gl_FragCoord.xy) == ivec2(433, 217) && sum >= 0.0) sum += 1.0;"})
            QTest::newRow(loop) << QByteArray(loop);
    }

    void reportsInfiniteFragmentLoopAtItsLine()
    {
        QFETCH(QByteArray, loop);
        const FrameResult result = getEngine().renderFrame(createLoopJob(loop, {800, 600}));
        QVERIFY(result.image.isNull());
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "a.frag:6:");
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "does not terminate");
    }

    void keepsLastImageAndRecoversFromInfiniteLoop_data()
    {
        QTest::addColumn<int>("stage");
        QTest::addColumn<QByteArray>("body");
        for (const Stage stage : graphicsStages) {
            QTest::addRow("%s, sum", qPrintable(getStageKey(stage))) << int(stage) << QByteArray("s += 1.0;");
            QTest::addRow("%s, index", qPrintable(getStageKey(stage))) << int(stage) << QByteArray("s += p[i];");
        }
    }

    void keepsLastImageAndRecoversFromInfiniteLoop()
    {
        QFETCH(int, stage);
        QFETCH(QByteArray, body);
        RenderJob job = createJob({"lesson:tess-geometry"});
        job.liveDocumentId = 100 + stage;
        const QImage expected = getEngine().renderFrame(job).image;
        QByteArray& text = getStageText(job, Stage(stage));
        const qsizetype offset = text.indexOf('{', text.indexOf("void main")) + 1;
        const qsizetype line = text.first(offset).count('\n') + 1;
        // The driver removes a loop that decides only whether the outputs are undefined.
        const QByteArray output = Stage(stage) == Stage::Vertex ? "controlPoint.position = vec3(0);" : "";
        text.insert(offset, "float p[3] = float[](1., 2., 3.), s = 0.; for (int i = 0; i < 3; i--) " + body +
                                " if (s == 0.5) {" + output + "return; }");

        const FrameResult failedResult = getEngine().renderFrame(job);
        QVERIFY_CONTAINS(formatDiagnostics(failedResult.diagnostics), QString(":%1:").arg(line));
        QCOMPARE(computeMaxDifference(failedResult.image, expected), 0);
        QCOMPARE(getEngine().renderFrame(job).executedDrawCount, 0);
        text.replace("i--", "i++");
        const FrameResult fixedResult = getEngine().renderFrame(job);
        QVERIFY_RENDERED(fixedResult);
        QVERIFY(fixedResult.draws[0].activeBuild == fixedResult.draws[0].latestBuild);
    }

    void recoversWhenUniformDropsBelowIterationLimit()
    {
        RenderJob job = createLoopJob("for (int i = 0; i < turns; ++i) sum += 1.0;");
        job.liveDocumentId = 200;
        for (const auto& [iterationCount, isWithinLimit] :
             {std::pair(60'000, true), {70'000, false}, {500, true}}) {
            job.project.preset.uniforms.overrides["turns"] = {double(iterationCount)};
            const FrameResult result = getEngine().renderFrame(job);
            QCOMPARE(hasErrors(result.diagnostics), !isWithinLimit);
            QCOMPARE(getCenterPixel(result.image), isWithinLimit ? QColor(51, 51, 51) : QColor());
        }
    }

    void slowShaderReportsProgressAndCanBeCancelled()
    {
        RenderJob job = createLoopJob(
            "for (int i = 0; i < 2000; ++i) sum += sin(gl_FragCoord.x + float(i)) < 2.0 ? 0.005 : 0.0;",
            {640, 480});
        std::stop_source stopSource;
        stopSource.request_stop();
        const FrameResult cancelledResult = getEngine().renderFrame(job, {.preemptToken = stopSource.get_token()});
        QVERIFY(cancelledResult.isCancelled);

        std::vector<float> fractions;
        const FrameResult result =
            getEngine().renderFrame(job, {.onProgress = [&](float fraction) { fractions.push_back(fraction); }});
        QVERIFY(!fractions.empty() && std::ranges::is_sorted(fractions));
        QImage expected(640, 480, QImage::Format_RGB32);
        expected.fill(QColor(51, 51, 51));
        QCOMPARE(computeMaxDifference(result.image, expected), 0);
        QCOMPARE(result.getPrimitiveCount(), 1U);
        QCOMPARE(result.draws[0].counts.pixelCount, 640U * 480);
    }

    void restartsRendererAfterTimeout()
    {
        const RenderJob job = createLoopJob("sum = 10.0;");
        Engine localEngine;
        QVERIFY(localEngine.getDriverInfo());
        QByteArray slowSource = "#version 400 core\nout vec4 c;\nvoid main() { c = gl_FragCoord;\n";
        slowSource += QByteArray("c = sin(c.yzwx) * pow(c, c.wxyz);\n").repeated(1500) + '}';
        const FrameResult timedOutResult = localEngine.renderFrame(
            createJob({m_scratch.writeFile("slow.frag", slowSource)}), {std::chrono::milliseconds(20)});
        QVERIFY_CONTAINS(formatDiagnostics(timedOutResult.diagnostics), "without progress");
        QCOMPARE(getCenterPixel(localEngine.renderFrame(job).image).red(), 51);
    }

    void rendersFrameAfterRendererIsKilled()
    {
        QRandomGenerator random(9);
        RenderJob job = createLoopJob("sum = 10.0 / 255.0 / 0.2 * float(turns) * float(turns) / 10.0;");
        job.liveDocumentId = 300;
        getEngine().renderFrame(job);
        for (int iteration = 1; iteration <= 100; ++iteration) {
            job.project.preset.uniforms.overrides["turns"] = {double(iteration)};
            std::jthread killThread([delay = random.bounded(1 << random.bounded(17))] {
                std::this_thread::sleep_for(std::chrono::microseconds(delay));
                while (killRenderers() == 0)
                    std::this_thread::yield();
            });
            const FrameResult result = getEngine().renderFrame(job);
            killThread.join();
            QVERIFY_RENDERED(result);
            QCOMPARE(getCenterPixel(result.image).red(), iteration);
        }
    }

    void editingLiteralNeedsNoCompilation()
    {
        RenderJob job = createLoopJob("sum = 1.25;");
        job.isPreviewFrame = true;
        job.caretLocation = Location{m_scratch.getPath("a.frag"), 6, 8};
        const ProgramText compiledText = getEngine().renderFrame(job).draws.at(0).latestBuild->text;
        getStageText(job, Stage::Fragment).replace("1.25", "20.0");
        const FrameResult previewResult = getEngine().renderFrame(job);
        QVERIFY(!previewResult.includesCompileTime);
        QVERIFY(previewResult.draws.at(0).latestBuild->text == compiledText);
        QCOMPARE(getCenterPixel(previewResult.image).red(), 102);
        job.isPreviewFrame = false;
        QVERIFY(getEngine().renderFrame(job).includesCompileTime);
    }

    void reportsErrorOnLineOfEditedLiteral()
    {
        RenderJob job = createLoopJob("sum = 1.25 + missing;");
        const Diagnostics expectedDiagnostics = getEngine().renderFrame(job).diagnostics;
        QVERIFY(hasErrors(expectedDiagnostics));
        job.isPreviewFrame = true;
        job.caretLocation = Location{m_scratch.getPath("a.frag"), 6, 8};
        QVERIFY(getEngine().renderFrame(job).diagnostics == expectedDiagnostics);
    }

    void editingLiteralEndsEndlessLoop()
    {
        RenderJob job = createLoopJob("while (sum < gl_FragCoord.w)\nsum += 0.0;");
        job.liveDocumentId = 71;
        job.isPreviewFrame = true;
        job.caretLocation = Location{m_scratch.getPath("a.frag"), 7, 9};
        QVERIFY(hasErrors(getEngine().renderFrame(job).diagnostics));
        getStageText(job, Stage::Fragment).replace("+= 0.0", "+= 20.0");
        const FrameResult result = getEngine().renderFrame(job);
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image).red(), 102);
    }
};

LAMPWORK_SUITE(RenderRecoveryTest)

} // namespace
} // namespace lampwork::test

#include "RenderRecoveryTest.moc"
