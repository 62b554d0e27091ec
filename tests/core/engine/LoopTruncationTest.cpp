#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// llvmpipe terminates all loops after 65,535 iterations. Each frame must either be correct or report an error.
class LoopTruncationTest : public QObject {
    Q_OBJECT

    /// Renders green where `body`, which starts on line 6, sets `isRight`, and red elsewhere.
    static FrameResult renderBody(const QByteArray& body, glm::ivec2 size = {16, 8},
                                  const QByteArray& functions = {})
    {
        const TestDirectory scratch;
        return renderFiles(
            scratch,
            {{"a.frag", "#version 330 core\nuniform int one = 1; const int N = 4; out vec4 color;\n" + functions +
                            "\nvoid main() {\nbool isRight = false; int sum = 0;\n" + body +
                            "\ncolor = vec4(!isRight, isRight, 0, 1);\n}\n"}},
            size);
    }

    static bool isAllGreen(const QImage& image)
    {
        QImage green(image.size(), image.format());
        green.fill(QColor(0, 255, 0));
        return !image.isNull() && computeMaxDifference(image, green) == 0;
    }

private slots:
    void reportsTruncationAtLoop_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("width");
        const auto addRow = [](const char* name, const QByteArray& body, int width = 16) {
            QTest::newRow(name) << body << width;
        };
        addRow("shadowed bound",
               "int a = 0, N = 100000 * one; for (int i = 0; i < N; ++i) ++sum; isRight = sum == N;");
        addRow("right of x = 3000",
               "int n = gl_FragCoord.x > 3000.0 ? 100000 : 10; for (int i = 0; i < n; ++i) sum += one; isRight = "
               "sum == n;",
               4000);
        addRow("one pixel of a wide image",
               "int n = int(gl_FragCoord.x) == 2999 ? 100000 : 10; for (int i = 0; i < n; ++i) sum += one; isRight "
               "= sum == n;",
               4100);
        addRow("discard after it",
               "for (int i = 0; i < 100000; ++i) sum += one; if (sum < 100000) discard; isRight = true;");
        addRow("return after it",
               "for (int i = 0; i < 100000; ++i) sum += one; if (sum < 100000) return; isRight = true;");
        addRow("do", "do sum += one; while (sum < 100000); isRight = sum == 100000;");
        addRow("out argument", "for (int i = 0; i < 3; ++i) if (++sum < 100000) reset(i); isRight = sum > 100000;");
        addRow("switch in a loop", "for (int i = 0; i < 40000; ++i) switch (i % 2 * one) { case 0: ++sum; break; "
                                   "default: sum += 3; } isRight = sum == 80000;");
        addRow("four branches in one group of pixels",
               "int k = int(gl_FragCoord.x) % 4;" +
                   QByteArray("if (k-- == 0) for (int i = 0; i < 20000; ++i) sum += one;").repeated(4) +
                   "isRight = sum == 20000;");
    }

    void reportsTruncationAtLoop()
    {
        QFETCH(QByteArray, body);
        QFETCH(int, width);
        const FrameResult result = renderBody(body, {width, 4}, "void reset(out int i) { i = 0; }");
        // Whether the driver truncates some of these depends on what it optimizes.
        if (isAllGreen(result.image))
            return;
        QVERIFY(result.image.isNull());
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "a.frag:6:");
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "iterations for all its loops");
    }

    void countsLoopsInAnOverloadThatIsDefinedLater()
    {
        const FrameResult result = renderBody(
            "isRight = count(1.0) == 90000;", {16, 8},
            "int count(vec2 v);"
            "int count(float a) { int s = 0; for (int i = 0; i < 300; i++) s += count(vec2(a, s)); return s; }"
            "int count(vec2 v) { int s = 0; for (int j = 0; j < 300; j++) s += v.y >= 0.0 ? one : 0; return s; }");
        QVERIFY(result.image.isNull());
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "a.frag:3:");
    }

    void exclusiveBranchesAreCountedOnce_data()
    {
        QTest::addColumn<QByteArray>("selector");
        QTest::newRow("uniform") << QByteArray("one + 1");
        QTest::newRow("by column") << QByteArray("int(gl_FragCoord.x) / 8");
    }

    void exclusiveBranchesAreCountedOnce()
    {
        QFETCH(QByteArray, selector);
        QByteArray body = "int k = " + selector + ';';
        for (const char* branch : {"if (k == 0)", "else if (k == 1)", "else if (k == 2)", "else"})
            body += branch + QByteArray(" { for (int i = 0; i < 20000; ++i) sum += one + k; }");
        const FrameResult result = renderBody(body + "isRight = sum == 20000 * (1 + k);", {32, 4});
        QVERIFY_RENDERED(result);
        QVERIFY(isAllGreen(result.image));
    }

    /// The driver unrolls some of these short loops and not others, depending on the size of their bodies.
    void rayMarcherRendersCorrectlyOrFails()
    {
        int errorCount = 0;
        int imageCount = 0;
        for (const auto& [stepCount, shadowStepCount, octaveCount] :
             {std::tuple(64, 4, 4), {128, 6, 5}, {256, 8, 8}, {512, 8, 6}, {400, 16, 8}}) {
            const QString functions =
                QString("int noiseCount = 0;"
                        "float hash(vec3 p) { p = fract(p * 0.31 + 0.1) * 17.0; return fract(p.x * p.y * p.z * "
                        "(p.x + p.y + p.z)); }"
                        "float noise(vec3 p) { vec3 i = floor(p), f = smoothstep(0.0, 1.0, fract(p)); vec2 e = "
                        "vec2(0, 1); ++noiseCount;"
                        "    vec4 a = vec4(hash(i), hash(i + e.yxx), hash(i + e.xyx), hash(i + e.yyx));"
                        "    vec4 b = vec4(hash(i + e.xxy), hash(i + e.yxy), hash(i + e.xyy), hash(i + e.yyy));"
                        "    a = mix(a, b, f.z); return mix(mix(a.x, a.y, f.x), mix(a.z, a.w, f.x), f.y); }"
                        "float density(vec3 p) { float s = 0.0; for (int i = 0; i < %1; ++i) { s += noise(p); p *= "
                        "2.02; } return s; }")
                    .arg(octaveCount);
            const QString body = QString("float light = 0.0; for (int m = 0; m < 4; ++m) for (int i = 0; i < %1; "
                                         "++i) for (int j = 0; j < %2; ++j)"
                                         "    light += density(vec3(gl_FragCoord.xy + float(m), i + j) * 0.05);"
                                         "isRight = light >= 0.0 && noiseCount == %3;")
                                     .arg(stepCount)
                                     .arg(shadowStepCount)
                                     .arg(4 * stepCount * shadowStepCount * octaveCount);
            const FrameResult result = renderBody(body.toUtf8(), {4, 2}, functions.toUtf8());
            QVERIFY2(hasErrors(result.diagnostics) ? result.image.isNull() : isAllGreen(result.image),
                     qPrintable(body));
            if (hasErrors(result.diagnostics))
                QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "a.frag:6:");
            ++(hasErrors(result.diagnostics) ? errorCount : imageCount);
        }
        QVERIFY(errorCount > 0 && imageCount > 0);
    }

    void detectsResolutionDependentVertexLoop()
    {
        const TestDirectory scratch;
        const QByteArray vertex =
            "#version 330 core\nuniform vec2 resolution; out float sum;\nvoid main() { sum = 0.0;\n"
            "for (int i = 0; i < int(resolution.x) * 100; ++i) sum += 1.0;\n"
            "gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 % 2 * 4 - 1, 0, 1); }";
        const QByteArray fragment =
            "#version 330 core\nin float sum; out vec4 color; void main() { color = vec4(sum); }";
        QVERIFY_RENDERED(renderFiles(scratch, {{"a.vert", vertex}, {"a.frag", fragment}}, {100, 2}));
        const FrameResult result = renderFiles(scratch, {{"a.vert", vertex}, {"a.frag", fragment}}, {1000, 2});
        QVERIFY(result.image.isNull());
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "a.vert:4:1: error: this loop");
    }

    void checksTessControlShaderWithBarrier()
    {
        RenderJob job = createJob({"lesson:tess-triangle"});
        QByteArray& text = getStageText(job, Stage::TessControl);
        const qsizetype offset = text.indexOf('{', text.indexOf("void main")) + 1;
        const qsizetype line = text.first(offset).count('\n') + 1;
        text.insert(offset, "float s = 0.0; for (int i = 0; i < 100000 + gl_PrimitiveID; ++i) s += 1.0; barrier(); "
                            "if (s < 0.5) return;");
        QVERIFY_CONTAINS(formatDiagnostics(getEngine().renderFrame(job).diagnostics), QString(":%1:").arg(line));
        text.replace("100000", "1000");
        QVERIFY_RENDERED(getEngine().renderFrame(job));
    }
};

LAMPWORK_SUITE(LoopTruncationTest)

} // namespace lampwork::test

#include "LoopTruncationTest.moc"
