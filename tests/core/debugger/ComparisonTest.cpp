#include "core/debugger/comparison/Comparison.h"
#include "core/assets/image/ImageComparison.h"
#include "core/debugger/comparison/LineDiff.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

#include <random>

namespace lampwork::test {

using debugger::DiffSide;
using debugger::SharedState;

class ComparisonTest : public QObject {
    Q_OBJECT

    static ImageDifference renderDifference(const RenderJob& job, const Project& projectB, SharedState sharedState)
    {
        const FrameResult frameResult = getEngine().renderFrame(job);
        return computeImageDifference(
            frameResult.image,
            getEngine().renderFrame(debugger::createComparisonJob(job, frameResult, projectB, sharedState)).image);
    }

private slots:
    void sharesCameraAndLights()
    {
        RenderJob job = createJob({"lesson:blinn-phong"});
        const Project snapshot = job.project;
        job.project.view.camera = {.yaw = 100};
        job.project.preset.lights.point = {.color = {0, 1, 0}};
        QCOMPARE(renderDifference(job, snapshot, SharedState::ViewOnly).maxDifference, 0);
        job.project.preset.uniforms.overrides["constantColor"] = {0.5};
        QVERIFY(renderDifference(job, snapshot, SharedState::ViewOnly).maxDifference > 30);
        QCOMPARE(renderDifference(job, snapshot, SharedState::Everything).maxDifference, 0);
    }

    void isolatesCodeDifferencesBetweenLessons()
    {
        const auto compareLessons = [](const QString& lessonA, const QString& lessonB) {
            return renderDifference(createJob({"lesson:" + lessonA}, {200, 150}),
                                    createJob({"lesson:" + lessonB}).project, SharedState::Everything);
        };
        QVERIFY(compareLessons("blinn-phong-interpolated", "blinn-phong-view-space").maxDifference <= 1);
        const ImageDifference shadingDifference = compareLessons("gouraud", "blinn-phong");
        QVERIFY(shadingDifference.maxDifference > 50);
        QVERIFY(shadingDifference.meanDifference < 3);
    }

    void computesMaxAndMeanDifference()
    {
        QImage imageA(2, 2, QImage::Format_RGB32);
        imageA.fill(qRgb(100, 100, 100));
        QImage imageB = imageA;
        imageB.setPixel(1, 0, qRgb(120, 96, 100));
        const ImageDifference difference = computeImageDifference(imageA, imageB);
        QCOMPARE(difference.maxDifference, 20);
        QCOMPARE(difference.meanDifference, 2.0);
        QCOMPARE(difference.image.pixel(1, 0), qRgb(255, 51, 0));
        QCOMPARE(difference.image.pixel(0, 0), qRgb(0, 0, 0));
    }

    void diffPreservesTextsAndIsMinimal()
    {
        std::mt19937 random(5);
        for (int iteration = 0; iteration < 300; ++iteration) {
            std::array<QByteArray, 2> texts;
            for (QByteArray& text : texts)
                for (auto lineCount = random() % 9; lineCount > 0; --lineCount)
                    text += QByteArray::number(int(random() % 3)) + '\n';
            std::array<std::array<int, 10>, 10> lcsLengths{};
            for (int a = 0; a < texts[0].size() / 2; ++a)
                for (int b = 0; b < texts[1].size() / 2; ++b)
                    lcsLengths[a + 1][b + 1] = texts[0][a * 2] == texts[1][b * 2]
                                                   ? lcsLengths[a][b] + 1
                                                   : std::max(lcsLengths[a][b + 1], lcsLengths[a + 1][b]);

            const std::vector<debugger::DiffLine> lines = debugger::computeLineDiff(texts[0], texts[1]);
            std::array<QByteArray, 2> reconstructedTexts;
            for (const debugger::DiffLine& line : lines) {
                reconstructedTexts[0] += line.side == DiffSide::OnlyB ? QByteArray() : line.text.toUtf8() + '\n';
                reconstructedTexts[1] += line.side == DiffSide::OnlyA ? QByteArray() : line.text.toUtf8() + '\n';
            }
            QVERIFY(reconstructedTexts == texts);
            QCOMPARE(std::ranges::count(lines, DiffSide::Both, &debugger::DiffLine::side),
                     lcsLengths[texts[0].size() / 2][texts[1].size() / 2]);
        }
    }

    void numbersDiffLinesAndListsRemovalsFirst()
    {
        using enum DiffSide;
        using Lines = std::vector<debugger::DiffLine>;
        QVERIFY(debugger::computeLineDiff("a\nb\nc", "x\na\ny\nc") ==
                Lines({{OnlyB, 1, "x"}, {Both, 1, "a"}, {OnlyA, 2, "b"}, {OnlyB, 3, "y"}, {Both, 3, "c"}}));
        QVERIFY(debugger::computeLineDiff("x\na\ny\nc", "a\nb\nc") ==
                Lines({{OnlyA, 1, "x"}, {Both, 2, "a"}, {OnlyA, 3, "y"}, {OnlyB, 2, "b"}, {Both, 4, "c"}}));
    }

    void boundsDiffSearch_data()
    {
        QTest::addColumn<int>("changeInterval");
        QTest::addColumn<int>("expectedCommonCount");
        QTest::newRow("2,000 edits") << 20 << 19'000;
        QTest::newRow("20,000 edits") << 2 << 0;
    }

    void boundsDiffSearch()
    {
        QFETCH(int, changeInterval);
        QFETCH(int, expectedCommonCount);
        constexpr int lineCount = 20'000;
        QByteArray textA;
        QByteArray textB;
        for (int i = 0; i < lineCount; ++i) {
            textA += QByteArray::number(i) + '\n';
            textB += QByteArray::number(i) + (i % changeInterval == 0 ? "!\n" : "\n");
        }
        const std::vector<debugger::DiffLine> lines = debugger::computeLineDiff(textA, textB);
        QCOMPARE(std::ranges::count(lines, DiffSide::Both, &debugger::DiffLine::side), expectedCommonCount);
        QCOMPARE(std::ssize(lines), 2 * lineCount - expectedCommonCount);
    }
};

LAMPWORK_SUITE(ComparisonTest)

} // namespace lampwork::test

#include "ComparisonTest.moc"
