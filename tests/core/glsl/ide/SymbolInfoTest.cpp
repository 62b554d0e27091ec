#include "core/glsl/ide/SymbolInfo.h"
#include "tests/core/glsl/ide/CaretSample.h"

#include <QRegularExpression>

namespace lampwork::test {

class SymbolInfoTest : public QObject {
    Q_OBJECT

    struct HoverInfo {
        QByteArrayList signatures;
        QString description;
        QString uniformName;
    };

    static HoverInfo getHoverInfo(const QByteArray& text, std::optional<Stage> stage = Stage::Fragment)
    {
        const CaretSample sample(text, stage);
        const auto info = findSymbolInfo(sample.analysis, sample.offset).value_or(glsl::ide::SymbolInfo());
        HoverInfo result{{}, info.description, info.uniformName};
        for (const glsl::ide::Signature& signature : info.signatures)
            result.signatures << signature.format();
        return result;
    }

    static std::optional<Location> findDefinition(const CaretSample& sample)
    {
        return glsl::ide::findDefinition(sample.analysis, sample.offset);
    }

    static QPoint locateDefinition(const QByteArray& text)
    {
        const Location location = findDefinition(CaretSample(text)).value_or(Location());
        return {location.line, location.column};
    }

    static QByteArray getCurrentParameter(const QByteArray& text)
    {
        const CaretSample sample(text);
        const auto call = findEnclosingCall(sample.analysis, sample.offset);
        return call ? call->callee.signatures.front().parameters.value(call->argumentIndex) : "none";
    }

private slots:
    void describesEveryBuiltIn()
    {
        const QRegularExpression placeholder(R"([{}?]|^\d|\bg(vec|sampler|image)|(vec|mat)[A-Z]|\bdT\b)");
        QVERIFY(glsl::getBuiltIns().size() > 300);
        for (const glsl::BuiltIn& builtIn : glsl::getBuiltIns()) {
            const QByteArray name = glsl::toBytes(builtIn.name);
            const HoverInfo info = getHoverInfo("void f() { $" + name + "; }", std::nullopt);
            const QString text = info.signatures.join('\n');
            QVERIFY2(text.contains(name) && !text.contains(placeholder), name + ": " + text.toUtf8());
            QVERIFY2(info.description.endsWith('.'), name);
            QCOMPARE(info.description.contains("T is float"), text.contains("T "));
        }
    }

    void showsBuiltInSignaturesAndDescription()
    {
        QCOMPARE(getHoverInfo("x = cro$ss(a, b);").signatures, {"vec3 cross(vec3 a, vec3 b)"});
        QVERIFY(getHoverInfo("x = cro$ss(a, b);").description.contains("perpendicular"));
        QVERIFY(getHoverInfo("$EmitVertex();").description.contains("Not available in the fragment shader"));
    }

    void showsUserDeclarationAndComment()
    {
        const HoverInfo uniform = getHoverInfo("uniform  float a = 1.0, b[2]; // Two.\nint f() { $b[0]; }");
        QCOMPARE(uniform.signatures, {"uniform float b[2]"});
        QCOMPARE(uniform.description, "Two.");
        QCOMPARE(uniform.uniformName, "b");
        QCOMPARE(getHoverInfo("int a; // No.\n// One,\n// two.\nint f(int x) { return f$(x); }").description,
                 "One, two.");
        QCOMPARE(getHoverInfo("const float pi = 3.14;\nint f() { p$i; }").signatures, {"const float pi = 3.14"});
    }

    void usesInspectorNameForUniform()
    {
        const QByteArray prefix = "struct L { vec3 c; }; uniform L all[2]; uniform float k;\n";
        QCOMPARE(getHoverInfo(prefix + "int f() { all[ 1 ].$c; }").uniformName, "all[1].c");
        QCOMPARE(getHoverInfo(prefix + "int f(float k) { $k; }").uniformName, "");
    }

    void definitionsRespectScopesAndOverloads()
    {
        QCOMPARE(locateDefinition("int a;\nvoid f() { /*é*/ int a;\n $a; }"), QPoint(2, 22));
        QCOMPARE(locateDefinition("int a;\nvoid f() { { int a; }\n $a; }"), QPoint(1, 5));
        QCOMPARE(locateDefinition("int g(int a);\nvoid f() { $g(1); }\nint g(int a) { return a; }"), QPoint(3, 5));
        QCOMPARE(locateDefinition("void g(int a) {}\nvoid g(int a, int b) {}\nvoid f() { $g(1, max(1, 2)); }"),
                 QPoint(2, 6));
        QCOMPARE(locateDefinition("struct S {\nint a; };\nint a; S s;\nvoid f() { s.$a; }"), QPoint(2, 5));
        QCOMPARE(locateDefinition("void f() { $sin(1.0); }"), QPoint());
    }

