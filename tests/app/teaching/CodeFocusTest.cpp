#include "core/document/io/ProjectSaver.h"
#include "core/document/model/FocusedLines.h"
#include "core/grading/bundle/Handout.h"
#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

namespace lampwork::test {
namespace {

class CodeFocusTest : public QObject {
    Q_OBJECT

    static QString getCaretLineText(TestWindow& window)
    {
        const CodePane& pane = window->codeArea().currentPage().pane();
        return pane.getLineText(pane.getLineIndex(pane.caretOffset())).trimmed();
    }

    static QString getFocusedText(const Project& project)
    {
        const FocusedLines focused = findFocusedLines(project).value();
        const auto [firstLine, lastLine] = focused.lines.value_or(SourceLineRange{1, 0});
        return project.sources.at(focused.sourceId)
            .text.split('\n')
            .mid(firstLine - 1, lastLine - firstLine + 1)
            .join('|');
    }

private slots:
    void lessonOpensOnItsDrawCallStageAndLine()
    {
        TestWindow window({"lesson:skinning"});
        QCOMPARE(window->codeArea().currentPage().getStage(), Stage::Vertex);
        QVERIFY_CONTAINS(getCaretLineText(window), "boneMatrix[bones.x]");
        emit window->lessonRequested("lesson:tone-mapping");
        QTRY_COMPARE(getCaretLineText(window), "vec3 toneMap(vec3 light)");
        QCOMPARE(window->document().drawIndex(), 1);
        emit window->lessonRequested("lesson:practice-quad-patch");
        QTRY_COMPARE(window->codeArea().currentPage().getStage(), Stage::TessEvaluation);
    }

    void focusSurvivesEditsAndFormatting()
    {
        RenderJob job = createJob({"lesson:decal"});
        job.project.preset.teaching.focus = {.startText = "float shade = dot(N, L);", .endText = "color = "};
        QByteArray& text = getStageText(job, Stage::Fragment);
        text = "// color = \n\nfloat shade=dot( N,L );\nshade++;\ncolor\n  = 1;\n";
        QCOMPARE(getFocusedText(job.project), "float shade=dot( N,L );|shade++;|color|  = 1;");
        text = "float other;\nfloat shade = 0.5;\ncolor = 1;\n";
        QCOMPARE(getFocusedText(job.project), "float shade = 0.5;|color = 1;");
        text = "float other;\ncolor = 1;\n";
        QCOMPARE(getFocusedText(job.project), "");
    }

    void everySelectionResolvesToItself()
    {
        RenderJob job = createJob({"lesson:decal"});
        const QByteArray& text = getStageText(job, Stage::Fragment) =
            "void f() {\n  if (a) {\n    x++;\n  }\n}\nvoid g() {\n  if (a) {\n    x++;\n  }\n  y--;\n}\nint end;";
        for (int firstLine = 1; firstLine <= text.count('\n'); ++firstLine)
            for (int lastLine = firstLine; lastLine <= text.count('\n'); ++lastLine) {
                job.project.preset.teaching.focus =
                    createFocus(job.project, 0, Stage::Fragment, {firstLine, lastLine});
                QVERIFY2(findFocusedLines(job.project)->lines == (SourceLineRange{firstLine, lastLine}),
                         qPrintable(QString("%1 to %2").arg(firstLine).arg(lastLine)));
            }
    }

    void teacherSetsFocusOfOwnPreset()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:phong"});
        window.selectText(Stage::Vertex, "surfacePos = position");
        window.triggerAction("Open on the Selected Lines");
        QVERIFY(window.saveDocument(directory.getPath("mine.lamp")));
        QVERIFY(window.openFiles({"lesson:decal"}) && window.openFiles({directory.getPath("mine.lamp")}));
        QTRY_COMPARE(getCaretLineText(window), "surfacePos = position.xyz;");
    }

    void packKeepsFocusAndHandoutOmitsOneThatQuotesSolution()
    {
        const TestDirectory directory;
        directory.writeFile("a.frag", "out vec4 color;\nvoid main() {\n// @task(green)\nfloat green = 0.8125;\n"
                                      "// @blank float green = 0.0;\n// @end\ncolor = vec4(0, green, 0, 1);\n}\n");
        Project project = createJob({directory.getPath("a.frag")}).project;
        const auto writeAndReopen = [&](const Result<Pack>& pack, const QString& name) {
            std::ignore = saveProject(pack.value().project, directory.getPath(name)).value();
            return createJob({directory.getPath(name)}).project;
        };
        const auto createStudentCopy = [&](const QString& name) {
            return writeAndReopen(createHandout(getEngine(), project, directory.getPath(name), {}, {}), name);
        };
        project.preset.teaching.focus = createFocus(project, 0, Stage::Fragment, {4, 4});
        QCOMPARE(getFocusedText(writeAndReopen(packProject(project, directory.getPath("pack.lamp")), "pack.lamp")),
                 "float green = 0.8125;");
        const Project handout = createStudentCopy("first.lamp");
        QVERIFY(!handout.preset.teaching.focus && !directory.readFile("first.lamp").contains("0.8125"));
        for (const QByteArray& bytes : handout.fileScope.packedFiles)
            QVERIFY(!bytes.contains("0.8125"));
        project.preset.teaching.focus = createFocus(project, 0, Stage::Fragment, {7, 7});
        QCOMPARE(getFocusedText(createStudentCopy("second.lamp")), "color = vec4(0, green, 0, 1);");
    }
};

LAMPWORK_SUITE(CodeFocusTest)

} // namespace
} // namespace lampwork::test

#include "CodeFocusTest.moc"
