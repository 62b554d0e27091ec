#include "core/debugger/undefined/UndefinedBehavior.h"
#include "core/debugger/undefined/ProbeFindings.h"
#include "tests/core/debugger/MarkedShaders.h"
#include "tests/core/debugger/RandomShaderGenerator.h"
#include "tests/support/ShaderGenerator.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

namespace lampwork::test {

class UndefinedBehaviorTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void addRow(const char* name, const QString& text, const QString& expected = {})
    {
        QTest::newRow(name) << text << expected;
    }

    /// `statements` are the body of a fragment shader.
    static void addBodyRow(const char* name, const QString& statements, const QString& expected = {})
    {
        addRow(name,
               "[frag]uniform float one = 1.0, zero = 0.0; uniform sampler2D image; out vec4 color;\n"
               "struct Hit { float t; vec3 normal; };\n"
               "bool intersect(float x, out float t) { if (x <= 0.0) return false; t = x; return true; }\n"
               "void main() { color = vec4(0);\n" +
                   statements + "\n}",
               expected);
    }

    static QString findWarnings(const RenderJob& job)
    {
        ProbeFixture fixture(job);
        return formatShortDiagnostics(diagnoseUndefinedBehavior(fixture.session));
    }

    /// `warnings` must be one warning at the marked line, or none if there is no marker.
    static void verifyWarnings(const QString& warnings, const MarkedJob& marked, const QString& expected)
    {
        if (marked.location.isEmpty()) {
            QCOMPARE(warnings, QString());
            return;
        }
        QVERIFY_CONTAINS(warnings, expected);
        QVERIFY2(warnings.startsWith(marked.location + ": ") && !warnings.contains('\n'),
                 qPrintable(marked.location + " expected: " + warnings));
    }

private slots:
    void reportsLineAndValues_data()
    {
        addColumns();
        addBodyRow("pow",
                   "float x = -0.25 * one;\n"
                   "$color = vec4(pow(x, 2.0));",
                   "'pow(x, 2.0)' is undefined: the base is -0.25, which is negative, and the exponent is 2; at "
                   "pixel 8,7, one of 256");
        addBodyRow("pow of a vector", "$color.rgb = pow(vec3(1, 2, -3) * one, vec3(4, 5, 6));",
                   "the base is -3, which is negative, and the exponent is 6");
        addBodyRow("pow of zero", "$color.r = pow(zero, zero);", "the base is 0 and the exponent is 0");
        addBodyRow("normalize", "$color.rgb = normalize(vec3(zero));", "the length of the vector is 0");
        addBodyRow("sqrt in one pixel", "$color.r = sqrt(distance(gl_FragCoord.xy, vec2(3.5, 13.5)) - 0.5);",
                   "the argument is -0.5, which is negative; at pixel 3,2");
        addBodyRow("inversesqrt", "$color.r = inversesqrt(zero);", "the argument is 0, which is not positive");
        addBodyRow("log", "$color.r = log(-2.0 * one);", "the argument is -2, which is not positive");
        addBodyRow("log2", "$color.r = log2(zero);", "the argument is 0");
        addBodyRow("acos", "$color.r = acos(1.0000001 * one);",
                   "the argument is 1.00000012, which is outside -1 to 1");
        addBodyRow("asin", "$color.r = asin(-1.5 * one);", "the argument is -1.5");
        addBodyRow("acosh", "$color.r = acosh(0.5 * one);", "the argument is 0.5, which is less than 1");
        addBodyRow("atanh", "$color.r = atanh(one);", "not strictly between");
        addBodyRow("atan", "$color.r = atan(zero, zero);", "both arguments are 0");
        addBodyRow("smoothstep", "$color.rg = smoothstep(0.7, 0.2, gl_FragCoord.xy);",
                   "the first edge, 0.7, is not less than the second, 0.2");
        addBodyRow("clamp", "$color.r = clamp(0.5, one, zero);", "the minimum, 1, is greater than the maximum, 0");
        addBodyRow("mod", "$color.rg = mod(gl_FragCoord.xy, zero);", "the divisor is 0");
        addBodyRow("inverse", "$color.rg = inverse(mat2(one, 2, 2, 4))[0];", "the determinant");
        addBodyRow("integer division",
                   "int n = 7;\n"
                   "$n /= int(zero);\n"
                   "color.r = n;",
                   "the divisor is 0");
        addBodyRow("remainder", "$color.r = (int(zero) - 5) % 3;", "an operand is -5");
        addBodyRow("shift", "$color.r = 1 << int(32.0 * one);", "the shift count is 32");
        addBodyRow("unsigned", "$color.rg = uvec2(vec2(1, -4) * one);", "the argument is -4");
        addBodyRow("bit field", "$color.r = bitfieldExtract(5, 30, int(3.0 * one));", "3 bits at offset 30");
        addBodyRow("ldexp", "$color.r = ldexp(1.0, int(200.0 * one));", "the exponent is 200");
        addBodyRow("texelFetch", "$color = texelFetch(image, ivec2(0, 99999), 0);", "a texel coordinate is 99999");
        addBodyRow("array index",
                   "float a[3] = float[](1.0, 2.0, 3.0);\n"
                   "for (int i = 0; i <= 3; ++i)\n"
                   "$color.r += a[i];",
                   "'a[i]' is undefined: the index is 3, but the length is 3");
        addBodyRow("written index", "$color[int(-one)] = 1.0;", "the index is -1, but the length is 4");
        addBodyRow("variable",
                   "float sum;\n"
                   "for (int i = 0; i < 3; ++i)\n"
                   "$sum += one;\n"
                   "color.r = sum;",
                   "'sum' is undefined: it is read before it is written");
        addBodyRow("own initial value",
                   "float x;\n"
                   "$x = x + 1.0;",
                   "'x' is undefined");
        addBodyRow("one branch",
                   "float x;\n"
                   "if (gl_FragCoord.x > 1.0) x = 1.0;\n"
                   "$color.r = x;",
                   "at pixel 0,7, one of 16");
        addBodyRow("component",
                   "vec3 v;\n"
                   "v.zx = vec2(1);\n"
                   "$color.rgb = v;",
                   "component y of 'v' is undefined");
        addBodyRow("element",
                   "float a[4];\n"
                   "int i = 0;\n"
                   "while (i < 3) a[i++] = 1.0;\n"
                   "for (i = 0; i < 4; ++i)\n"
                   "$color.r += a[i];",
                   "'a[i]' at index 3 is undefined");
        addBodyRow("member",
                   "Hit hit;\n"
                   "hit.t = 1.0;\n"
                   "Hit copy = hit;\n"
                   "$color.rgb = hit.normal;",
                   "'hit.normal' is undefined");
        addBodyRow("later iteration",
                   "for (int i = 0; i < 2; ++i) {\n"
                   "float x;\n"
                   "if (i == 0) x = 1.0;\n"
                   "$color.r += x; }",
                   "'x' is undefined");
        addBodyRow("out parameter",
                   "float t = 5.0;\n"
                   "intersect(zero, t);\n"
                   "$color.r = t;",
                   "'t' is undefined");
        addBodyRow("before a discard",
                   "$if (sqrt(-one) != 2.0) discard;\n"
                   "color.r = log(zero);",
                   "'sqrt(-one)' is undefined");
        addRow("output is read",
               "[frag]out vec4 color; void main() {\n"
               "$color += 0.5; }",
               "'color' is undefined: it is read before");
        addRow("early return",
               "[frag]out vec4 color; void main() { if (gl_FragCoord.x < 2.0)\n"
               "$return;\n"
               "color = vec4(1); }",
               "the shader ends here without writing this output; at pixel 1,7, one of 32");
        addRow("inout parameter",
               "[frag]out vec4 color; void add(inout float sum) {\n"
               "$sum += 1.0; }\n"
               "void main() { float a = 0.0, b; add(a); add(b); color = vec4(a + b); }",
               "'sum' is undefined");
        addRow("missing return",
               "[frag]out vec4 color; float f(float x) { if (x > 2.0) return x;\n"
               "$}\n"
               "void main() { color = vec4(f(gl_FragCoord.x)); }",
               "'f()' is undefined: the function ends without returning a value");
        addRow("vertex",
               "[vert]in vec4 position; uniform mat4 MVP; void main() { gl_Position = MVP * position;\n"
               "$gl_Position.x += 0.0 * sqrt(gl_VertexID == 40 ? -3.0 : 1.0); }",
               "the argument is -3, which is negative; at vertex 40");
        addRow("vertex output",
               "[vert]in vec4 position; uniform mat4 MVP; out vec3 tint; void main() { gl_Position = MVP * "
               "position; tint.xy = vec2(1);\n"
               "$}[frag]in vec3 tint; out vec4 color; void main() { color = tint.xzzz; }",
               "component z of 'tint' is undefined");
        addRow("control",
               "[tesc]layout(vertices = 3) out;\n"
               "void main() { gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); gl_TessLevelInner = float[](2.0, "
               "2.0);\n"
               "gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "barrier();\n"
               "$float x = log(gl_PrimitiveID == 70 && gl_InvocationID == 2 ? -1.0 : 1.0); }",
               "the argument is -1, which is not positive; at patch 70, invocation 2");
        addRow(
            "control output",
            "[tesc]layout(vertices = 3) out;\n"
            "void main() { gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); gl_TessLevelInner = float[](2.0, "
            "2.0);\n"
            "if (gl_InvocationID != 1) gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
            "$}",
            "'gl_Position' is undefined: the shader ends here without writing this output; at patch 0, invocation "
            "1");
        addRow("evaluation",
               "[tese]layout(triangles) in; void main() { gl_Position = gl_in[0].gl_Position;\n"
               "$gl_Position.x += acos(gl_TessCoord.y * 2.0); }",
               "the argument is 2, which is outside -1 to 1; at patch 0, tessellation coordinate 0,1");
        addRow("patch index",
               "[tese]layout(quads) in; void main() {\n"
               "$gl_Position = gl_in[3].gl_Position; }",
               "the index is 3, but the length is 3");
        addRow("geometry",
               "[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "void main() { if (gl_PrimitiveIDIn == 5)\n"
               "$gl_Position.xyz = normalize(gl_in[0].gl_Position.xyz * 0.0); }",
               "the length of the vector is 0; at input primitive 5");
        addRow("geometry output",
               "[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "out float shade; void main() { shade = 1.0; for (int i = 0; i < 3; ++i) { gl_Position = "
               "gl_in[i].gl_Position;\n"
               "$EmitVertex(); } }[frag]in float shade; out vec4 color; void main() { color = vec4(shade); }",
               "'shade' is undefined: this output is not written for this vertex");
        addBodyRow("guarded", "color.r = one > 2.0 ? sqrt(-one) : 1.0;\n"
                              "if (zero > 0.0 && log(zero) > 1.0) color.g = 0.0;");
        addBodyRow("bounds of the domains",
                   "color = vec4(sqrt(zero), acos(-one), pow(zero, one), clamp(0.5, one, one));");
        addBodyRow("written in parts",
                   "vec3 v; v.zy.y = 1.0; v[int(zero)] = 2.0; color.rg = v.xy; v.b = 1.0; color.rgb = v;\n"
                   "mat2 m; m[0] = v.xy; m[1][0] = m[1][1] = 1.0; color.rg = m * v.xy;");
        addBodyRow("written by calls",
                   "float t, whole; if (intersect(one, t)) color.r = t + modf(1.5, whole) + whole;\n"
                   "float unused; intersect(zero, unused);");
        addBodyRow("constants", "const float root = sqrt(4.0); float a[int(pow(2.0, 2.0)) / 2]; uint u; u = 0u; "
                                "a[u++] = root; color.r = a[0] + a.length();");
        addBodyRow("after a discard", "while (true) { if (one > 0.0) discard; } color.r = sqrt(-one);");
    }

    void reportsLineAndValues()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const MarkedJob marked = createMarkedJob(m_scratch, text);
        verifyWarnings(findWarnings(marked.job), marked, expected);
    }

    void probeReportsSameFindingsAsFrame_data() { reportsLineAndValues_data(); }

    /// Probes the invocation that the frame's warning names.
    void probeReportsSameFindingsAsFrame()
    {
        QFETCH(QString, text);
        const MarkedJob marked = createMarkedJob(m_scratch, text);
        const QString frameWarning = findWarnings(marked.job);
        const QStringList words = frameWarning.section("; at ", 1).split(QRegularExpression("[ ,]+"));
        const auto getNumber = [&](int index) { return words.value(index).toInt(); };
        ProbeFixture fixture(marked.job);
        debugger::PipelinePath path{.drawId = fixture.plan.draws[0].id,
                                    .inputPrimitive = quint32(getNumber(words[0] == "input" ? 2 : 1))};
        debugger::ProbeResult result;
        if (words[0] == "vertex") {
            result = fixture.probeVertex(getNumber(1));
        } else if (fixture.plan.draws[0].activeBuild->program.isFullScreen) {
            path.inputPrimitive = 0;
            result =
                fixture.prober.probeFragment(fixture.session, path, {getNumber(1), getNumber(2)}).value().value();
        } else {
            const Stage stage = words[0] == "input"        ? Stage::Geometry
                                : words[2] == "invocation" ? Stage::TessControl
                                                           : Stage::TessEvaluation;
            path.controlInvocation = getNumber(3);
            path.tessCoord = {words.value(4).toFloat(), words.value(5).toFloat()};
            result = fixture.prober.probePath(fixture.session, path, stage).value();
        }
        QVERIFY(needsCheckProgram(fixture.prober, fixture.session, result));
        addUndefinedBehavior(fixture.prober, fixture.session, result);
        QCOMPARE(formatShortDiagnostics(result.trace.undefinedBehavior), frameWarning.section("; at ", 0, 0));
    }

    void probeOmitsOtherInvocations()
    {
        ProbeFixture fixture(createFragmentJob(
            m_scratch, "float limit = sqrt(gl_FragCoord.y) / int(gl_FragCoord.y + 1.0);"
                       "void main() { color = vec4(log(gl_FragCoord.x - 4.0), acos(gl_FragCoord.x), limit, 1); }"));
        for (const auto& [x, expectedCount] : {std::pair(0, 1U), {2, 2U}, {8, 1U}}) {
            debugger::ProbeResult result = fixture.probePixel({x, 0});
            addUndefinedBehavior(fixture.prober, fixture.session, result);
            QCOMPARE(result.trace.undefinedBehavior.size(), expectedCount);
            QCOMPARE(result.trace.undefinedBehavior[0].location.line, 2);
        }
    }

    void reportsStaticCases_data()
    {
        addColumns();
        addRow("control position",
               "[tesc]layout(vertices = 3) out;\n"
               "void main() { gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); gl_TessLevelInner = float[](2.0, "
               "2.0);\n"
               "}[tese]layout(triangles) in; void main() {\n"
               "$gl_Position = gl_in[0].gl_Position; }",
               "the tessellation evaluation shader reads 'gl_in[].gl_Position', but the tessellation control "
               "shader never writes it");
        addRow("vertex position",
               "[vert]void main() {}[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "void main() {\n"
               "$gl_Position = gl_in[0].gl_Position; EmitVertex(); }",
               "the geometry shader reads 'gl_in[].gl_Position', but the vertex shader");
        addRow("block member",
               "[vert]in vec4 position; uniform mat4 MVP; out Data { float a, b; } data; void main() { gl_Position "
               "= MVP * position; data.a = 1.0; }[frag]in Data { float a, b; }; out vec4 color; void main() { "
               "color = vec4(a);\n"
               "$color.r = b; }",
               "the fragment shader reads 'b'");
        addRow("no color output",
               "[frag]\n"
               "$void main() { gl_FragDepth = 0.5; }",
               "the fragment shader writes no color output");
        addRow("unwritten color output",
               "[frag]out vec4 color;\n"
               "$void main() {}",
               "the fragment shader writes no color output");
        addRow("level",
               "[tesc]layout(vertices = 3) out;\n"
               "void main() { gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "gl_TessLevelInner[0] = 1.0;\n"
               "$gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = 1.0; }",
               "the tessellation control shader never writes gl_TessLevelOuter[2]");
        addRow("max_vertices",
               "[geom]layout(triangles) in;\n"
               "$layout(triangle_strip, max_vertices = 2) out;\n"
               "void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } }",
               "the geometry shader has max_vertices = 2, but one primitive needs 3");
        addRow("no barrier",
               "[tesc]layout(vertices = 3) out;\n"
               "void main() { gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); gl_TessLevelInner = float[](2.0, "
               "2.0);\n"
               "gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "$float x = gl_out[1].gl_Position.x; }",
               "'gl_out[1].gl_Position' is undefined here");
        addRow("barrier before the write",
               "[tesc]layout(vertices = 3) out;\n"
               "float get() {\n"
               "$return gl_out[1].gl_Position.x; }\n"
               "void main() { gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); gl_TessLevelInner = float[](2.0, "
               "2.0);\n"
               "barrier(); gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "get(); }",
               "'gl_out[1].gl_Position' is undefined here");
        addRow("patch output",
               "[tesc]layout(vertices = 3) out;\n"
               "patch out float size; void main() { gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); "
               "gl_TessLevelInner = float[](2.0, 2.0);\n"
               "gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "if (gl_InvocationID == 0) size = 1.0;\n"
               "$float x = size; }",
               "'size' is undefined here");
        addRow("with a barrier",
               "[tesc]layout(vertices = 3) out;\n"
               "float get() { return gl_out[1].gl_Position.x; }\n"
               "void main() { gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); gl_TessLevelInner = float[](2.0, "
               "2.0);\n"
               "gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "barrier(); get(); }",
               "");
        addRow("own vertex",
               "[tesc]layout(vertices = 3) out;\n"
               "void main() { int id = gl_InvocationID; gl_TessLevelOuter = float[](2.0, 2.0, 2.0, 2.0); "
               "gl_TessLevelInner = float[](2.0, 2.0);\n"
               "gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "float x = gl_out[id].gl_Position.x; if (id == 0) x = gl_out[0].gl_Position.x; }",
               "");
    }

    void reportsStaticCases()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const MarkedJob marked = createMarkedJob(m_scratch, text);
        Diagnostics diagnostics = getEngine().planFrame(marked.job).diagnostics;
        // The linker of Mesa has a warning of its own for a block member.
        std::erase_if(diagnostics,
                      [](const Diagnostic& diagnostic) { return diagnostic.message.contains(" varying "); });
        verifyWarnings(formatShortDiagnostics(diagnostics), marked, expected);
    }

    void reportsEveryOperationInSourceOrder()
    {
        const QStringList warnings =
            findWarnings(createFragmentJob(m_scratch,
                                           "void main() { float x = -gl_FragCoord.x, y;\n"
                                           "color = vec4(y, y, 0, 1);\ncolor.r = log(x);\ncolor.g = sqrt(x); }"))
                .split('\n');
        QCOMPARE(warnings.size(), 3);
        QVERIFY_CONTAINS(warnings[0], "a.frag:3: 'y'");
        QVERIFY_CONTAINS(warnings[1], "a.frag:4: 'log(x)'");
        QVERIFY_CONTAINS(warnings[2], "a.frag:5: 'sqrt(x)'");
    }

    void ignoresHiddenFragmentsUnlessBlended()
    {
        RenderJob job =
            createMarkedJob(
                m_scratch, "[vert]in vec4 position; uniform mat4 MVP; void main() { gl_Position = MVP * position; }"
                           "[frag]out vec4 color; void main() { color = vec4(sqrt(gl_FrontFacing ? 1.0 : -1.0)); }")
                .job;
        QCOMPARE(findWarnings(job), QString());
        job.project.preset.draws[0].state.blendMode = BlendMode::Add;
        QVERIFY_CONTAINS(findWarnings(job), "the argument is -1");
    }

    /// The generators initialize every variable, or rely on WebGL to do so.
    void checksGeneratedShaders()
    {
        std::vector<RenderJob> jobs;
        for (const GeneratedShader& shader : generateShaders(1)) {
            QStringList paths{m_scratch.writeFile("generated.frag", shader.fragment)};
            if (!shader.vertex.isEmpty())
                paths << m_scratch.writeFile("generated.vert", shader.vertex);
            jobs.push_back(createJob(paths, glm::ivec2(generatedImageSize)));
        }
        for (int seed = 0; seed < getSeedCount(6); ++seed)
            jobs.push_back(createFragmentJob(m_scratch, generateRandomShader(seed)));
        for (RenderJob& job : jobs) {
            const QString warnings = findWarnings(job);
            QVERIFY2(!warnings.contains("not checked") && !warnings.contains("before it is written"),
                     qPrintable(warnings + '\n' + getStageText(job, Stage::Fragment)));
        }
    }
};

LAMPWORK_SUITE(UndefinedBehaviorTest)

} // namespace lampwork::test

#include "UndefinedBehaviorTest.moc"
