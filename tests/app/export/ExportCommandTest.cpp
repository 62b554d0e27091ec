#include "core/engine/FrameExport.h"
#include "tests/app/export/DecodedVideo.h"
#include "tests/support/CommandRunner.h"
#include "tests/support/Rendering.h"
#include "tests/support/ScopedEnvironment.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <thread>

namespace lampwork::test {
namespace {

/// The upper half is a constant color. In the lower half, blue is the time.
constexpr auto halvesShader = R"(#version 330 core
uniform float time;
uniform vec2 resolution;
out vec4 color;
void main() {
    color = gl_FragCoord.y > resolution.y / 2.0 ? vec4(0.8, 0.4, 0.2, 1.0) : vec4(0.0, 0.8, time, 1.0);
})";

bool isColorNear(const QColor& actual, const QColor& expected, int tolerance)
{
    return std::max({std::abs(actual.red() - expected.red()), std::abs(actual.green() - expected.green()),
                     std::abs(actual.blue() - expected.blue())}) <= tolerance;
}

class ExportCommandTest : public QObject {
    Q_OBJECT

    std::optional<TestDirectory> m_directory;

    ProcessResult runRender(const QString& arguments, const QMap<QString, QString>& variables = {}) const
    {
        return runLampwork(QProcess::splitCommand("render " + arguments), m_directory->getPath(), variables);
    }

    /// Returns standard error. Fails the test unless the command succeeds.
    QString renderSuccessfully(const QString& arguments) const
    {
        const ProcessResult result = runRender(arguments);
        if (result.exitCode != 0)
            failTest(result.standardError);
        return result.standardError;
    }

