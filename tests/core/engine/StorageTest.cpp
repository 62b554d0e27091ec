#include "tests/core/engine/DrawPresets.h"

namespace lampwork::test {

class StorageTest : public QObject {
    Q_OBJECT

    static constexpr auto counterBlock = "layout(std430, binding = 3) buffer Counter { uint count; };";
    static constexpr auto counterBuffer = "'buffers': {'Counter': {'size': 4}},";

    TestDirectory m_scratch;

    static QByteArray formatComputeDraw(const QByteArray& keys, const QByteArray& declarations,
                                        const QByteArray& body)
    {
        return formatDraw(keys,
                          {formatStage("compute", declarations +
                                                      "\nlayout(local_size_x = 5, local_size_y = 7) in;\n"
                                                      "void main() { ivec2 p = ivec2(gl_GlobalInvocationID); " +
                                                      body + " }")});
    }

    /// Displays `count / divisor` as red, and the remainder as green.
    static QByteArray formatCounterDisplay(int divisor)
    {
        return formatColorDraw("", counterBlock + ("const uint n = " + QByteArray::number(divisor) + "u;"),
                               "vec4(count / n, count % n, 0, 255) / 255.0");
    }

private slots:
    void defaultDispatchCoversImageThatLaterDrawSamples()
    {
        const FrameResult result = renderFrames(createDrawsJob(
            m_scratch,
            {formatComputeDraw("", "layout(rgba8) writeonly uniform image2D canvas;",
                               "imageStore(canvas, p, vec4(p, 0, 255) / 255.0);"),
             formatColorDraw("", "uniform sampler2D canvas;", "texelFetch(canvas, ivec2(gl_FragCoord), 0)")}));
        QCOMPARE(formatPixel(result, 0.99, 0.99), "63 47 0");
        QCOMPARE(formatPixel(result, -0.99, -0.99), "0 0 0");
        QVERIFY(!result.isAnimated);
    }

    void loneComputeShaderDisplaysItsImage()
    {
        const FrameResult result = renderFrames(createDrawsJob(
            m_scratch, {formatComputeDraw("'dispatch': [6, 99],", "writeonly uniform image2D canvas;",
                                          "imageStore(canvas, p, vec4(1));")}));
        QCOMPARE(formatPixel(result, -0.5), "255 255 255");
        QCOMPARE(formatPixel(result, 0.5), "0 0 0");
    }

    void imageKeepsItsContentBetweenFrames()
    {
        const RenderJob job = createDrawsJob(
            m_scratch, {formatComputeDraw("'target': {'name': 'sum', 'size': [9, 9]},",
                                          "layout(r32ui) uniform uimage2D sum;", "imageAtomicAdd(sum, p, 2u);")});
        const FrameResult result = renderFrames(job, 5);
        QCOMPARE(formatPixel(result), "10 10 10");
        QVERIFY(result.isAnimated);
    }

    void computeShaderModifiesEarlierRenderTarget()
    {
        const RenderJob job =
            createDrawsJob(m_scratch, {formatColorDraw("'target': 'scene',", "", "vec4(0.2, 0.4, 0, 1)"),
                                       formatComputeDraw("", "layout(rgba16f) uniform image2D scene;",
                                                         "imageStore(scene, p, imageLoad(scene, p).grba);")});
        const FrameResult result = renderFrames(job, 2);
        QCOMPARE(formatPixel(result), "102 51 0");
        QVERIFY(!result.isAnimated);
    }

    void counterIncreasesOncePerFrame_data()
    {
        QTest::addColumn<QByteArray>("writer");
        QTest::addColumn<int>("countPerFrame");
        // A loop of this length makes the frame render in strips.
        const QByteArray slowColor =
            "float f() { float x = 0.0; for (int i = 0; i < 100; ++i) x = sin(x + gl_FragCoord.x); return x; }";
        QTest::newRow("compute") << formatComputeDraw("'dispatch': [2, 1, 3],", counterBlock,
                                                      "atomicAdd(count, 1u);")
                                 << 5 * 7 * 6;
        QTest::newRow("fragment in strips")
            << formatColorDraw("", counterBlock + slowColor, "vec4(f(), atomicAdd(count, 1u), 0, 1)") << 64 * 48;
        QTest::newRow("six cube faces")
            << formatColorDraw("'target': {'name': 't', 'kind': 'cube', 'size': [4, 4]},", counterBlock,
                               "vec4(atomicAdd(count, 1u))")
            << 6 * 4 * 4;
        QTest::newRow("vertex in strips")
            << formatDraw(
                   "'topology': 'points', 'mesh': {'points': [[0, 0], [0.5, 0]]},",
                   {formatStage(
                        "vertex",
                        counterBlock +
                            QByteArray(
                                "in vec4 position; void main() { atomicAdd(count, 1u); gl_Position = position; }")),
                    formatStage("fragment", slowColor + "out vec4 c; void main() { c = vec4(f()); }")})
            << 2;
    }

