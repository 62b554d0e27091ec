#include "core/glsl/ide/refactoring/Rename.h"
#include "core/glsl/ide/Outline.h"
#include "tests/core/glsl/ide/CaretSample.h"

#include <QRegularExpression>

namespace lampwork::test {

class RenameTest : public QObject {
    Q_OBJECT

    /// `sample` has files separated by lines such as `--a.vert`; without any it is one fragment shader. The files
    /// whose names start with the same letter form a program, and `.glsl` files are for including. Each `$` marks a
    /// name. Returns the sample after renaming the name at the marker with `markerIndex`, or the error.
    static QString renameInSample(const QString& sample, const QByteArray& newName, int markerIndex = 0)
    {
        static const QHash<QString, Stage> stages{
            {"vert", Stage::Vertex}, {"geom", Stage::Geometry}, {"frag", Stage::Fragment}};
        std::vector<glsl::SourceText> files;
        std::vector<glsl::ide::Occurrence> marked;
        for (const QString& part : (sample.startsWith("--") ? '\n' + sample : "\n--a.frag\n" + sample)
                                       .split("\n--", Qt::SkipEmptyParts)) {
            files.push_back({'/' + part.section('\n', 0, 0), "/", part.section('\n', 1).toUtf8()});
            for (qsizetype offset = 0; (offset = files.back().text.indexOf('$')) >= 0;)
                marked.push_back({files.back().name, offset,
                                  QRegularExpression("\\w+")
                                      .match(files.back().text.remove(offset, 1), offset)
                                      .captured()
                                      .toUtf8()});
        }
        glsl::ide::Workspace workspace{.readInclude = [&](const QString& path) -> Result<QByteArray> {
            const auto found = std::ranges::find(files, path, &glsl::SourceText::name);
            return found == files.end() ? makeFailure({path}, "missing") : Result<QByteArray>(found->text);
        }};
        workspace.programs.resize(2);
        for (const glsl::SourceText& file : files)
            if (stages.contains(file.name.right(4)))
                workspace.programs[file.name[1] == 'a' ? 0 : 1].push_back({{file}, stages[file.name.right(4)]});

        const auto entity = glsl::ide::findEntity(workspace, marked.at(markerIndex));
        if (!entity)
            return "no entity";
        auto edits = glsl::ide::computeRename(workspace, *entity, newName);
        if (!edits)
            return edits.error();
        QStringList texts;
        for (const glsl::SourceText& file : files)
            texts << (sample.startsWith("--") ? "--" + file.name.sliced(1) + '\n' : QString()) +
                         glsl::ide::applyEdits(file.text, (*edits)[file.name]);
        return texts.join('\n');
    }

private slots:
    void renamesExactlyMarkedNames_data()
    {
        QTest::addColumn<QString>("sample");
        const auto addRow = [](const char* name, const char* sample) { QTest::newRow(name) << sample; };
        addRow("shadowed local", "float k; void f() { float $k = k; { $k += 1.0; float k; k++; } } // k");
        addRow("parameter", "float f(float k); float f(float $k) { return $k; } float k;");
        addRow("overload",
               "float $k(float); float k(vec2 p) { return $k(p.x); } float $k(float x) { return k(vec2(x)); }");
        addRow("unresolved overload", "void $k(float x) {} void $k(int x) {} void f() { $k(missing); }");
        addRow("overload of a built-in",
               "struct S { int a; }; S $mix(S s) { mix(1.0, 2.0, 0.5); return $mix(s); }");
        addRow("member",
               "struct A { vec2 $x; }; struct B { float x; }; void f(A a[2], B b) { float x = a[0].$x.x + b.x; }");
        addRow("struct", "struct $S { int a; }; $S f($S s) { $S t[1] = $S[]($S(1)); return s; }");
        addRow("layout qualifier", "layout(location = 0) out vec4 $location; void f() { $location = vec4(0); }");
        addRow("macro", "float K;\n#define $K 1\n#if $K && defined($K)\n#define L $K\n#endif\nint a = $K + "
                        "L;\n#undef $K\nfloat b = K;");
        addRow("function-like macro", "#define $K(x) x\nfloat K = $K(1.0);\n#define F(K) K");
        addRow("macro parameter", "#define F($k, j) ($k + j)\n#define G(k) k\nfloat k = F(1.0, 2.0);");
        addRow("macro body and argument", "#define F(a) (a * $k)\nvoid f(float $k) { F($k); } void g(float k) {}");
        addRow("macro body in two scopes", "#define F $k\nvoid f(float $k) { F; } void g(int $k) { F; }");
        addRow("unexpanded macro", "#define F ($k + s.k)\nuniform float $k;");
        addRow("unused argument", "#define F(a)\nuniform float $k; void f() { F($k); }");
        addRow("inactive branch", "float $k; void f() {\n#if 0\n$k = 1.0; { float k; k = 2.0; }\n#endif\n}");
        addRow("alternative declarations", "#ifdef A\n#define $k 1.0\n#elif B\nfloat $k;\n#else\nuniform float "
                                           "$k;\n#endif\nfloat f() { return $k; }");
        addRow("macro of an inactive branch",
               "#ifdef A\n#define F $k\n#else\n#define F 0\n#endif\nvoid f(int $k) { F; }");
        addRow("local of another inactive branch",
               "void f() {\n#ifdef A\nint $k;\n#endif\n#ifdef B\n$k++;\n#endif\n}");
        addRow("varying",
               "--a.vert\nout vec2 $k; void f() { $k.x = 1.0; }\n--a.frag\nin vec2 $k;\n--b.frag\nin vec2 k;");
        addRow("varying with a suffix",
               "--a.vert\nout vec2 $k;\n--a.geom\nin vec2 $k[]; out vec2 $k_gs;\n--a.frag\nin vec2 $k;");
        addRow("attribute", "--a.vert\nin vec4 $k;\n--a.frag\nout vec4 k;");
        addRow("uniform",
               "--a.vert\nuniform float $k;\n--a.geom\nconst float k = 1.0;\n--a.frag\nuniform float $k;");
        addRow("block", "--a.vert\nout $B { vec2 k; } b;\n--a.frag\nin $B { vec2 k; } b;");
        addRow("block member",
               "--a.vert\nout B { vec2 $k; } b; void f() { b.$k; }\n--a.frag\nin B { vec2 $k; }; void f() { $k; }");
        addRow("block instance", "--a.vert\nout B { vec2 k; } $b;\n--a.frag\nin B { vec2 k; } b;");
        addRow("struct of a uniform", "--a.vert\nstruct S { int $k; }; uniform S s;\n--a.geom\nstruct S { int k; "
                                      "};\n--a.frag\nstruct S { int $k; }; uniform S s;");
        addRow("shared include", "--i.glsl\nuniform float $k;\n#ifdef A\nfloat f() { return $k; "
                                 "}\n#endif\n--a.frag\n#include \"i.glsl\"\nfloat a = $k;\n"
                                 "--b.vert\nuniform float $k;\n--b.frag\n#include \"i.glsl\"");
        addRow("include in an inactive branch",
               "--i.glsl\nfloat a = $k;\n--a.frag\nfloat $k;\n#if 0\n#include \"i.glsl\"\n#endif");
        addRow("incomplete code", "float $k; void f() { $k = ; if ($k");
    }

