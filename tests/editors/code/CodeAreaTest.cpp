#include "editors/code/StageTabBar.h"
#include "tests/editors/code/EditorFixture.h"
#include "tests/support/TestDirectory.h"

#include <QAbstractButton>
#include <QSignalSpy>

namespace lampwork::test {

class CodeAreaTest : public QObject {
    Q_OBJECT

    static StageTabBar& getTabBar(EditorFixture& editor) { return *editor.area.findChild<StageTabBar*>(); }

    static void clickStageToggle(EditorFixture& editor, Stage stage)
    {
        QTest::mouseClick(getTabBar(editor).tabButton(int(stage), QTabBar::LeftSide), Qt::LeftButton);
    }

    static QImage grabLineImage(EditorFixture& editor, int line)
    {
        CodePane& pane = editor.pane();
        return pane.viewport()
            ->grab({0, pane.mapOffsetToPoint(pane.getLineStart(line)).y(), pane.viewport()->width(),
                    pane.getLineHeight()})
            .toImage();
    }

private slots:
    void createsAndFocusesOnlyFragmentPane()
    {
        EditorFixture editor("out vec4 color;\n");
        EditorFixture::typeText("//");
        QCOMPARE(editor.getStageText(), "//out vec4 color;\n");
        QCOMPARE(editor.area.findChildren<CodePane*>().size(), 1);
        QVERIFY(getTabBar(editor).states()[int(Stage::Fragment)].isModified);
    }

    void preservesTextOfDisabledStage()
    {
        EditorFixture editor("");
        clickStageToggle(editor, Stage::Geometry);
        QVERIFY(editor.document.getSelectedDraw().isStageEnabled(Stage::Geometry));
        EditorFixture::typeText("a");
        clickStageToggle(editor, Stage::Geometry);
        QVERIFY(!editor.document.getSelectedDraw().isStageEnabled(Stage::Geometry));
        clickStageToggle(editor, Stage::Geometry);
        QCOMPARE(editor.getStageText(Stage::Geometry), "a// geometry\n");
    }

    void enablesTessEvaluationWithTessControl()
    {
        EditorFixture editor("");
        editor.area.setStageEnabled(Stage::TessControl, true);
        QCOMPARE(editor.getStageText(Stage::TessEvaluation), "// tessEvaluation\n");
        editor.document.undoStack().undo();
        QVERIFY(!editor.document.getSelectedDraw().isStageEnabled(Stage::TessControl));
        QVERIFY(!editor.document.getSelectedDraw().isStageEnabled(Stage::TessEvaluation));
    }

    void storesEditedTemplateWithoutEnablingStage()
    {
        EditorFixture editor("");
        EditorFixture::pressKey(Qt::Key_4, Qt::AltModifier);
        QCOMPARE(editor.pane().text(), "// geometry\n");
        EditorFixture::typeText("x");
        QCOMPARE(editor.getStageText(Stage::Geometry), "x// geometry\n");
        QVERIFY(!editor.document.getSelectedDraw().isStageEnabled(Stage::Geometry));
        EditorFixture::pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.pane().text(), "// geometry\n");
        QVERIFY(!editor.document.isModified());
    }

