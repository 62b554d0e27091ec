#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::glsl;
using namespace lampwork::test;

class DeclarationsTest : public QObject {
    Q_OBJECT

private slots:
    void flattensStructsAndBlocks()
    {
        const Program program = prepareFragmentText(R"(#version 400
            const int N = 1 + 1;
            struct Light { vec3 color; float fade[N * 2]; };
            uniform Light lights[N];
            layout(std140) uniform Scene { mat4x3 a; } scene;
            uniform Loose { bvec2 b, c[3]; };
            uniform sampler2D[2] maps;
            void main() { float local; })");
        QStringList actual;
        for (const Uniform& uniform : program.uniforms)
            actual << QString("%1 %2=%3*%4")
                          .arg(uniform.type.name(), uniform.name, uniform.driverName)
                          .arg(uniform.arraySize);
        QCOMPARE(actual,
                 (QStringList{"vec3 lights[0].color=lights[0].color*0", "float lights[0].fade=lights[0].fade*4",
                              "vec3 lights[1].color=lights[1].color*0", "float lights[1].fade=lights[1].fade*4",
                              "mat4x3 scene.a=Scene.a*0", "bvec2 b=b*0", "bvec2 c=c*3", "sampler2D maps=maps*2"}));
    }

    void evaluatesInitializers_data()
    {
        QTest::addColumn<QString>("declaration");
        QTest::addColumn<QList<double>>("expected");
        const auto addRow = [](const char* declaration, const QList<double>& expected) {
            QTest::newRow(declaration) << declaration << expected;
        };
        addRow("float u = -1.5e1f + 7 / 2", {-12});
        addRow("float u = half3.y > 0.0 ? K / 4 : 0.0", {0.5});
        addRow("uint u = 0x10u | 1u << 1", {18});
        addRow("bool u = !false", {1});
        addRow("vec4 u = vec4(half3.zx, ivec2(2.9)) * 2.0", {1, 1, 4, 4});
        addRow("vec3 u = normalize(vec3(0, 3, 4))", {0, 0.6, 0.8});
        addRow("mat2 u = mat2(mat3(2.0))", {2, 0, 0, 2});
        addRow("vec2 u = mat2(1, 2, 3, 4) * vec2(1, 10)", {31, 42});
        addRow("vec2 u[] = vec2[](vec2(1), vec2(2, 3))", {1, 1, 2, 3});
        addRow("S u = S(1.0, vec2(2, 3))", {2, 3});
        addRow("float u = unknown(1.0)", {});
        addRow("float u = 1.0 / 0.0", {});
    }

    void evaluatesInitializers()
    {
        QFETCH(QString, declaration);
        const Program program = prepareFragmentText("const float K = 2; const vec3 half3 = vec3(0.5);"
                                                    "struct S { float a; vec2 b; }; uniform " +
                                                    declaration.toUtf8() + ';');
        const Uniform& uniform = program.uniforms.at(program.uniforms.size() - 1);
        QVERIFY(uniform.hasInitializer);
        QTEST(QList<double>(uniform.initializer.begin(), uniform.initializer.end()), "expected");
    }

    void mergesAnnotationsAcrossStages()
    {
        const Program program = prepareStageTexts(
            {{Stage::Vertex,
              "uniform float e; // Tight (a@b.org). @range(1, 512)\n"
              "                 // More. @log\n"
              "// Not this. @color\n"
              "layout(location = 2) in vec3 n; /* @bind(normal) */ void main() { gl_Position.x = e; }"},
             {Stage::Fragment, "uniform float e = 3.0; // @group(Shine) @space(view)\n"
                               "uniform int a, // @options(one, two words)\n b; // @position\nvoid main() {}"}});
        QCOMPARE(formatDiagnosticLines(program.diagnostics), "");
        QCOMPARE(
            program.uniforms.at(0).annotations,
            (Annotations{
                "Tight (a@b.org). More.", Range{1, 512}, true, VectorSemantic::Plain, {}, "Shine", Space::View}));
        QCOMPARE(program.uniforms.at(0).initializer, std::vector{3.0});
        QCOMPARE(program.uniforms.at(1).annotations.options, (QStringList{"one", "two words"}));
        QCOMPARE(program.uniforms.at(2).annotations.semantic, VectorSemantic::Position);
        QCOMPARE(program.attributes.at(0).annotations.bindingName, "normal");
        QCOMPARE(program.attributes.at(0).layoutLocation, 2);
    }

    void warnsAboutInvalidAnnotations()
    {
        const Program program = prepareFragmentText("uniform float a; // @range(2, 1)\nuniform vec3 b; // @colour\n"
                                                    "uniform float c; // @range(0, 1) @log\nvoid main() {}");
        const QString warnings = formatDiagnosticLines(program.diagnostics);
        QVERIFY_CONTAINS(warnings, ":1: warning: @range requires");
        QVERIFY_CONTAINS(warnings, ":2: warning: unknown annotation @colour; did you mean @color?");
        QVERIFY_CONTAINS(warnings, ":3: warning: @log requires");
        QVERIFY(program.isCompilable && !program.uniforms.at(0).annotations.range);
    }

    void rejectsTooManyUniforms()
    {
        const Program program =
            prepareFragmentText("struct S { float a; };\nuniform S s[2000000000]; void main() {}");
        QVERIFY(!program.isCompilable);
        QVERIFY_CONTAINS(formatDiagnosticLines(program.diagnostics), ":2: error: the uniforms exceed the limit");
    }

    void acceptsManyDeclaratorsInOneStatement()
    {
        QByteArrayList names;
        for (int i = 0; i < 20'000; ++i)
            names << "u" + QByteArray::number(i);
        const Program program = prepareFragmentText("uniform float " + names.join(',') + "; // @group(all) " +
                                                    QByteArray(100'000, 'x') + "\nvoid main() {}");
        QCOMPARE(program.uniforms.at(19'999).annotations.group, "all");
    }

    void rejectsOverlongUniformName()
    {
        const QByteArray text = "struct S { float " + QByteArray(1'000'000, 'a') + "; }; uniform S s[60000];";
        QVERIFY_CONTAINS(formatDiagnosticLines(prepareFragmentText(text).diagnostics), "1024 characters per name");
    }

    void generatesMissingVertexStage()
    {
        const Program fullScreenProgram =
            prepareFragmentText("in vec2 vUv; in vec3 normal; out vec4 c; void main() { c = vUv.xyxy; }");
        QVERIFY(fullScreenProgram.isFullScreen && fullScreenProgram.attributes.empty());
        QCOMPARE(collectValidatorErrors(fullScreenProgram), "");
        const Program meshProgram =
            prepareFragmentText("in V { vec3 Normal; } v; out vec4 c; void main() { c = v.Normal.xyzz; }");
        QVERIFY(!meshProgram.isFullScreen);
        QCOMPARE(meshProgram.attributes.at(1).name, "a_normal");
        QCOMPARE(collectValidatorErrors(meshProgram), "");
    }
};

LAMPWORK_SUITE(DeclarationsTest)
#include "DeclarationsTest.moc"