    void findsDefinitionsInIncludes()
    {
        const QHash<QString, QByteArray> files{{"/s/a.glsl", "\nfloat fog() { return 1.0; }"}};
        QCOMPARE(findDefinition(CaretSample("#include \"a.glsl\"\nvoid f() { fo$g(); }", {}, files)),
                 (Location{"/s/a.glsl", 2, 7}));
        QCOMPARE(findDefinition(CaretSample("#include \"a.g$lsl\"", {}, files)), (Location{"/s/a.glsl", 1}));
    }

    void selectedOverloadIsFirst()
    {
        const QByteArray overloads = "int g(int a); // For int.\nvec2 g(vec2 a); // For vec2.\n";
        const HoverInfo info = getHoverInfo(overloads + "void f(vec2 p) { $g(p * 2.0); }");
        QCOMPARE(info.signatures.join("; "), "vec2 g(vec2 a); int g(int a)");
        QCOMPARE(info.description, "For vec2.");
        QCOMPARE(locateDefinition(overloads + "void f(vec2 p) { $g(p * 2.0); }"), QPoint(2, 6));
        QCOMPARE(getHoverInfo("void f(vec3 a) { $mix(a, a, 0.5); }").signatures.mid(0, 2).join("; "),
                 "vec3 mix(vec3 from, vec3 to, float amount); T mix(T from, T to, float amount)");
        QCOMPARE(getHoverInfo("void f(isampler3D s) { $texture(s, vec3(0)); }").signatures.front(),
                 "ivec4 texture(isampler3D image, vec3 uv)");
        QCOMPARE(getHoverInfo("#version 120\nvoid f() { $abs(x); }").signatures, {"T abs(T x)"});
        QVERIFY(getHoverInfo("#version 330\nvoid f() { $fma(1., 1., 1.); }").description.endsWith("#version 400."));
    }

    void showsOnlySelectedDeclarator()
    {
        QCOMPARE(getHoverInfo("const int a = 1, b = -a;\nint f() { $b; }").signatures, {"const int b = -a"});
        QCOMPARE(getHoverInfo("in Data { vec2 uv; } v[];\nint f() { $v; }").signatures, {"in Data v[]"});
        QCOMPARE(getHoverInfo("struct S { int a; };\nint f() { $S s; }").signatures, {"struct S"});
        QCOMPARE(getHoverInfo("void $f(const in float[2], out int b);").signatures,
                 {"void f(const in float[2], out int b)"});
        QCOMPARE(getHoverInfo("void f(float sin) { $sin; }").signatures, {"float sin"});
        QVERIFY(getHoverInfo("float x; void f(vec2 p) { p.$x; }").signatures.isEmpty());
    }

    void macrosAndTheirArgumentsAreResolved()
    {
        const QByteArray macro = "#define SQ(x) ((x) * (x)) // The square.\n";
        QCOMPARE(getHoverInfo(macro + "int f() { $SQ(2); }").signatures, {"#define SQ(x) ((x) * (x))"});
        QCOMPARE(getHoverInfo(macro + "int f() { $SQ(2); }").description, "The square.");
        QCOMPARE(getHoverInfo(macro + "int a; int f(float a) { SQ($a); }").signatures, {"float a"});
        QCOMPARE(getCurrentParameter(macro + "int f() { SQ($"), "x");
        QCOMPARE(locateDefinition("#define N 1\n#undef N\n#define N 2\n#if $N\n#endif"), QPoint(3, 9));
        QCOMPARE(locateDefinition("int a;\n#define M ($a + 1)"), QPoint(1, 5));
        QCOMPARE(locateDefinition("int a;\n#define M(a) ($a + 1)"), QPoint());
        QCOMPARE(locateDefinition("int a;\n#if 0\nint f(int a) { return $a; }\n#endif"), QPoint(3, 11));
    }

    void signatureHelpFollowsTheTypedArguments()
    {
        QCOMPARE(getCurrentParameter("void f(samplerCube s) { texture(s, $"), "vec3 uv");
        QCOMPARE(getCurrentParameter("void g(int a, int b); void g(vec2 p, vec2 q); void f(vec2 v) { g(v, $"),
                 "vec2 q");
        QCOMPARE(getCurrentParameter("subroutine void S(int n); subroutine uniform S s; void f() { s($"), "int n");
    }

    void findsCurrentCallArgument()
    {
        QCOMPARE(getCurrentParameter("void f() { reflect($"), "T incident");
        QCOMPARE(getCurrentParameter("void f() { reflect(max(a, b), $); }"), "T normal");
        QCOMPARE(getCurrentParameter("void f() { reflect(a, vec3(1, (2$"), "T normal");
        QCOMPARE(getCurrentParameter("void g(int a, out vec2 b) {} void f() { g(1,$"), "out vec2 b");
        QCOMPARE(getCurrentParameter("struct S { int a; vec2 b; }; void f() { S(1,$"), "vec2 b");
        QCOMPARE(getCurrentParameter("void f() { reflect(a, b)$"), "none");
        QCOMPARE(getCurrentParameter("void f(int a, $) {}"), "none");
    }
};

LAMPWORK_SUITE(SymbolInfoTest)

} // namespace lampwork::test

#include "SymbolInfoTest.moc"