    void showsAffectedPaneOnUndo()
    {
        EditorFixture editor("one\n$two\n");
        EditorFixture::typeText("12");
        editor.area.showStage(Stage::Vertex);
        EditorFixture::pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.pane().text(), "one\ntwo\n");
        QCOMPARE(editor.area.getCaretLocation(), (Location{"f", 2, 1}));
        EditorFixture::pressKey(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.area.getCaretLocation(), (Location{"f", 2, 3}));
    }

    void showsDiagnosticOnLineAndTab()
    {
        EditorFixture editor("one\n  two\n");
        const QImage baseline = grabLineImage(editor, 1);
        editor.area.setDiagnostics({makeError({"f", 2}, "bad"), makeWarning({"v", 1}, "odd")});
        QCOMPARE(getTabBar(editor).states()[int(Stage::Fragment)].worstSeverity, Severity::Error);
        QCOMPARE(getTabBar(editor).states()[int(Stage::Vertex)].worstSeverity, Severity::Warning);
        QVERIFY(grabLineImage(editor, 1) != baseline);
        QVERIFY(editor.pane().sendMessage(CodePane::SCI_INDICATORVALUEAT, CodePane::errorIndicator, 7) != 0);
        EditorFixture::typeText("\n");
        QCOMPARE(editor.pane().annotations().getAnnotationTexts(2), QStringList{"bad"});
        editor.area.setDiagnostics({});
        QVERIFY(editor.pane().annotations().getAnnotationTexts(2).isEmpty());
        QVERIFY(!getTabBar(editor).states()[int(Stage::Fragment)].worstSeverity);
    }

    void paintsValuesDimmedLinesAndRegions()
    {
        EditorFixture editor("zero\none\ntwo\nthree\n");
        const std::array baseline{grabLineImage(editor, 1), grabLineImage(editor, 2), grabLineImage(editor, 3)};
        editor.area.setLineValues({{{"f", 2}, "x = 1", QColor(1, 200, 3)}, {{"v", 3}, "elsewhere"}});
        const QImage annotatedImage = grabLineImage(editor, 1);
        bool hasSwatch = false;
        for (int x = 0; x < annotatedImage.width(); ++x)
            hasSwatch = hasSwatch || annotatedImage.pixelColor(x, annotatedImage.height() / 2) == QColor(1, 200, 3);
        QVERIFY(hasSwatch);
        QCOMPARE(grabLineImage(editor, 2), baseline[1]);
        editor.area.setDimmedLines({{"f", 3}});
        editor.area.setMarkedRegions({{{"f", 4}, 4}});
        QVERIFY(grabLineImage(editor, 2) != baseline[1]);
        QVERIFY(grabLineImage(editor, 3) != baseline[2]);
        editor.area.setLineValues({});
        editor.area.setDimmedLines({});
        editor.area.setMarkedRegions({});
        QVERIFY(baseline ==
                (std::array{grabLineImage(editor, 1), grabLineImage(editor, 2), grabLineImage(editor, 3)}));
    }

    void showsAnnotationsOfOverlongLines()
    {
        const QByteArray longText(200, 'x');
        EditorFixture editor("\n" + longText + "\n\na; // " + longText + "\n");
        const auto containsColor = [&](const QColor& color) {
            const QImage image = editor.pane().viewport()->grab().toImage();
            for (int y = 0; y < image.height(); ++y)
                for (int x = editor.pane().getMarginsWidth(); x < image.width(); ++x)
                    if (image.pixelColor(x, y).rgb() == color.rgb())
                        return true;
            return false;
        };
        const int lastLineY = editor.pane().mapOffsetToPoint(editor.pane().length()).y();
        editor.area.setLineValues({{{"f", 2}, "b", QColor(1, 200, 3)}, {{"f", 4}, "a", QColor(3, 1, 200)}});
        QVERIFY(containsColor({1, 200, 3}) && containsColor({3, 1, 200}));
        editor.area.setLineValues({});
        const QImage baseline = grabLineImage(editor, 2);
        editor.area.setDiagnostics({makeError({"f", 2}, "bad")});
        QVERIFY(grabLineImage(editor, 2) != baseline);
        QCOMPARE(editor.pane().mapOffsetToPoint(editor.pane().length()).y(), lastLineY);
    }

    void fitsAllStageTabsInNarrowEditor()
    {
        EditorFixture editor("");
        const int width = 30 * editor.area.fontMetrics().height();
        editor.area.resize(width, 300);
        QTRY_COMPARE(getTabBar(editor).width(), width);
        QVERIFY(getTabBar(editor).tabRect(0).left() >= 0 && getTabBar(editor).tabRect(4).right() < width);
    }

    void opensIncludedFileInTab()
    {
        const TestDirectory scratch;
        const QString path = scratch.writeFile("빛.glsl", "// 빛\n/* 한 */ float a;\n");
        EditorFixture editor("");
        editor.area.setIncludedFiles({path});
        QCOMPARE(getTabBar(editor).tabText(5), "빛.glsl");
        QSignalSpy caretMovedSpy(&editor.area, &CodeArea::caretMoved);
        editor.area.goToLocation({path, 2, 9});
        QCOMPARE(editor.area.getWordAtCaret(), "float");
        QTRY_COMPARE(caretMovedSpy.last().front().value<Location>(), (Location{path, 2, 9}));
        EditorFixture::typeText("d");
        editor.area.showStage(Stage::Fragment);
        editor.area.setIncludedFiles({});
        QCOMPARE(getTabBar(editor).count(), 6); // The modified file keeps its tab.
    }

    void countsColumnsInCodePoints()
    {
        EditorFixture editor("/*\U0001F526*/ a\nb");
        editor.area.goToLocation({"f", 1, 7});
        QCOMPARE(editor.area.getCaretLocation(), (Location{"f", 1, 7}));
        editor.area.goToLocation({"f", 1, 99});
        QCOMPARE(editor.area.getCaretLocation(), (Location{"f", 1, 8}));
    }

    void showsTwoStagesSideBySide()
    {
        EditorFixture editor("f");
        CodePane& fragmentPane = editor.pane();
        editor.area.setSideBySide(true);
        editor.area.showStage(Stage::Vertex);
        QCoreApplication::processEvents();
        QVERIFY(fragmentPane.isVisible());
        QVERIFY(editor.pane().mapToGlobal(QPoint()).x() < fragmentPane.mapToGlobal(QPoint()).x());
        QTest::mouseClick(fragmentPane.viewport(), Qt::LeftButton);
        QCOMPARE(editor.area.getCaretLocation().file, "f");
        for (const Stage stage : {Stage::Vertex, Stage::TessControl, Stage::Geometry}) {
            editor.area.showStage(stage);
            QCoreApplication::processEvents();
            QVERIFY(std::abs(editor.pane().width() - fragmentPane.width()) <= 1);
        }
    }

    void showsSourcesOfSelectedDrawCall()
    {
        EditorFixture editor("first");
        const SourceId secondSourceId = editor.document.addSource("second", "a\nb\n");
        editor.document.changePreset("", [&](Preset& preset) {
            preset.draws.push_back(preset.draws.front());
            preset.draws.back().stages[Stage::Fragment] = {secondSourceId};
        });
        editor.document.selectDraw(1);
        QCOMPARE(editor.pane().text(), "a\nb\n");
        EditorFixture::typeText("1");
        editor.document.selectDraw(0);
        editor.document.selectDraw(1);
        QCOMPARE(editor.area.getCaretLocation(), (Location{"second", 1, 2}));
        editor.area.goToLocation({"f", 1});
        QCOMPARE(editor.document.drawIndex(), 0);
        QCOMPARE(editor.pane().text(), "first");
        EditorFixture::pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.document.drawIndex(), 1);
        QCOMPARE(editor.pane().text(), "a\nb\n");
    }

    void keepsFocusWhenProjectIsReplaced()
    {
        EditorFixture editor("old");
        Project project;
        project.preset.draws[0].stages[Stage::Fragment] = {project.addSource({.label = "n", .text = "new"})};
        editor.document.replaceProject(project);
        EditorFixture::typeText("1");
        QCOMPARE(editor.getStageText(), "1new");
    }

    void preservesCaretPositionOnReload()
    {
        EditorFixture editor("a = 1;\nb = 2;\nc$ = 3;\nd = 4;\n");
        const SourceId id = *findTabSource(editor.document, Stage::Fragment);
        editor.document.editSource(
            id, TextEdit::computeDiff(editor.getStageText(), "a = 55;\nb = 2;\nc = 3;\nd = 66;\n"));
        QCOMPARE(editor.pane().text(), editor.getStageText());
        QCOMPARE(editor.area.getCaretLocation(), (Location{"f", 3, 2}));
    }
};

LAMPWORK_SUITE(CodeAreaTest)

} // namespace lampwork::test

#include "CodeAreaTest.moc"
