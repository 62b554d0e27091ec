#include "core/glsl/ide/Completion.h"
#include "tests/core/glsl/ide/CaretSample.h"

namespace lampwork::test {

class CompletionTest : public QObject {
    Q_OBJECT

    static QByteArrayList getCompletionTexts(const CaretSample& sample)
    {
        QByteArrayList texts;
        for (const glsl::ide::Completion& completion : glsl::ide::findCompletions(sample.analysis, sample.offset))
            texts << completion.text;
        return texts;
    }

private slots:
    void offersBoundNamesInDeclarations()
    {
        const std::vector<glsl::ide::BoundName> boundNames{{"zzTime", glsl::Storage::Uniform, {"float"}},
                                                           {"zzLight", glsl::Storage::Uniform, {"vec3", "vec4"}},
                                                           {"zzNormal", glsl::Storage::In, {"vec3"}}};
        const auto complete = [&](const QByteArray& text, Stage stage = Stage::Vertex) {
            const CaretSample sample(text, stage);
            QByteArrayList texts;
            for (const auto& completion : glsl::ide::findCompletions(sample.analysis, sample.offset, boundNames))
                texts << completion.insertedPrefix + completion.text;
            return texts.join(", ");
        };
        QCOMPARE(complete("uniform zz$"), "float zzTime, vec3 zzLight");
        QCOMPARE(complete("uniform highp vec4 zz$;"), "zzLight");
        QCOMPARE(complete("uniform float $"), "zzTime");
        QCOMPARE(complete("uniform float zzTime; uniform float zz$"), "");
        QCOMPARE(complete("layout(location = 1) in vec3 zz$"), "zzNormal");
        QCOMPARE(complete("in vec3 zz$", Stage::Fragment), "");
        QCOMPARE(complete("void f(in vec3 zz$) {}"), "");
        QCOMPARE(complete("vec3 zz$"), "");
    }

    void offersExpectedCompletions_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("expected");
        const QString light = "struct Light { vec3 dir, tint; float power[2]; };\nuniform Light lights[2];\n";
        QTest::newRow("keyword") << "void main() { disc$ }"
                                 << "discard";
        QTest::newRow("nearest first") << "float zzA; void f(int zzB) { vec2 zzC = vec2(1, 2), zzD; zz$ }"
                                       << "zzD zzC zzB zzA";
        QTest::newRow("closed scopes")
            << "void f(int zzA) { int zzB; }\nvoid g() { { int zzC; } for (int zzD;;) {} zz$; int zzE; }"
            << "";
        QTest::newRow("loop variable") << "void g() { for (int zzA = 0; zzA < 2; ++zzA) x += zz$; }"
                                       << "zzA";
        QTest::newRow("macro and function") << "#define zzA 1\nfloat zzB(float x);\nvoid g() { zz$"
                                            << "zzB zzA";
        QTest::newRow("after a broken line") << "void g() { foo(1, \n float zzA = \n vec3 zzB;\n zz$\n x = 1; }"
                                             << "zzB zzA";
        QTest::newRow("word within a name") << "void g() { fragco$ }"
                                            << "gl_FragColor gl_FragCoord";
        QTest::newRow("word after the same letters") << "int buzzZzyzx; void g() { zz$ }"
                                                     << "buzzZzyzx";
        QTest::newRow("capitals are one word") << "int PIZZA, MAX_ZZ; void g() { zz$ }"
                                               << "MAX_ZZ";
        QTest::newRow("members") << light + "void g() { lights[i + 1].$ }" << "dir tint power";
        QTest::newRow("array") << light + "void g() { lights[0].power.$ }" << "length";
        QTest::newRow("named block") << "in Data { vec2 uv; } data[];\nvoid g() { data[0].$ }"
                                     << "uv";
        QTest::newRow("unnamed block") << "layout(std140) uniform B { mat4 zzA; };\nvoid g() { zz$ }"
                                       << "zzA";
        QTest::newRow("members are not global") << light + "void g() { tin$ }" << "";
        QTest::newRow("swizzles") << "in vec2 uv; void g() { uv.$ }"
                                  << "xy x y rg r g st s t";
        QTest::newRow("longer swizzles") << light + "void g() { lights[0].tint.b$ }" << "b br bg bb";
        QTest::newRow("of a swizzle") << "void g() { gl_FragCoord.xy.y$ }"
                                      << "y yx yy";
        QTest::newRow("of a generic call") << "in vec2 p; void g() { step(0.5, p * 2.0).x$ }"
                                           << "x xy xx";
        QTest::newRow("of a product") << "mat2 m; vec2 p; void g() { return (m * p).x$ }"
                                      << "x xy xx";
        QTest::newRow("of a column") << "mat4x2 m; void g() { m[3].x$ }"
                                     << "x xy xx";
        QTest::newRow("of a texel") << "void g() { texture(s, uv).a$ }"
                                    << "a ar ag ab aa";
        QTest::newRow("of a scalar") << "in vec3 n; void g() { dot(n, n).$ }"
                                     << "";
        QTest::newRow("layout") << "layout(triangles, frac$) in;"
                                << "fractional_even_spacing fractional_odd_spacing";
        QTest::newRow("directive") << "#inc$"
                                   << "include";
        QTest::newRow("shadertoy") << "void mainImage(out vec4 c, vec2 p) { iRes$ }"
                                   << "iResolution";
        QTest::newRow("shorter first") << "void mainImage(out vec4 c, vec2 p) { iTi$ }"
                                       << "iTime iTimeDelta";
        QTest::newRow("no qualifier in a value") << "void g() { a = mix(a, smoo$ }"
                                                 << "smoothstep";
        QTest::newRow("qualifier of a parameter") << "void g(int a, inou$) {}"
                                                  << "inout";
        QTest::newRow("qualifier of a global") << "#version 400\nunif$"
                                               << "uniform";
        QTest::newRow("comment") << "// norm$"
                                 << "";
        QTest::newRow("number") << "void g() { x = 1.$ }"
                                << "";
        QTest::newRow("new name") << "void g() { vec3 norm$ }"
                                  << "";
        QTest::newRow("version") << "#version 400 co$"
                                 << "";
    }

