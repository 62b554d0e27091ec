#include "core/grading/bundle/HandoutAudit.h"

#include "tests/core/grading/GradingFixtures.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class HandoutAuditTest : public QObject {
    Q_OBJECT

    static std::vector<ShaderFile> createFiles(const QByteArray& text)
    {
        return {{.path = "a.frag", .text = text, .markedText = parseTaskRegions(text, "a.frag")}};
    }

    /// The error or the warnings for `content`, as an item of a handout for a shader with one region.
    static QString auditItem(PackItemKind kind, const QByteArray& content)
    {
        const auto files = createFiles("// @task(a)\nvec3 H = normalize(L + V); // halfway\n"
                                       "float s = pow(max(dot(N, H), 0.0), exponent);\n"
                                       "// @accept(b) float s = pow(dot(R, V), exponent);\n"
                                       "// @blank vec3 H = normalize(L + V);\n// @end");
        const Result<Diagnostics> copies = auditHandout(std::array{PackItem{kind, "item", "item", content}}, files);
        return !copies ? getErrorMessage(copies) : copies->empty() ? QString() : copies->front().toString();
    }

private slots:
    void rejectsMisspelledMarkers()
    {
        for (const char* line :
             {"// @Task(a)",       "// @END",         "//@Accept(b) x", "// @Blank x",      "// @ task(a)",
              "// @TASK a",        "/// @task a",     "/* @task: a */", " * @end",          "x = 1; // @end",
              "// @tsak(a)",       "// @tasks(a)",    "// @acept(b) x", "// @endtask",      "// @task_begin",
              "// @@task a",       "// task(a)",      "@task a",        "// \uFF20task(a)", "//\u00A0@end",
              "// @ta\u200Bsk(a)", "// see @Task (a)"}) {
            const QString error = getErrorMessage(checkShaderMarkers(createFiles(QByteArray("float x;\n") + line)));
            QVERIFY2(error.startsWith("a.frag:2: error: invalid region marker"), line);
        }
    }

    void acceptsOrdinaryComments()
    {
        for (const char* line :
             {"uniform float x; // @range(0, 1) @log", "// Fill in the @task regions.", "// Task (a)",
              "// ta@task.example", "/// @endcode", "// @mask", "// end", "// 아래 @task 영역"})
            QVERIFY2(checkShaderMarkers(createFiles(line)), line);
    }

    void detectsSolutionCopies()
    {
        QVERIFY_CONTAINS(
            auditItem(PackItemKind::Notes, "# Key\n\n`float s =\n  pow(max(dot(N,H), 0.0), exponent)`"),
            "item:3: warning: this repeats the solution of the task \"a\" (a.frag:1)");
        QVERIFY_CONTAINS(auditItem(PackItemKind::Shader, "#if 0\nfloat s = pow(dot(R, V), exponent);\n#endif"),
                         "item:2:");
        QVERIFY_CONTAINS(
            auditItem(PackItemKind::Settings, "{\"hints\": [\"float s =\\n pow(dot(R, V), exponent);\"]}"),
            "repeats");
        QCOMPARE(auditItem(PackItemKind::Notes, "Start from `vec3 H = normalize(L + V);` and use pow."), "");
    }

    void rejectsMarkersOutsideShaders()
    {
        QVERIFY_CONTAINS(auditItem(PackItemKind::Notes, "```\n  // @task(b)\nold answer\n// @end\n```"),
                         "item:2: error: regions are replaced by starter code only in shaders");
        QCOMPARE(auditItem(PackItemKind::Notes, "Write between\n`// @task(a)` and `// @end`."), "");
    }
};

LAMPWORK_SUITE(HandoutAuditTest)
#include "HandoutAuditTest.moc"