    void counterIncreasesOncePerFrame()
    {
        QFETCH(QByteArray, writer);
        QFETCH(int, countPerFrame);
        RenderJob job = createDrawsJob(m_scratch, {writer, formatCounterDisplay(countPerFrame)}, counterBuffer);
        for (int frameCount = 1; frameCount <= 4; ++frameCount) {
            // The window renders a frame again after an edit, or to multisample it.
            job.selectedDrawIndex = frameCount % 2;
            getStageText(job, Stage::Fragment, 1)
                .replace("void main", "void unused" + QByteArray::number(frameCount) + "() {} void main");
            getEngine().renderFrame(job);
            job.selectedDrawIndex = 1 - job.selectedDrawIndex;
            const FrameResult result = getEngine().renderFrame(job);
            QCOMPARE(formatPixel(result), QString("%1 0 0").arg(frameCount));
            job.previousTargets = result.targets;
        }
        QCOMPARE(formatPixel(renderFrames(job)), "1 0 0");
    }

    void hiddenFragmentWritesDespiteLoopCheck()
    {
        const QByteArray hiddenDraw = formatDraw(
            "'mesh': {'points': [[-9, -9, 0.5], [9, 0, 0.5], [0, 9, 0.5]]},",
            {formatStage("vertex", "in vec4 position; void main() { gl_Position = position; }"),
             formatStage("fragment",
                         counterBlock + QByteArray("out vec4 c; void main() { c = vec4(0);"
                                                   "while (c.x < gl_FragCoord.x) c.x += 9.0; count = 7u; }"))});
        const FrameResult result = renderFrames(
            createDrawsJob(m_scratch,
                           {formatPointsDraw("", "[-9, -9], [9, 0], [0, 9]", "vec4(1)"), hiddenDraw,
                            formatColorDraw("'depth': 'off',", counterBlock, "vec4(count, 0, 0, 255) / 255.0")},
                           counterBuffer));
        QCOMPARE(formatCenterPixel(result), "7 0 0");
    }

    void readerBeforeWriterSeesPreviousFrame()
    {
        const RenderJob job = createDrawsJob(
            m_scratch, {formatCounterDisplay(35), formatComputeDraw("", counterBlock, "atomicAdd(count, 1u);")},
            counterBuffer);
        QCOMPARE(formatPixel(renderFrames(job, 3)), "2 0 0");
    }

    void blocksWithEqualBindingsGetTheirOwnBuffers()
    {
        const QByteArray blocks =
            "buffer First { float first; }; layout(std430) buffer Second { float second[]; };";
        const RenderJob job =
            createDrawsJob(m_scratch,
                           {formatComputeDraw("", blocks, "first = 0.2; second[9] = 0.4;"),
                            formatColorDraw("", blocks, "vec4(first, second[9], second.length() / 255.0, 1)")},
                           "'buffers': {'First': {}, 'Second': {'size': 40}},");
        QCOMPARE(formatPixel(renderFrames(job)), "51 102 10");
    }

    void reportsUnattachedStorage_data()
    {
        QTest::addColumn<QByteArray>("draws");
        QTest::addColumn<QString>("message");
        const auto addRow = [](const QByteArray& draws, const char* message) {
            QTest::newRow(message) << draws << QString(message);
        };
        const QByteArray white = ',' + formatColorDraw("", "", "vec4(1)");
        addRow(formatComputeDraw("", "buffer Other { int n; };", "++n;"),
               ":2:8: warning: the storage block Other has no buffer");
        addRow(formatComputeDraw("", "buffer Counter { mat4 m; };", "m = mat4(1);"),
               ":2:8: error: the buffer Counter has 4 bytes, but this storage block needs 64");
        addRow(formatCounterDisplay(1), "no draw call writes the buffer Counter");
        addRow(white.mid(1), "no shader declares a storage block named Counter");
        addRow(formatColorDraw("", "layout(r32f) uniform image2D i;", "imageLoad(i, ivec2(0))"),
               ":2:30: warning: the image i is unbound");
        addRow(formatComputeDraw("", "writeonly uniform image3D i;", "imageStore(i, p.xyy, vec4(1));"),
               "must be 2D or a cube, not image3D");
        addRow(formatComputeDraw("", "writeonly uniform image2D i;", "imageStore(i, p, vec4(1));") + white,
               "no sampler or image reads i");
        addRow(formatComputeDraw("'target': 't',", "", ""), "has no image named t");
        addRow(formatComputeDraw("'target': {'name': 'i', 'format': 'r8'},", "layout(r32f) uniform image2D i;",
                                 "imageStore(i, p, vec4(1));"),
               "declared as r32f, but the render target i has the format r8");
    }

    void reportsUnattachedStorage()
    {
        QFETCH(QByteArray, draws);
        QFETCH(QString, message);
        QVERIFY_CONTAINS(formatPixel(renderFrames(createDrawsJob(m_scratch, {draws}, counterBuffer))), message);
    }
};

LAMPWORK_SUITE(StorageTest)

} // namespace lampwork::test

#include "StorageTest.moc"