    void renamesExactlyMarkedNames()
    {
        QFETCH(QString, sample);
        const QString expected = QString(sample).replace(QRegularExpression(R"(\$[A-Za-z]+)"), "renamed");
        for (int index = 0; index < sample.count('$'); ++index)
            QCOMPARE(renameInSample(sample, "renamed", index), expected);
    }

    void refusesWithReason_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("newName");
        QTest::addColumn<QString>("reason");
        const auto addRow = [](const char* sample, const char* newName, const char* reason) {
            QTest::addRow("%s to %s", sample, newName) << sample << newName << reason;
        };
        for (const char* name : {"", "2k", "a b", "빛", "a\n"})
            addRow("int $k;", name, "ASCII letters");
        for (const char* name : {"float", "sample", "class"})
            addRow("int $k;", name, "reserved keyword");
        for (const char* name : {"gl_k", "a__b", "lw_k"})
            addRow("int $k;", name, "are reserved");
        addRow("int $k;\nint j;", "j", "'j' is already declared at line 2 of a.frag");
        addRow("void f(int j) { int $k; }", "j", "already declared");
        addRow("struct S { int $k, j; };", "j", "already declared");
        addRow("void $f(int a) {} void g(int b) {}", "g", "already declared");
        addRow("void $f(int a) {} void g(float b) { g(1); }", "g", "would capture");
        addRow("int j; void f() { int $k;\nj++; }", "j", "capture the 'j' at line 2");
        addRow("int $k; void f() { int j;\nk++; }", "j", "hide the new name at line 2");
        addRow("int $k; void f() { int j;\n#if 0\nk++;\n#endif\n}", "j", "hide the new name at line 3");
        addRow("void f() { float $k = 1.0; step(k, k); }", "step", "would capture");
        addRow("void $f() {}", "mix", "hide the built-in");
        addRow("#define J 1\nint $k;", "J", "already declared");
        addRow("int $k;", "MODEL_VERTEX_TEXCOORD", "name of a macro");
        addRow("#define $K 1\nint j;", "j", "would capture");
        addRow("#define F($k) k + j", "j", "would capture");
        addRow("--a.vert\nuniform int j;\n--a.frag\nuniform int $k;", "j", "declared at line 1 of a.vert");
        addRow("--a.vert\nout int $k; out int j_gs;\n--a.frag\nin int k;", "j", "already declared");
        addRow("#define F(n) k##n\nint $k1; int j = F(1);", "j1", "##");
        addRow("#define F(n) n + n##1\nint $k, k1; int j = F(k);", "i", "##");
        addRow("void $main() {}", "start", "fixed meaning");
        addRow("float a = $sin(1.0);", "s", "built in");
        addRow("#define F(v) v.x\nstruct S { int $x; } s; int a = F(s) + F(ivec2(1));", "y", "built in");
        addRow("int a = $missing;", "j", "not declared");
        addRow("int k; // $k", "j", "no entity");
    }

