#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

using debugger::ValueRole;

class ProbeTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    debugger::Trace traceFragment(const QByteArray& text)
    {
        return ProbeFixture(createFragmentJob(m_scratch, text)).probePixel({5, 6}).trace;
    }

    /// Three full-screen triangles, at depths 0.5, -0.5 and 0.
    RenderJob createLayeredJob(const QByteArray& fragment, const QByteArray& extraKeys = {})
    {
        m_scratch.writeFile("layers.vert",
                            "#version 330 core\nin vec4 position; out float depth; flat out int corner;\n"
                            "void main() { gl_Position = position; depth = position.z; corner = gl_VertexID; }");
        m_scratch.writeFile("layers.frag",
                            "#version 330 core\nin float depth; flat in int corner; out vec4 color;\n" + fragment);
        return createJob({m_scratch.writeFile("layers.lamp", R"({"format": 1,)" + extraKeys + R"(
            "stages": {"vertex": {"file": "layers.vert"}, "fragment": {"file": "layers.frag"}},
            "mesh": {"points": [[-1,-1,0.5],[3,-1,0.5],[-1,3,0.5], [-1,-1,-0.5],[3,-1,-0.5],[-1,3,-0.5],
                                [-1,-1,0],[3,-1,0],[-1,3,0]]}})")});
    }

private slots:
    void recordsEveryTypeExactly()
    {
        const debugger::Trace trace = traceFragment(R"(uniform float gain = 2.5;
            void main() {
                int big = 2147483647 - int(gl_FragCoord.x); ivec2 minus = ivec2(-7, -big);
                uint top = 4000000000u + uint(gl_FragCoord.y);
                bvec2 flags = bvec2(gain > 1.0, false);
                mat2 turn = mat2(1, 2, 3, 4) * gain;
                color = vec4(gain, -gain, 1e-30, 1e30);
            })");
        QCOMPARE(formatTraceValues(trace, {ValueRole::Uniform, ValueRole::Input, ValueRole::Variable}),
                 QStringList({"2 gain = 2.5", "4 gl_FragCoord = (5.5, 9.5, 0.5, 1)", "4 big = 2147483642",
                              "4 minus = (-7, -2147483642)", "5 top = 4000000009", "6 flags = (true, false)",
                              "7 turn = [(2.5, 5), (7.5, 10)]", "8 color = (2.5, -2.5, 1e-30, 1e+30)"}));
        QCOMPARE(trace.result, glm::vec4(2.5, -2.5, 1e-30F, 1e30F));
    }

    void tracesCallsLoopsAndOutParameters()
    {
        const debugger::Trace trace = traceFragment(R"(
            float twice(float x, out float rest) { rest = x - 1.0; return 2.0 * x; }
            void main() {
                float sum = 0.0, left;
                for (int i = 1; i < 3; i++)
                    sum += twice(float(i), left);
                color = vec4(twice(sum, left));
            })");
        QCOMPARE(formatTraceValues(trace, {ValueRole::Variable, ValueRole::Parameter, ValueRole::Result}),
                 QStringList({"5 sum = 0", "6 i = 1 [iteration 1]", "3 x = 1 [iteration 1 › twice()]",
                              "3 rest = 0 [iteration 1 › twice()]", "3 return = 2 [iteration 1 › twice()]",
                              "7 left = 0 [iteration 1]", "7 sum = 2 [iteration 1]", "6 i = 2 [iteration 2]",
                              "3 x = 2 [iteration 2 › twice()]", "3 rest = 1 [iteration 2 › twice()]",
                              "3 return = 4 [iteration 2 › twice()]", "7 left = 1 [iteration 2]",
                              "7 sum = 6 [iteration 2]", "3 x = 6 [twice()]", "3 rest = 5 [twice()]",
                              "3 return = 12 [twice()]", "8 left = 5", "8 color = (12, 12, 12, 12)"}));
    }

    void namesStructMembersAndArrayElements()
    {
        const debugger::Trace trace = traceFragment(R"(struct Lamp { vec2 at; float power[2]; };
            float early = 3.0;
            void main() {
                const int count = 2;
                Lamp lamps[count];
                int k = 0;
                lamps[k + 1] = Lamp(vec2(1, 2), float[](early, 4.0));
                lamps[1].at.y = 5.0;
                lamps[1].power[k++] = 6.0;
                { vec2 k = vec2(7); (k).x++; }
                color = vec4(k);
            })");
        QCOMPARE(formatTraceValues(trace),
                 QStringList({"3 early = 3", "5 count = 2", "7 k = 0", "8 lamps[1].at = (1, 2)",
                              "8 lamps[1].power = [3, 4]", "9 lamps[1].at = (1, 5)", "10 k = 1",
                              "10 lamps[1].power = [6, 4]", "11 k = (7, 7)", "11 k = (8, 7)",
                              "12 color = (1, 1, 1, 1)"}));
    }

    void reportsUnexecutedLines()
    {
        const debugger::Trace trace = traceFragment(R"(float unused() {
                return 1.0;
            }
            void main() {
                color = vec4(0);
                if (gl_FragCoord.x > 8.0) {
                    color.r = unused();
                } else {
                    color.g = 1.0;
                }
                switch (int(gl_FragCoord.x)) {
                case 4: color.b = 0.5; break;
                case 5: color.b = 1.0;
                }
                if (color.g > 0.0) return;
                color.a = 1.0;
            })");
        QList<int> lines;
        for (const Location& line : trace.unexecutedLines)
            lines.append(line.line);
        QCOMPARE(lines, QList({2, 3, 4, 8, 13, 17}));
        QCOMPARE(formatTraceValues(trace, {ValueRole::Condition}), QStringList({"7 if = false", "16 if = true"}));
    }

    void tracesIncludesAndMacros()
    {
        const QString include = m_scratch.writeFile(
            "half.glsl", "#define HALVE(v) (v) *= 0.5\nfloat halved(float x) {\nHALVE(x);\nreturn x; }");
        const debugger::Trace trace =
            traceFragment("\n#include \"half.glsl\"\nvoid main() { color = vec4(halved(3.0)); }");
        QCOMPARE(formatTraceValues(trace).first(), "3 x = 1.5 [halved()]");
        QCOMPARE(trace.findLastValue("x")->location.file, include);
    }

    void tracesShadertoyAndWebGlDialects()
    {
        const auto traceSource = [&](const QByteArray& text) {
            return formatTraceValues(ProbeFixture(createJob({m_scratch.writeFile("old.frag", text)}, {16, 16}))
                                         .probePixel({4, 0})
                                         .trace);
        };
        QCOMPARE(
            traceSource(
                "void mainImage(out vec4 c, in vec2 p) {\nvec2 uv = (p - 0.5) / iResolution.xy;\nc = uv.xxxx; }"),
            QStringList({"2 uv = (0.25, 0.9375)", "3 c = (0.25, 0.25, 0.25, 0.25)"}));
        QCOMPARE(traceSource("precision mediump float;\nvoid main() { gl_FragColor = vec4(2.0); }"),
                 QStringList("2 gl_FragColor = (2, 2, 2, 2)"));
    }

    void keepsLastValuesPastStepLimit()
    {
        const debugger::Trace trace = traceFragment(R"(uniform int turns = 5000; void main() {
                float sum = 0.0;
                for (int i = 0; i < turns; i++) {
                    sum += 1.0;
                    float late = 1.0 / (sum - 4500.0);
                    color.a = max(color.a, late);
                }
                color.rgb = vec3(sum);
            })");
        QVERIFY(trace.isTruncated());
        QVERIFY(formatTraceValues(trace).contains("5 sum = 1000 [iteration 1000]"));
        QVERIFY(trace.findLastValue("sum")->isPastLimit);
        QCOMPARE(getLastValue(trace, "sum").x, 5000);
        QCOMPARE(trace.result.r, 5000);
        QVERIFY(trace.unexecutedLines.empty());
        QCOMPARE(trace.nonFiniteOrigin.value_or(debugger::TraceValue{}).location.line, 6);
    }

    void reproducesDerivativesAndInputBits()
    {
        // The alpha channel exposes an error in the least significant bit of an input.
        m_scratch.writeFile("d.frag", R"(#version 400 core
            in vec2 texCoord; in vec3 surfaceNormal; uniform sampler2D diffuseMap; out vec4 color;
            void main() {
                color = vec4(dFdx(texCoord.x * texCoord.y) * 50.0, fwidth(surfaceNormal.z), texture(diffuseMap, texCoord * 9.0).r,
                             float(floatBitsToUint(texCoord.x) & 255u));
            })");
        ProbeFixture fixture(createJob({"lesson:blinn-phong", m_scratch.getPath("d.frag")}));
        const std::vector<glm::vec4> pixels = fixture.renderFloatPixels();
        int coveredCount = 0;
        for (int i = 0; i < std::ssize(pixels); i += 7) {
            const debugger::ProbeResult result = fixture.probePixel({i % 64, i / 64});
            const glm::vec4 expected =
                result.hit ? result.trace.result : fixture.job.project.preset.backgroundColor;
            QVERIFY2(glm::distance(pixels[i], expected) < 1e-4, qPrintable(QString::number(i)));
            coveredCount += result.hit.has_value();
        }
        QVERIFY(coveredCount > 50);
    }

    void probesTheFrontMostSurface_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<double>("depth");
        QTest::newRow("nearest") << QByteArray() << -0.5;
        QTest::newRow("nearest is discarded") << QByteArray("if (depth < -0.1) discard;") << 0.0;
        QTest::newRow("depth is written") << QByteArray("gl_FragDepth = 0.5 - depth * 0.5;") << 0.5;
        QTest::newRow("primitives are numbered") << QByteArray("if (gl_PrimitiveID == 1) discard;") << 0.0;
    }

    void probesTheFrontMostSurface()
    {
        QFETCH(QByteArray, code);
        QFETCH(double, depth);
        const debugger::Trace trace =
            ProbeFixture(createLayeredJob("void main() { color = vec4(corner);" + code + '}'))
                .probePixel({9, 9})
                .trace;
        QCOMPARE(getLastValue(trace, "depth").x, depth);
        QCOMPARE(trace.result.r, depth > 0 ? 2 : depth < 0 ? 5 : 8);
    }

    void returnsNoHitForUncoveredPixel()
    {
        QVERIFY(
            !ProbeFixture(createLayeredJob("void main() { color = vec4(1); discard; }")).probePixel({9, 9}).hit);
        ProbeFixture fixture(createJob({"lesson:blinn-phong"}));
        for (const glm::ivec2& pixel : {glm::ivec2(0, 0), glm::ivec2(-1, 20), glm::ivec2(32, 48)})
            QVERIFY(!fixture.probePixel(pixel).hit);
    }

    void readsBlocksAndSkipsUnconnectedInputs()
    {
        const QString vertex = m_scratch.writeFile("b.vert", R"(#version 330 core
            in vec4 position; out Named { mat2 m; flat uint n; } sent; out Bare { float list[2]; };
            invariant gl_Position;
            void main() { gl_Position = vec4(position.xy, 0, 1); sent.m = mat2(1, 2, 3, 4); sent.n = 70000u; list = float[](5.0, 6.0); })");
        const QString fragment = m_scratch.writeFile("b.frag", R"(#version 330 core
            in Named { mat2 m; flat uint n; } got; in Bare { float list[2]; }; in vec3 unfed;
            out vec3 color; void main() { color = vec3(got.m[1][0], got.n, list[1]); })");
        ProbeFixture fixture(createJob({vertex, fragment}));
        const debugger::Trace trace = fixture.probePixel({32, 24}).trace;
        QCOMPARE(formatTraceValues(trace, {ValueRole::Input}),
                 QStringList({"2 got.m = [(1, 2), (3, 4)]", "2 got.n = 70000", "2 list = [5, 6]"}));
        QVERIFY(glm::distance(trace.result, glm::vec4(3, 70000, 6, 1)) < 1e-5);
        QCOMPARE(formatTraceValues(fixture.probeVertex(0).trace, {ValueRole::Output}).first(3),
                 QStringList({"2 sent.m = [(1, 2), (3, 4)]", "2 sent.n = 70000", "2 list = [5, 6]"}));
    }

    void probesSelectedDrawCall()
    {
        ProbeFixture fixture(createJob({m_scratch.writeFile("two.lamp", R"({"format": 1, "draws": [
            {"target": "first", "stages": {"fragment": {"source": "out vec4 c; void main() { c = gl_FragCoord * 10.0; }"}}},
            {"stages": {"fragment": {"source": "uniform sampler2D first; out vec4 c; void main() { c = texelFetch(first, ivec2(1), 0); }"}}}]})")}));
        QCOMPARE(fixture.probePixel({3, 3}).drawIndex, 1);
        QCOMPARE(fixture.probePixel({3, 3}).trace.result.x, 15);
        QCOMPARE(fixture.probePixel({3, 3}, 0).trace.result.x, 35);
    }

    void picksAndProbesAVertex()
    {
        ProbeFixture fixture(createLayeredJob("void main() { color = vec4(depth); }"));
        const DrawId drawId = fixture.job.project.preset.draws[0].id();
        QCOMPARE(fixture.pickPath({2, 45}),
                 debugger::PipelinePath({.drawId = drawId, .inputPrimitive = 1, .corner = 0}));
        QCOMPARE(formatTraceValues(fixture.probeVertex(4).trace, {ValueRole::Input, ValueRole::Output}),
                 QStringList({"2 position = (3, -1, -0.5, 1)", "3 gl_VertexID = 4", "2 depth = -0.5",
                              "2 corner = 4", "3 gl_Position = (3, -1, -0.5, 1)"}));
        QVERIFY_CONTAINS(
            fixture.prober.probeVertex(fixture.session, debugger::VertexLocation{drawId, 9}).error().message,
            "indices are 0 to 8");
    }

    void tracesStageLargerThanPipeBuffer()
    {
        const QByteArray name(1000, 'n');
        QByteArray text = "void main() { float " + name + " = 0.0;";
        text += QByteArray(name + " += 1.0;").repeated(200) + "color = vec4(" + name + "); }";
        QCOMPARE(traceFragment(text).result.r, 200);
    }

    void reportsUnsupportedLine()
    {
        const QString fragment = m_scratch.writeFile(
            "i.frag", "#version 400 core\nin vec2 texCoord; out vec4 color;\n"
                      "void main() {\ncolor = interpolateAtOffset(texCoord, vec2(0.2)).xyxy; }");
        ProbeFixture fixture(createJob({"lesson:decal", fragment}));
        const auto found = fixture.prober.probePixel(fixture.session, debugger::PixelLocation{{32, 24}});
        QVERIFY(!found);
        QCOMPARE(found.error().location.line, 4);
        QVERIFY_RENDERED(getEngine().renderFrame(fixture.job));
    }
};

LAMPWORK_SUITE(ProbeTest)

} // namespace lampwork::test

#include "ProbeTest.moc"