    QStringList listFiles() const
    {
        return QDir(m_directory->getPath()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// Returns a value for PATH on which ffmpeg is the shell script `script`.
    static QString installMockFfmpeg(const TestDirectory& directory, const QByteArray& script)
    {
        requireLinux("a shell script in place of ffmpeg");
        QFile::setPermissions(directory.writeFile("ffmpeg", "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::ExeOwner);
        return directory.getPath() + ':' + qEnvironmentVariable("PATH");
    }

private slots:
    void init() { m_directory.emplace().writeFile("halves.frag", halvesShader); }

    void videoHoldsEveryFrame_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QSize>("expectedSize");
        QTest::newRow("gif") << "gif" << QSize(65, 47);
        QTest::newRow("mp4") << "MP4" << QSize(66, 48);
        QTest::newRow("webm") << "webm" << QSize(65, 47);
    }

    void videoHoldsEveryFrame()
    {
        requireLinux("Debian's ffmpeg");
        QFETCH(QString, suffix);
        QFETCH(QSize, expectedSize);
        const QString fileName = "-i pipe:%03d ### 조명." + suffix;
        const QString log = renderSuccessfully(
            QString("halves.frag --size 65x47 --time 0.2 --frames 6 --fps 10 \"--output=%1\"").arg(fileName));
        QCOMPARE(log.contains("66x48"), expectedSize.width() == 66);
        QCOMPARE(listFiles(), QStringList({fileName, "halves.frag"}));

        const DecodedVideo video = decodeVideo(m_directory->getPath(fileName));
        QCOMPARE(video.frames.size(), 6U);
        for (const auto& [index, frame] : std::views::enumerate(video.frames)) {
            QCOMPARE(frame.size(), expectedSize);
            const QColor top = frame.pixelColor(frame.rect().topRight());
            const QColor bottom = frame.pixelColor(frame.rect().bottomRight());
            QVERIFY2(isColorNear(top, {204, 102, 51}, 4), qPrintable(top.name()));
            QVERIFY2(isColorNear(bottom, {0, 204, qRound(25.5 * double(2 + index))}, 4), qPrintable(bottom.name()));
        }
        if (suffix == "gif")
            return;
        QCOMPARE(video.durationSeconds, 0.6);
        QCOMPARE(video.stream["pix_fmt"].toString(), "yuv420p");
        QCOMPARE(video.stream["color_space"].toString(), "bt709");
        QCOMPARE(video.stream["color_primaries"].toString(), "bt709");
        QCOMPARE(video.stream["color_transfer"].toString(), "iec61966-2-1");
        QCOMPARE(video.stream["color_range"].toString(), "tv");
    }

    void encodesOneFrameOfOnePixel()
    {
        requireLinux("Debian's ffmpeg");
        for (const QString fileName : {"a.gif", "a.mp4", "a.webm"}) {
            renderSuccessfully("halves.frag --size 1x1 -o " + fileName);
            const DecodedVideo video = decodeVideo(m_directory->getPath(fileName));
            QCOMPARE(video.frames.size(), 1U);
            QVERIFY2(isColorNear(video.frames[0].pixelColor(0, 0), {0, 204, 0}, 4), qPrintable(fileName));
        }
    }

    void gifDelaysAreValidAndSumToDuration()
    {
        requireLinux("Debian's ffmpeg");
        QCOMPARE(renderSuccessfully("halves.frag --size 8x8 --frames 6 --fps 30 -o a.gif"), "");
        QCOMPARE(readGifDelays(m_directory->readFile("a.gif")), QList({3, 4, 3, 3, 4, 3}));
        QVERIFY(m_directory->readFile("a.gif").contains(QByteArray("NETSCAPE2.0\3\1\0\0", 15))); // Loops forever.
        QVERIFY_CONTAINS(renderSuccessfully("halves.frag --size 8x8 --frames 4 --fps 120 -o a.gif"), "plays at 50");
        QCOMPARE(readGifDelays(m_directory->readFile("a.gif")), QList({2, 2, 2, 2}));
    }

    void gifPaletteFitsShading()
    {
        requireLinux("Debian's ffmpeg");
        renderSuccessfully("lesson:blinn-phong --size 160x120 -o a.png");
        renderSuccessfully("lesson:blinn-phong --size 160x120 --frames 3 -o a.gif");
        const DecodedVideo video = decodeVideo(m_directory->getPath("a.gif"));
        QCOMPARE(video.frames.size(), 3U); // Identical frames are kept.
        QCOMPARE_LT(computeMeanDifference(video.frames[2], QImage(m_directory->getPath("a.png"))), 1.0);
    }

    void turntableRotatesModelUnderFixedLights()
    {
        RenderJob job = createJob({"lesson:blinn-phong"}, {96, 72});
        job.project.preset.setMesh(0, {ShapeMesh{Shape::Knot}});
        job.project.view.camera.target = glm::vec3(0);
        const FrameResult exported =
            exportFrames(getEngine(), job, {m_directory->getPath("#.png"), 5, 30, true}, {});
        QVERIFY_RENDERED(exported);
        const QImage firstFrame(m_directory->getPath("0.png"));
        QCOMPARE_GT(computeMeanDifference(firstFrame, QImage(m_directory->getPath("4.png"))), 2.0);
        // Frame 5 would complete the revolution, and equal frame 0.
        for (int frameIndex = 0; frameIndex <= 5; ++frameIndex) {
            job.project.preset.getModel(0).transform.rotation =
                glm::angleAxis(glm::radians(72.0F * float(frameIndex)), glm::vec3(0, 1, 0));
            QCOMPARE_LT(computeMeanDifference(QImage(m_directory->getPath(QString("%1.png").arg(frameIndex % 5))),
                                              getEngine().renderFrame(job).image),
                        0.1);
        }
    }

    void turntableStopsTime()
    {
        renderSuccessfully("halves.frag --size 8x8 --time 0.4 --frames 3 --fps 5 --turntable -o #.png");
        QCOMPARE(QImage(m_directory->getPath("2.png")).pixelColor(0, 7), QColor(0, 204, 102));
    }

    void writesJpeg()
    {
        renderSuccessfully("halves.frag --size 33x35 --frames 3 --fps 5 -o last.jpeg");
        renderSuccessfully("halves.frag --size 33x35 --frames 3 --fps 5 -o ##.jpg");
        QCOMPARE(m_directory->readFile("02.jpg"), m_directory->readFile("last.jpeg"));
        const QImage image = QImage::fromData(m_directory->readFile("last.jpeg"), "JPEG");
        QCOMPARE(image.size(), QSize(33, 35));
        QVERIFY(isColorNear(image.pixelColor(0, 0), {204, 102, 51}, 2));
        QVERIFY(isColorNear(image.pixelColor(32, 34), {0, 204, 102}, 2));
    }

    void exrHoldsUnclampedFloats()
    {
        m_directory->writeFile("hdr.frag",
                               "#version 330 core\nout vec4 color;\nvoid main() {"
                               "color = vec4(floor(gl_FragCoord.xy) * vec2(1e5, -1.0), 1.0 / 3.0, 0.25); }");
        for (const glm::ivec2& size : {glm::ivec2(1, 1), glm::ivec2(21, 35)}) {
            renderSuccessfully(QString("hdr.frag --size %1x%2 -o a.exr").arg(size.x).arg(size.y));
            const std::vector<glm::vec4> pixels = decodeExr(m_directory->getPath("a.exr"));
            QCOMPARE(std::ssize(pixels), size.x * size.y);
            for (const auto& [index, pixel] : std::views::enumerate(pixels)) {
                const glm::ivec2 fragment(index % size.x, size.y - 1 - index / size.x);
                QVERIFY(pixel == glm::vec4(fragment.x * 1e5, -fragment.y, 1.0F / 3, 0.25));
            }
        }
    }

    void exrSequenceAccumulatesFeedbackOncePerFrame()
    {
        m_directory->writeFile("sum.frag",
                               "#version 330 core\nuniform sampler2D sum;\nout vec4 color;\nvoid main() {"
                               "color = texelFetch(sum, ivec2(gl_FragCoord.xy), 0) + 2.0; }");
        m_directory->writeFile("sum.lamp", R"({"format": 1, "draws": [
            {"stages": {"fragment": {"file": "sum.frag"}}, "target": {"name": "sum"}},
            {"stages": {"fragment": {"file": "sum.frag"}}}]})");
        renderSuccessfully("sum.lamp --size 4x4 --frames 3 -o #.exr");
        for (int frameIndex = 0; frameIndex < 3; ++frameIndex)
            QCOMPARE(decodeExr(m_directory->getPath(QString("%1.exr").arg(frameIndex))).at(0).r,
                     float(4 + 2 * frameIndex));
    }

    void failureKeepsExistingFile_data()
    {
        QTest::addColumn<QByteArray>("ffmpegScript");
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("missing") << QByteArray() << "require ffmpeg, which was not found";
        QTest::newRow("exits early") << QByteArray("echo 'Unknown encoder' >&2; exit 1")
                                     << "ffmpeg failed: Unknown encoder";
        QTest::newRow("fails last") << QByteArray("cat > video; exit 3") << "exited with status 3";
        QTest::newRow("crashes") << QByteArray("cat > video; kill -9 $$") << "crashed";
        QTest::newRow("writes nothing") << QByteArray("cat > /dev/null") << "wrote no output";
    }

    void failureKeepsExistingFile()
    {
        QFETCH(QByteArray, ffmpegScript);
        QFETCH(QString, expectedMessage);
        const TestDirectory programs;
        m_directory->writeFile("old.mp4", "old");
        const ProcessResult result = runRender(
            "halves.frag --size 256x256 --frames 3 -o old.mp4",
            {{"PATH", ffmpegScript.isNull() ? programs.getPath() : installMockFfmpeg(programs, ffmpegScript)}});
        QCOMPARE(result.exitCode, 1);
        QVERIFY_CONTAINS(result.standardError, expectedMessage);
        QCOMPARE(m_directory->readFile("old.mp4"), "old");
        QCOMPARE(listFiles(), QStringList({"halves.frag", "old.mp4"}));
    }

    void errorInLastFrameKeepsExistingFile()
    {
        requireLinux("Debian's ffmpeg");
        m_directory->writeFile("old.gif", "old");
        QCOMPARE(runRender("halves.frag --size 8x8 --frames 3 --set tnit=1 -o old.gif").exitCode, 1);
        QCOMPARE(m_directory->readFile("old.gif"), "old");
        QCOMPARE(listFiles(), QStringList({"halves.frag", "old.gif"}));
    }

    void cancellingKeepsExistingFile_data()
    {
        QTest::addColumn<QString>("fileName");
        QTest::addColumn<float>("stopFraction");
        QTest::newRow("while rendering") << "old.webm" << 0.3F;
        QTest::newRow("after the last frame") << "old.mp4" << 0.99F;
        QTest::newRow("in the second pass") << "old.gif" << 0.7F;
        QTest::newRow("image") << "old.exr" << 0.99F;
    }

    void cancellingKeepsExistingFile()
    {
        requireLinux("Debian's ffmpeg");
        QFETCH(QString, fileName);
        QFETCH(float, stopFraction);
        const QString path = m_directory->writeFile(fileName, "old");
        std::stop_source stopSource;
        const WaitOptions waitOptions{.stopToken = stopSource.get_token(), .onProgress = [&](float fraction) {
                                          if (fraction >= stopFraction)
                                              stopSource.request_stop();
                                      }};
        Engine engine;
        QVERIFY(exportFrames(engine, createJob({m_directory->getPath("halves.frag")}), {path, 8}, waitOptions)
                    .isCancelled);
        QCOMPARE(m_directory->readFile(fileName), "old");
        QCOMPARE(listFiles(), QStringList({"halves.frag", fileName}));
    }

    void rendersNoFurtherThanFfmpegReads()
    {
        const TestDirectory programs;
        const ScopedEnvironment environment({{"PATH", installMockFfmpeg(programs, "exec sleep 60").toUtf8()}});
        const RenderJob job = createJob({m_directory->getPath("halves.frag")}, {256, 256});
        Engine engine;
        engine.renderFrame(job);
        std::stop_source stopSource;
        const std::jthread stopThread([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            stopSource.request_stop();
        });
        float progress = 0;
        const WaitOptions waitOptions{.stopToken = stopSource.get_token(),
                                      .onProgress = [&](float fraction) { progress = fraction; }};
        QVERIFY(exportFrames(engine, job, {m_directory->getPath("a.mp4"), 100}, waitOptions).isCancelled);
        QCOMPARE_LE(progress, 0.01F);
    }

    void rejectsInvalidOptions()
    {
        for (const auto& [arguments, expectedMessage] : {std::pair{"-o a.avi", ".webm"},
                                                         {"--turntable -o a.gif", "--frames"},
                                                         {"--turntable --frames 9 -o a.png", "###"}}) {
            const ProcessResult result = runRender(QString("halves.frag ") + arguments);
            QCOMPARE(result.exitCode, 2);
            QVERIFY_CONTAINS(result.standardError, expectedMessage);
        }
        QVERIFY_CONTAINS(runRender("halves.frag -o nowhere/a.mp4").standardError,
                         "nowhere/a.mp4: error: cannot write");
    }
};

LAMPWORK_SUITE(ExportCommandTest)

} // namespace
} // namespace lampwork::test

#include "ExportCommandTest.moc"