    void refusesWithReason()
    {
        QFETCH(QString, sample);
        QFETCH(QString, newName);
        QFETCH(QString, reason);
        QVERIFY_CONTAINS(renameInSample(sample, newName.toUtf8()), reason);
    }

    void allowsHarmlessShadowingAndOverloading()
    {
        QCOMPARE(renameInSample("int j; void f() { float $k; }", "j"), "int j; void f() { float j; }");
        QCOMPARE(renameInSample("void f() { float $k; }", "length"), "void f() { float length; }");
        QCOMPARE(renameInSample("void $f(int a) {} void g() { f(1); }", "g"),
                 "void g(int a) {} void g() { g(1); }");
    }

    void outlinesEditedFile()
    {
        const CaretSample sample(
            "$#include \"i.glsl\"\n#define N 2\nfloat f(vec2 p);\nstruct S { int a; };\n"
            "layout(std140) uniform B { S s[N]; };\nflat in int id;\nfloat f(vec2 p) { int local; }\nvoid main() {",
            Stage::Fragment, {{"/s/i.glsl", "int included;"}});
        QStringList rows;
        for (const glsl::ide::OutlineItem& item : glsl::ide::computeOutline(sample.analysis))
            rows << QString("%1 %2%3 %4").arg(item.line).arg(item.isMember ? "." : "", item.name, item.detail);
        QCOMPARE(rows.join('|'), "2 N #define|4 S struct|4 .a int|5 B uniform|5 .s S[2]|6 id flat in int|7 f (vec2 "
                                 "p): float|8 main (): void");
    }
};

LAMPWORK_SUITE(RenameTest)

} // namespace lampwork::test

#include "RenameTest.moc"
