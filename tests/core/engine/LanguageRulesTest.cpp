#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// Valid shaders whose meaning depends on scopes, types or the dialect.
class LanguageRulesTest : public QObject {
    Q_OBJECT

    static FrameResult renderFragment(const QByteArray& text)
    {
        const TestDirectory scratch;
        return renderFiles(scratch, {{"a.frag", text}}, {8, 8});
    }

private slots:
    /// Each shader outputs (0.2, 0.8, 0) if it is translated correctly.
    void rendersTheExpectedColor_data()
    {
        QTest::addColumn<QByteArray>("fragment");
        const auto addRow = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const auto addShadertoyRow = [&](const char* name, const QByteArray& globals, const QByteArray& body) {
            addRow(name, globals +
                             "\nvoid mainImage(out vec4 c, vec2 p) { vec2 v = vec2(0.2, 0.8) + 0.0 * iTime;\n" +
                             body + "\nc = vec4(v, 0.0, 1.0); }");
        };
        // `v += undefined` is undefined too, so a missing zero initialization does not pass by chance.
        addShadertoyRow("zero struct", "struct S { float a; vec2 b[2]; };", "S s; s.b[1] += v; v = s.b[1] + s.a;");
        addShadertoyRow("zero array", "", "vec2 a[3], b; a[2] += v; b += a[2]; v = b;");
        addShadertoyRow("zero global array of structs", "struct S { vec2 b; } g[2];", "g[1].b += v; v = g[1].b;");
        addShadertoyRow("zero anonymous struct", "", "struct { vec2 b; } s, t; s.b += v; t.b += s.b; v = t.b;");
        addShadertoyRow("zero shadowed struct", "struct Ray { vec2 d; };",
                        "Ray Ray, other; other.d += v; Ray.d += other.d; v = Ray.d;");
        addShadertoyRow("zero out parameter", "void add(out vec2 a[2], vec2 b) { a[0] += b; }",
                        "vec2 a[2]; a[0] = v; add(a, v); v = a[0];");
        addShadertoyRow("zero loop counter", "", "vec2 w = v; v *= 0.0; for (int i; i < 2; i++) v += w / 2.0;");
        addShadertoyRow("ES macros",
                        "#if !defined(GL_ES) || __VERSION__ != 300 || !defined(HW_PERFORMANCE)\n#error\n#endif",
                        "");
        addShadertoyRow("ES packing", "", "v = unpackSnorm2x16(packSnorm2x16(unpackHalf2x16(packHalf2x16(v))));");
        addShadertoyRow("continued comment", "", "// comment \\\nv = vec2(1.0);");
        addShadertoyRow("overloaded built-in", "float max(float a, float b, float c) { return max(a, max(b, c)); }",
                        "v.y = max(0.1, v.y, 0.3);");
        addRow("zero without a version",
               "uniform float u_time; void main() { vec2 sum; sum += vec2(0.2, 0.8) + u_time;"
               "gl_FragColor.rg += sum; gl_FragColor.a = 1.0; }");
        addRow("mainImage only in a comment",
               "// mainImage\n#ifdef GL_ES\n#error\n#endif\nvoid main() { gl_FragColor = vec4(0.2, 0.8, 0, 1); }");
        addRow("ES 3.00 packing",
               "#version 300 es\nprecision highp float; out vec4 c;"
               "void main() { c = vec4(unpackUnorm2x16(packUnorm2x16(vec2(0.2, 0.8))), 0.0, 1.0); }");
        addRow("ES 1.00 limits", "#version 100\nvoid main() { gl_FragColor = vec4(0.2, gl_MaxVaryingVectors >= 8 ? "
                                 "0.8 : 0.0, 0.0, 1.0); }");

        const auto addLegacyRow = [&](const char* name, const QByteArray& globals, const QByteArray& body) {
            addRow(name, "#version 120\n" + globals + "\nvoid main() { vec2 v = vec2(0.2, 0.8);\n" + body +
                             "\ngl_FragColor = vec4(v, 0, 1); }");
        };
        addLegacyRow("fog", "",
                     "v = v * gl_Fog.density * gl_Fog.end * gl_Fog.scale + gl_Fog.color.ra + gl_Fog.start + "
                     "gl_FogFragCoord;");
        addLegacyRow("clip planes", "", "for (int i = 0; i < gl_MaxClipPlanes; ++i) v += gl_ClipPlane[i].xw;");
        addLegacyRow("secondary color", "", "v = v * gl_SecondaryColor.a + gl_SecondaryColor.rg;");
        addLegacyRow("limits", "float a[gl_MaxLights];", "v *= float(a.length() + gl_MaxTextureCoords) / 16.0;");
        addLegacyRow("light index expression", "", "int i = 1; v *= gl_LightSource[i + 1].constantAttenuation;");
        addLegacyRow("light as an argument",
                     "float f(gl_LightSourceParameters l) { return l.constantAttenuation; }",
                     "v *= f(gl_LightSource[0]);");
        addLegacyRow("whole light array", "", "v *= float(gl_LightSource.length()) / 8.0;");
        addLegacyRow("user-declared viewMatrix", "uniform mat4 viewMatrix; vec3 u_light;",
                     "v *= gl_LightSource[0].position.w;");
        addLegacyRow("redeclared coordinates", "varying vec4 gl_TexCoord[2];",
                     "v *= gl_TexCoord[0].q * gl_TexCoord[1].q;");
        addLegacyRow("indexed coordinates", "varying vec4 gl_TexCoord[2];",
                     "for (int i = 0; i < 2; ++i) v *= gl_TexCoord[i].q;");
        addLegacyRow(
            "later keywords", "struct buffer { float sample; }; uniform float row_major = 1.0;",
            "vec2 sum, flat, uint = v; buffer patch = buffer(row_major); flat = uint; v = flat * patch.sample;");
        addRow(
            "keyword of 4.00 in 3.30",
            "#version 330 core\nout vec4 c; uniform int n = 1; void main() { vec2 sample, buffer = vec2(0.2, 0.8);"
            "for (int i = 0; i < n; ++i) sample = buffer; c = vec4(sample, 0, 1); }");
        addRow("input block with a struct",
               "#version 330 core\nconst int N = 2; struct S { float a[N]; }; in V { vec2 uv; S s; } v; out vec4 c;"
               "void main() { c = vec4(0.2, v.uv.x >= 0.0 ? 0.8 : 0.0, 0, 1); }");
        addRow("continued token", "#version 420 core\nout vec4 c; void main() { float le\\\nvel = 0.\\\n8; c = "
                                  "vec4(0.2, level, 0, 1); c +\\\n= 0.0; }");
        addRow("continued comment in 4.20",
               "#version 420 core\nout vec4 c; void main() { c = vec4(0.2, 0.8, 0, 1); // \\\n /* c = vec4(1);\n}");
        addRow("same macro twice", "#version 330 core\n#define G(x) (x * 0.8)\n#define G(x)  (x * 0.8)\nout vec4 "
                                   "c; void main() { c = vec4(0.2, G(1.0), 0, 1); }");
    }

