#include "tests/core/glsl/Glslang.h"
#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// The analysis of the parts of GLSL that ShaderGenerator does not emit.
class LanguageFeaturesTest : public QObject {
    Q_OBJECT

    static QStringList listUniforms(const QByteArray& fragment)
    {
        QStringList uniforms;
        for (const glsl::Uniform& uniform : prepareFragmentText(fragment, {}, {.version = 460}).uniforms) {
            QString text = uniform.type.name() + ' ' + uniform.name +
                           (uniform.arraySize > 0 ? QString("[%1]").arg(uniform.arraySize) : "");
            for (const double number : uniform.initializer)
                text += ' ' + QString::number(number);
            uniforms << text;
        }
        return uniforms;
    }

private slots:
    void computesExpressionType_data()
    {
        QTest::addColumn<QByteArray>("declarations");
        QTest::addColumn<QByteArray>("expression");
        QTest::addColumn<QString>("expected");
        const auto addRows = [](const char* name, const QByteArray& declarations,
                                std::initializer_list<std::pair<const char*, const char*>> cases) {
            for (const auto& [expression, typeName] : cases)
                QTest::addRow("%s: %s", name, expression) << declarations << QByteArray(expression) << typeName;
        };
        addRows(
            "subroutine",
            "#version 400\nsubroutine vec3 Shade(float x, out int y); subroutine vec3 Other(float x, out int y);\n"
            "subroutine(Shade, Other) vec3 red(float x, out int y) { y = 1; return vec3(x); }\n"
            "subroutine uniform Shade shade, shades[2]; int n;",
            {{"shade(1, n)", "vec3"},
             {"shades[n](1.0, n).xy", "vec2"},
             {"red(1.0, n)", "vec3"},
             {"shades.length()", "int"}});
        addRows("buffer",
                "#version 430\nstruct P { vec4 v[2]; };\nlayout(std430, binding = 1) restrict buffer A { readonly "
                "uint n; P items[]; };\n"
                "layout(std430) coherent buffer B { layout(row_major) mat3x2 m; int counts[]; } b[2];",
                {{"items[n].v", "vec4[2]"},
                 {"items.length()", "int"},
                 {"b[1].m[0]", "vec2"},
                 {"atomicAdd(b[0].counts[3], 1)", "int"}});
        addRows("compute",
                "#version 430\nlayout(local_size_x = 4, local_size_y = 2) in;\n"
                "shared float tile[gl_WorkGroupSize.x][gl_WorkGroupSize.y + gl_WorkGroupSize.z];\n"
                "layout(rgba8ui) uniform uimage2DArray image;",
                {{"tile", "float[4][3]"},
                 {"gl_GlobalInvocationID.xy / 2", "uvec2"},
                 {"imageLoad(image, imageSize(image))", "uvec4"},
                 {"barrier()", "void"}});
        addRows("initializer list",
                "#version 420\nstruct S { mat2 m; int a[2]; };\nconst S s[] = {{{{1, 2}, vec2(3)}, {4, 5,}}, "
                "S(mat2(1), int[](6, 7))};\n"
                "float sized[s[0].a[1] + int(s[0].m[0].y)];",
                {{"s", "S[2]"}, {"sized", "float[7]"}});
        addRows("arrays of arrays",
                "#version 430\nvec2[3] a[2], b; const int c[][] = {{1, 2, 3}, {4, 5, 6}}; float "
                "d[c[1][0]][c[0].length()];\n"
                "float[2][1] f(int x[2][3]) { return float[][](float[](1), float[](2)); }",
                {{"a", "vec2[2][3]"},
                 {"a[1]", "vec2[3]"},
                 {"b", "vec2[3]"},
                 {"d", "float[4][3]"},
                 {"f(c)[1]", "float[1]"}});
        addRows("overload ranking",
                "#version 400\nint f(float x); uint f(double x); bool g(float x, double y); vec2 g(double x, "
                "double y);\n"
                "vec3 h(out double x); vec4 h(out int x); float r;",
                {{"f(1)", "int"},
                 {"f(1.0lf)", "uint"},
                 {"g(1, 1.0)", "bool"},
                 {"g(1.0lf, 1)", "vec2"},
                 {"h(r)", "vec4"},
                 {"max(1, 2u)", "uint"},
                 {"mix(vec2(1), dvec2(2), 0.5)", "dvec2"},
                 {"vec3(1) * dmat2x3(1)", "dvec2"}});
        addRows("scalar swizzle", "#version 420\nfloat x;", {{"x.xxx", "vec3"}, {"mat3x2(1).length()", "int"}});
        addRows("redeclared array", "#version 330\nfloat a[]; float a[3];", {{"a", "float[3]"}});
        addRows("after a local struct",
                "#version 330\nint f() { struct f { int x; }; struct max { int y; }; return f(1).x; }",
                {{"f()", "int"}, {"max(1u, 2u)", "uint"}});
        addRows("anonymous struct", "#version 330\nstruct { ivec2 x; } a, b[2];", {{"b[1].x << a.x", "ivec2"}});
        addRows("name before 1.30",
                "#version 120\nfloat uint, flat; struct uvec2 { int x; }; vec3 layout(float smooth);",
                {{"layout(uint * flat)", "vec3"}, {"uvec2(1).x", "int"}});
        addRows("name before 4.00",
                "#version 330\nvec2 sample, patch; struct dmat2 { bool subroutine; }; dmat2 precise;",
                {{"sample * patch", "vec2"}, {"precise.subroutine", "bool"}});
        addRows("struct name before 4.30",
                "#version 330\nstruct S { int buffer; }; struct buffer { int x; }; uniform buffer a; const buffer "
                "b = buffer(1);",
                {{"a.x + b.x", "int"}});
        addRows("name before 4.30", "#version 420\nsample in vec2 buffer;", {{"buffer.x", "float"}});
    }