    void offersExpectedCompletions()
    {
        QFETCH(QString, sample);
        QFETCH(QString, expected);
        QCOMPARE(getCompletionTexts(CaretSample(sample.toUtf8())).join(' '), expected.toUtf8());
    }

    void filtersBuiltInsByStage()
    {
        QCOMPARE(getCompletionTexts(CaretSample("void g() { gl_TessC$ }", Stage::TessEvaluation)),
                 {"gl_TessCoord"});
        QVERIFY(getCompletionTexts(CaretSample("void g() { gl_TessC$ }", Stage::Vertex)).isEmpty());
        QVERIFY(getCompletionTexts(CaretSample("void g() { dFd$ }", Stage::Vertex)).isEmpty());
        QCOMPARE(getCompletionTexts(CaretSample("void g() { dFd$ }", std::nullopt)).join(' '), "dFdx dFdy");
    }

    void completesFromTheSyntaxTree_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const QString& sample, const char* expected) {
            QTest::newRow(name) << sample << expected;
        };
        const QString types = "struct A { int one; }; struct B { A two[2]; vec2 p; };\nA f(int i); B f(float x);\n";
        addRow("overload for int", types + "void g() { f(1).$ }", "one");
        addRow("overload for float", types + "void g() { f(1 + 0.5).$ }", "two p");
        addRow("array of structs", types + "void g() { f(1.0).two[1].$ }", "one");
        addRow("conditional", types + "void g(A a) { (true ? a : f(1)).$ }", "one");
        addRow("array of blocks", "uniform L { vec3 tint; } all[2];\nvoid g() { all[1].$ }", "tint");
        addRow("matrix product", "void g(mat3x2 m, vec3 v) { (m * v + 1.0).x$ }", "x xy xx");
        addRow("built-in with another result size", "void g(sampler2D s) { textureSize(s, 0).x$ }", "x xy xx");
        addRow("built-in struct", "void g() { gl_DepthRange.$ }", "near far diff");
        addRow("undeclared operand", "void g(vec2 p) { normalize(scale * (p + offset)).x$ }", "x xy xx");
        addRow("inner declaration hides", types + "A v; void g() { B v; v.$ }", "two p");
        addRow("initializer sees the outer name", types + "A v; void g() { int v = v.$; }", "one");
        addRow("hidden struct", "struct S { int a; }; S s;\nvoid g() { struct S { int b; }; s.$ }", "a");
        addRow("declarator list", types + "void g() { A a = f(1), b[2], c; c.$ }", "one");
        addRow("array in a declarator list", types + "void g() { A a, b[2], c; b.$ }", "length");
        addRow("new name in a declarator list", "void g() { float a, norm$ }", "");
        addRow("dot before a declaration", types + "void g(A a) { a.$\n float x; }", "one");
        addRow("unclosed call", types + "void g(A a) { if (max(1, a.$\n}", "one");
        addRow("unclosed function", "void g() { int zzA;\nvoid h() { int zzB; zz$ }", "zzB");

        addRow("object-like macro", types + "#define M f(1.0)\nvoid g() { M.$ }", "two p");
        addRow("macro result", types + "#define AT(b, i) b.two[i]\nvoid g(B v) { AT(v, 0).$ }", "one");
        addRow("macro argument", types + "#define SQ(x) ((x) * (x))\nvoid g(A a) { SQ(a.$); }", "one");
        addRow("unclosed macro call", types + "#define SQ(x) x * x\nvoid g(A a) { SQ(a.$\n}", "one");
        addRow("too few macro arguments", types + "#define M(x, y) x + y\nvoid g(A a) { M(a.$); }", "one");
        addRow("unused macro argument", types + "#define LOG(x)\nvoid g(A a) { LOG(a.$); }", "one");
        addRow("declared by a macro", "#define U(n) uniform int n;\nU(zzA)\nvoid g() { zz$ }", "zzA");
        addRow("macro body", types + "B v;\n#define M v.$\n", "two p");
        addRow("macro parameter", "int zzA;\n#define M(zzB) zz$\n", "zzB zzA");
        addRow("undefined macro", "#define zzA\n#define zzB\n#undef zzA\nint i = zz$;\n#define zzC", "zzB");
        addRow("condition", "#define zzA\nint zzB;\n#ifdef zz$\n#endif", "zzA");

        const QString conditional = "#ifdef X\nvec2 zzA;\n#else\nint zzB;\n#endif\nvoid g() {\n";
        addRow("active branch only", conditional + "zz$ }", "zzB");
        addRow("inactive branch", conditional + "#ifdef X\nint zzC;\nzz$\n#endif\n}", "zzC zzA");
        addRow("member in an inactive branch", conditional + "#if defined(X) && Y\nzzA.x$\n#endif\n}", "x xy xx");
        addRow("inactive else", "#if 1\nint zzA;\n#else\n#if 0\nint zzB;\nint i = zz$\n#endif\n#endif", "zzB");
        addRow("unclosed #if", "#if 0\nint zzA;\nvoid g() { zz$", "zzA");
        addRow("invalid directives", "#version 7\n#wrong\n#define\n#endif\n#error\nint zzA = 1, zzB = zz$", "zzA");
        addRow("stray characters", "int @ zzA é;\nvoid g() { zz$ } /* int zzB;", "zzA");
        addRow("invalid token pasting", "#define P(a) a ## +\nint i = P(1);\nint zzA;\nvoid g() { zz$ }", "zzA");
    }

    void completesFromTheSyntaxTree()
    {
        QFETCH(QString, sample);
        QFETCH(QString, expected);
        QCOMPARE(getCompletionTexts(CaretSample(sample.toUtf8())).join(' '), expected.toUtf8());
        // In a long stage, the blocks without the caret are skipped.
        static const QByteArray longFunction = "void pad() { int zzHidden;" + QByteArray(6000, ';') + "}\n";
        QCOMPARE(getCompletionTexts(CaretSample(longFunction + sample.toUtf8())).join(' '), expected.toUtf8());
    }

    void namesDependOnVersionAndDialect_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("presentNames");
        QTest::addColumn<QString>("absentNames");
        const auto addRow = [](const char* header, const char* present, const char* absent) {
            QTest::newRow(header) << header << present << absent;
        };
        addRow("", "texture texture2D dvec3 varying iTime viewMatrix", "imageLoad buffer attribute patch half");
        addRow("#version 120", "texture2D gl_FragColor varying mat2x3", "texture uint switch layout iTime");
        addRow("#version 330 core", "texture uint layout inverse", "texture2D gl_FragColor varying double fma");
        addRow("#version 330 compatibility", "texture gl_FragColor", "fma");
        addRow("#version 450", "dFdxFine imageLoad buffer image2D", "anyInvocation shared");
        addRow("#version 100", "texture2D precision highp", "texture sampler3D mat2x3 gl_ModelViewMatrix");
        addRow("#version 300 es", "texture packHalf2x16 uint", "texture2D sampler1D double textureGather");
        addRow("void mainImage(out vec4 c, vec2 p) {}", "iMouse texelFetch", "viewMatrix gl_FragColor");
    }

    void namesDependOnVersionAndDialect()
    {
        QFETCH(QString, header);
        QFETCH(QString, presentNames);
        QFETCH(QString, absentNames);
        const auto isOffered = [&](const QString& name) {
            return getCompletionTexts(CaretSample((header + "\nvoid g() { " + name + "$ }").toUtf8()))
                .contains(name.toUtf8());
        };
        for (const QString& name : presentNames.split(' '))
            QVERIFY2(isOffered(name), qPrintable(name));
        for (const QString& name : absentNames.split(' '))
            QVERIFY2(!isOffered(name), qPrintable(name));
    }

    void perVertexMembersDependOnVersion()
    {
        const QByteArray sample = "void g() { gl_in[0].$ }";
        QCOMPARE(getCompletionTexts(CaretSample(sample, Stage::Geometry)).join(' '),
                 "gl_Position gl_PointSize gl_ClipDistance");
        QCOMPARE(getCompletionTexts(CaretSample("#version 450\n" + sample, std::nullopt)).back(),
                 "gl_CullDistance");
    }

    void skippedBlockIsAnalyzedOnRequest()
    {
        const QByteArray text = "void f() { int zzA; zz; }\nvoid g() { int zzB; zz;" + QByteArray(6000, ';') + '}';
        glsl::ide::AnalysisCache cache;
        for (const QByteArray name : {"zzB", "zzA"}) {
            const qsizetype offset = text.indexOf("zz;", text.indexOf(name)) + 2;
            const auto completions = findCompletions(cache.getAnalysis(createEditedSource(text), offset), offset);
            QCOMPARE(completions.size(), 1);
            QCOMPARE(completions.front().text, name);
        }
    }

    void cacheAnalyzesAgainOnlyAfterAChange()
    {
        QHash<QString, QByteArray> files{{"/s/a.glsl", "int zzA;"}};
        const QByteArray text = "#include \"a.glsl\"\nint i = zz;\n#if 0\nint zzC; int j = zz;\n#endif";
        glsl::ide::AnalysisCache cache;
        const auto getAnalysis = [&](qsizetype offset) -> const glsl::ide::SourceAnalysis& {
            return cache.getAnalysis(createEditedSource(text, Stage::Fragment, files), offset);
        };
        const qsizetype active = text.indexOf("zz;") + 2;
        const qsizetype inactive = text.lastIndexOf("zz;") + 2;
        getAnalysis(0);
        QCOMPARE(getAnalysis(active).record().caretOffset, 0);
        QCOMPARE(findCompletions(getAnalysis(inactive), inactive).front().text, "zzC");
        QCOMPARE(findCompletions(getAnalysis(active), active).front().text, "zzA");
        files["/s/a.glsl"] = "int zzB;";
        QCOMPARE(findCompletions(getAnalysis(active), active).front().text, "zzB");
    }

    void offersGlobalsFromIncludes()
    {
        const QHash<QString, QByteArray> files{
            {"/s/lib/a.glsl", "#include \"b.glsl\"\nfloat zzA(float zzHidden) { return 1.0; }\n"},
            {"/s/lib/b.glsl", "#include \"a.glsl\"\nconst int zzB = 1;"},
            {"/s/late.glsl", "int zzLate;"}};
        const QByteArray sample =
            "#include \"lib/a.glsl\"\n#include \"gone.glsl\"\nvoid g() { zz$ }\n#include \"late.glsl\"";
        QCOMPARE(getCompletionTexts(CaretSample(sample, Stage::Fragment, files)).join(' '), "zzA zzB");
    }
};

LAMPWORK_SUITE(CompletionTest)

} // namespace lampwork::test

#include "CompletionTest.moc"