    void rendersTheExpectedColor()
    {
        QFETCH(QByteArray, fragment);
        const FrameResult result = renderFragment(fragment);
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image), QColor(51, 204, 0));
        QVERIFY2(!formatDiagnostics(result.diagnostics).contains("lw_"),
                 qPrintable(formatDiagnostics(result.diagnostics)));
    }

    void warnsAboutConversionFromLaterVersion_data()
    {
        QTest::addColumn<QByteArray>("version");
        QTest::addColumn<QByteArray>("function");
        QTest::addColumn<QString>("warning");
        QTest::newRow("return") << QByteArray("410 core") << QByteArray("float f() { return 1; }")
                                << "GLSL 4.10 has no implicit conversion from int to float here";
        QTest::newRow("int to uint") << QByteArray("330 core")
                                     << QByteArray("float f() { uint u = 3; return float(u - 2); }")
                                     << "write uint(…), or use GLSL 4.00";
        QTest::newRow("overloads") << QByteArray("330 core")
                                   << QByteArray("float g(float a, int b) { return a; } float g(float a, float b) "
                                                 "{ return b; } float f() { return g(1, 2); }")
                                   << "or use GLSL 4.00";
        QTest::newRow("ES") << QByteArray("300 es") << QByteArray("float f() { return 0.5 * 2; }")
                            << "GLSL ES has no implicit conversion from int to float";
        QTest::newRow("none in 4.20") << QByteArray("420 core") << QByteArray("float f() { return 1; }") << "";
    }

    void warnsAboutConversionFromLaterVersion()
    {
        QFETCH(QByteArray, version);
        QFETCH(QByteArray, function);
        QFETCH(QString, warning);
        const FrameResult result =
            renderFragment("#version " + version + '\n' + function +
                           "\nout vec4 c; void main() { c = vec4(0.2, 0.8, 0.0, 1.0) * f(); }");
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image), QColor(51, 204, 0));
        QCOMPARE(result.diagnostics.size(), warning.isEmpty() ? 0U : 1U);
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), warning);
        QVERIFY(warning.isEmpty() || result.diagnostics.front().location.line == 2);
    }

    void overridesArrayElements_data()
    {
        QTest::addColumn<QByteArray>("declaration");
        QTest::addColumn<QString>("red");
        QTest::addColumn<QString>("green");
        QTest::newRow("array of blocks")
            << QByteArray("uniform Light { float v; } lights[2];") << "lights[0].v" << "lights[1].v";
        QTest::newRow("array of blocks of structs")
            << QByteArray("struct S { float v; }; layout(std140) uniform B { vec3 other; S s[2]; } b[3];")
            << "b[2].s[0].v" << "b[1].s[1].v";
        QTest::newRow("size from a call") << QByteArray("uniform float w[int(round(3.7))];") << "w[0]" << "w[3]";
        QTest::newRow("size from a member")
            << QByteArray("struct S { int n; }; const S s = S(4); uniform float w[s.n];") << "w[0]" << "w[3]";
        QTest::newRow("implicit size") << QByteArray("uniform float w[];") << "w[0]" << "w[3]";
    }

    void overridesArrayElements()
    {
        QFETCH(QByteArray, declaration);
        QFETCH(QString, red);
        QFETCH(QString, green);
        const TestDirectory scratch;
        RenderJob job = createJob({scratch.writeFile(
            "a.frag", "#version 330 core\n" + declaration + "out vec4 c; void main() { c = vec4(" + red.toUtf8() +
                          ", " + green.toUtf8() + ", 0, 1); }")});
        job.project.preset.uniforms.overrides = {{red, {0.2}}, {green, {0.8}}};
        const FrameResult result = getEngine().renderFrame(job);
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
        QCOMPARE(getCenterPixel(result.image), QColor(51, 204, 0));
    }

    void acceptsLaterKeywordAsAttributeName()
    {
        const TestDirectory scratch;
        const FrameResult result = renderFiles(
            scratch, {{"a.vert", "#version 120\nattribute vec4 patch; // @bind(position)\nuniform mat4 modelToClip;"
                                 "void main() { gl_Position = modelToClip * patch; }"}});
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
        QCOMPARE(result.draws.at(0).latestBuild->program.attributes.at(0).name, "patch");
        QCOMPARE(getCenterPixel(result.image), QColor(204, 204, 204));
    }

    void reportsErrorWithOriginalLineAndNames_data()
    {
        QTest::addColumn<QByteArray>("fragment");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const QByteArray& text, int line, const QString& expected) {
            QTest::newRow(qPrintable(expected)) << text << line << expected;
        };
        addRow("#version 330 core\nin vec2 \n\nout vec4 c;\nvoid main() {}", 2,
               "expected an identifier after 'vec2'");
        addRow("in vec3 \n\nvoid mainImage(out vec4 c, vec2 p) {}", 1, "expected an identifier after 'vec3'");
        addRow("void mainImage(out vec4 c, vec2 p) {}\nuniform float ", 2, "expected an identifier after 'float'");
        addRow("void main() {\n float x = 1.0 +\n\n}", 2, "expected an expression after '+'");
        addRow("\nvoid mainImage(out vec3 c, vec2 p) {\n c = vec3(1);\n}", 2, "mainImage");
        addRow("uniform vec3 tint; float f() { mat4 tint = mat4(1); return tint[0].x; }\nvoid main() { "
               "gl_FragColor.rgb = tint * vec2(f()); }",
               2, "operator '*' is not defined for vec3 (left operand) and vec2 (right operand)");
        addRow("void main() { vec3 v = vec3(1);\n gl_FragColor = v.xyzw; }", 2,
               "vec3 has the components xyz, or rgb");
        addRow("void main() { float sample = 1.0;\n float sample = 2.0; }", 2, "sample");
        addRow("#version 120\nvoid main() {\n gl_FragColor = gl_Fog; }", 3,
               "the value is gl_FogParameters where vec4 is expected");
        addRow("struct S { float a; }; void main() { S S;\n gl_FragColor = S; }", 2,
               "the value is S where vec4 is expected");
        addRow("void main() { float length = 1.0;\n gl_FragColor.r = length(vec2(1)); }", 2,
               "'length' is a variable here");
        addRow("#version 330 core\nout vec4 c; void main() {\n c = vec4(gl_VertexID); }", 3,
               "'gl_VertexID' is not available in this shader stage");
        addRow("#version 330 core\nout vec4 c; void main() {\n c = vec4(fma(c.x, c.y, c.z)); }", 3,
               "'fma' requires #version 400");
        addRow("#define LEVEL 0.2\n\n#define LEVEL 0.8\nvoid main() {}", 3,
               "the macro 'LEVEL' already has a different definition, at line 1");
        addRow("void main() {\n gl_FragColor.r = " + QByteArray(256, '(') + '1' + QByteArray(256, ')') + "; }", 2,
               "nesting limit of 256 brackets");
    }

    void reportsErrorWithOriginalLineAndNames()
    {
        QFETCH(QByteArray, fragment);
        QFETCH(QString, expected);
        const FrameResult result = renderFragment(fragment);
        const Diagnostic* error = findFirstError(result.diagnostics);
        QVERIFY(error);
        QVERIFY_CONTAINS(error->formatText(), expected);
        QTEST(error->location.line, "line");
        QVERIFY2(!formatDiagnostics(result.diagnostics).contains("lw_"),
                 qPrintable(formatDiagnostics(result.diagnostics)));
    }

    void eachInvocationCanWriteOneTessellationLevel()
    {
        RenderJob job = createJob({"lesson:tess-triangle"});
        const auto countPrimitives = [&](const QByteArray& levels) {
            const QByteArray original = getStageText(job, Stage::TessControl);
            getStageText(job, Stage::TessControl).insert(original.lastIndexOf('}'), "barrier();" + levels);
            const FrameResult result = getEngine().renderFrame(job);
            getStageText(job, Stage::TessControl) = original;
            return result.getPrimitiveCount();
        };
        const quint64 expected =
            countPrimitives("gl_TessLevelOuter[0] = 5.0; gl_TessLevelOuter[1] = 6.0; gl_TessLevelOuter[2] = 7.0;");
        QVERIFY(expected > countPrimitives(""));
        QCOMPARE(countPrimitives("gl_TessLevelOuter[gl_InvocationID] = 5.0 + gl_InvocationID;"), expected);
        QCOMPARE(
            countPrimitives(
                "gl_TessLevelOuter[gl_InvocationID] = 5; gl_TessLevelOuter[gl_InvocationID] += gl_InvocationID;"),
            expected);
    }
};

LAMPWORK_SUITE(LanguageRulesTest)

} // namespace lampwork::test

#include "LanguageRulesTest.moc"