    void computesExpressionType()
    {
        QFETCH(QByteArray, declarations);
        QFETCH(QByteArray, expression);
        const glsl::SharedUnit unit = analyzeText(declarations + "\nvoid main() { " + expression + "; }",
                                                  declarations.contains("local_size") ? "K" : "F");
        QCOMPARE(listAnalysisFailures(*unit), "");
        const glsl::Node& statement = *glsl::getBody(*unit->findFunction("main")->declaration).firstChild();
        QTEST(statement.firstChild()->type->name(), "expected");
    }

    void reportsKeywordOrBuiltInOfWrongVersionOrStage_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"#version 400\nfloat sample;", "#version 430\nfloat buffer;", "#version 330\nfloat flat;",
              "#version 420\nfloat image2D;", "#version 330\nfloat filter;",
              "#version 330\nfloat f() { return fma(1.0, 2.0, 3.0); }",
              "#version 430\nuint f() { return gl_LocalInvocationIndex; }",
              "#version 400\nvoid f() { EmitVertex(); }"})
            QTest::newRow(QByteArray(text).replace('\n', ' ').constData()) << QByteArray(text);
    }

    void reportsKeywordOrBuiltInOfWrongVersionOrStage()
    {
        QFETCH(QByteArray, text);
        const glsl::SharedUnit unit = analyzeText(text);
        QVERIFY(!unit->errors.empty() || !unit->tree.errors.empty());
    }

    void reflectsArraysOfArraysAndInitializerLists()
    {
        const QStringList expected{"float a[0][3] 1 2 3", "float a[1][3] 4 5 6", "vec2 s[0].v 7 8",
                                   "bool s[0].b 1"};
        QCOMPARE(listUniforms("#version 430\nuniform float a[][3] = {{1, 2, 3}, {4, 5, 6}};\n"
                              "uniform struct S { vec2 v; bool b; } s[] = {{{7, 8}, true}}; void main() {}"),
                 expected);
    }

    void doesNotReflectSubroutinesAndBuffers()
    {
        QCOMPARE(
            listUniforms("#version 430\nsubroutine void F(); subroutine uniform F f[2]; buffer B { float x; };\n"
                         "uniform int n; void main() {}"),
            QStringList{"int n"});
    }
};

LAMPWORK_SUITE(LanguageFeaturesTest)

} // namespace lampwork::test

#include "LanguageFeaturesTest.moc"
