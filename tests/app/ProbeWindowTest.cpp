#include "app/viewport/Viewport.h"
#include "core/session/debugger/TraceModel.h"
#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/code/assist/CompletionList.h"
#include "editors/compare/ComparePanel.h"
#include "editors/compare/SourceDiff.h"
#include "editors/inspector/controls/NumberField.h"
#include "editors/probe/BufferPanel.h"
#include "editors/probe/FragmentList.h"
#include "editors/probe/PatchDiagram.h"
#include "editors/probe/PipelineStrip.h"
#include "editors/probe/ProbePanel.h"
#include "editors/probe/StepPanel.h"
#include "editors/probe/VertexTable.h"
#include "tests/core/engine/DrawPresets.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QInputDialog>
#include <QStatusBar>
#include <QTabWidget>
#include <QTreeView>

namespace lampwork::test {
namespace {

constexpr auto stripeShader =
    "#version 400 core\nuniform float gain = 1.0;\nout vec4 color;\nvoid main()\n{\n"
    "    float x = floor(gl_FragCoord.x) * gain + 7.0;\n    color = vec4(1.0, 0.0, 0.0, x);\n}\n";

/// Returns the value that the probe panel lists in the top-level row `name`.
QString getListedValue(TestWindow& window, const QString& name)
{
    const auto* model = window->findChild<TraceModel*>();
    const QModelIndexList rows =
        model ? model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly) : QModelIndexList();
    return rows.isEmpty() ? QString() : rows[0].siblingAtColumn(TraceModel::ValueColumn).data().toString();
}

template <class Widget>
QString collectTexts(const QWidget* parent)
{
    QStringList texts;
    for (const Widget* widget : parent ? parent->findChildren<Widget*>() : QList<Widget*>())
        if (widget->isVisible())
            texts.append(widget->text());
    return texts.join('\n');
}

template <class Widget>
Widget* findVisibleChild(const QWidget& parent)
{
    for (QWidget* child : parent.findChildren<QWidget*>())
        if (auto* widget = dynamic_cast<Widget*>(child); widget && widget->isVisible())
            return widget;
    return nullptr;
}

QColor getDisplayedColor(TestWindow& window, int x, int y)
{
    return window.waitForFinalFrame().pixelColor(x, y);
}

class ProbeWindowTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

private slots:
    void clickStartsProbeThatUpdatesAfterEdits()
    {
        TestWindow window({m_directory.writeFile("a.frag", stripeShader)});
        window.waitForFinalFrame();
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, {}, {30, 40});
        QTRY_COMPARE(getListedValue(window, "x"), "37");
        window->document().changePreset({}, [](Preset& preset) { preset.uniforms.overrides["gain"] = {2}; });
        QTRY_COMPARE(getListedValue(window, "x"), "67");
        window.selectText(Stage::Fragment, "7.0");
        window.typeText("100.0");
        QTRY_COMPARE(getListedValue(window, "x"), "160");
        window.pressKeys(Qt::Key_Escape);
        QTRY_COMPARE(getListedValue(window, "x"), "");
        QCOMPARE(getDisplayedColor(window, 35, 40), QColor(255, 0, 0));
    }

    void probesAddedComputeShader()
    {
        TestWindow window({m_directory.writeFile("a.frag", stripeShader)});
        window.waitForFinalFrame();
        window.triggerAction("Add Compute Shader");
        // The template is animated, so it has no final frame.
        QTRY_VERIFY_WITH_TIMEOUT(window->preview().frameResult().renderTargets.contains("computed"), 30'000);
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, {}, {30, 40});
        QTRY_COMPARE(getListedValue(window, "texel"), "(30, 139)");

        window.selectText(Stage::Compute, "gl_GlobalInvocationID");
        window.typeText("gl_WorkGroupI");
        QTRY_VERIFY(findVisibleChild<CompletionList>(*window));
        window.pressKeys(Qt::Key_Return);
        QVERIFY_CONTAINS(window.getStageText(Stage::Compute), "ivec2(gl_WorkGroupID.xy)");
    }

    void bufferDockReadsOnlyWhileVisible()
    {
        const QByteArray stage =
            formatStage("compute", "layout(local_size_x = 1) in; buffer B { int n; }; void main() { n = 42; }");
        TestWindow window(
            {createDrawsJob(m_directory, {formatDraw("", {stage})}, "'buffers': {'B': {}},").project.path});
        window.waitForFinalFrame();
        QVERIFY(!window->findChild<BufferPanel*>());
        window.triggerAction("Storage Buffers");
        QTRY_VERIFY(window->findChild<BufferPanel*>());
        auto* panel = window->findChild<BufferPanel*>();
        const QAbstractItemModel* model = panel->findChild<QTreeView*>()->model();
        QTRY_COMPARE(model->index(0, BufferModel::ValueColumn).data().toString(), "42");
        panel->parentWidget()->close();
        QTRY_COMPARE(model->rowCount(), 0);
    }

    void escapeEndsFieldEditingBeforeProbe()
    {
        TestWindow window({m_directory.writeFile("a.frag", stripeShader)});
        window.waitForFinalFrame();
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, {}, {30, 40});
        QTRY_COMPARE(getListedValue(window, "x"), "37");
        const auto* probe = window->findChild<TraceModel*>();

        window.selectText(Stage::Fragment, "gain +");
        window.typeText("ga");
        QTRY_VERIFY(findVisibleChild<CompletionList>(*window));
        window.pressKeys(Qt::Key_Escape);
        QVERIFY(!findVisibleChild<CompletionList>(*window) && probe->rowCount() > 0);

        QTRY_VERIFY(findVisibleChild<NumberField>(*window));
        auto* field = findVisibleChild<NumberField>(*window);
        field->setFocus();
        const QString before = field->text();
        window.typeText("5");
        window.pressKeys(Qt::Key_Escape);
        QCOMPARE(field->text(), before);
        QVERIFY(probe->rowCount() > 0);
        window.pressKeys(Qt::Key_Escape);
        QCOMPARE(probe->rowCount(), 0);
    }

    void probesWithKeyboardOnly()
    {
        TestWindow window({m_directory.writeFile("a.frag", stripeShader)});
        window.waitForFinalFrame();
        window.pressKeys(Qt::CTRL | Qt::Key_P);
        QTRY_COMPARE(getListedValue(window, "x"), "127");
        window.typeText("30");
        QTRY_COMPARE(getListedValue(window, "x"), "37");
        QCOMPARE(window.getStageText(Stage::Fragment), stripeShader);
        window.pressKeys(Qt::Key_Escape);
        window.typeText(" ");
        QCOMPARE(window.getStageText(Stage::Fragment), QByteArray(stripeShader).prepend(' '));
    }

    void controlClickProbesVertex()
    {
        TestWindow window({"lesson:gouraud"});
        window.waitForFinalFrame();
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, Qt::ControlModifier, {120, 90});
        QTRY_VERIFY(!getListedValue(window, "normal").isEmpty());
        QVERIFY(window->codeArea().getCaretLocation().file.endsWith("gouraud.vert"));
    }

    void followsPixelBackThroughPipeline()
    {
        TestWindow window({"lesson:tess-quads"});
        window.waitForFinalFrame();
        window->codeArea().showStage(Stage::Fragment);
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, {}, {122, 88});
        QTRY_VERIFY(
            collectTexts<QToolButton>(window->findChild<PipelineStrip*>()).contains("Tess Evaluation\n(0.5, 0.5)"));

        window->codeArea().showStage(Stage::TessEvaluation);
        QTRY_COMPARE(getListedValue(window, "P"), "(0, 0, 0, 1)");
        QTRY_VERIFY(findVisibleChild<PatchDiagram>(*window));
        auto* diagram = findVisibleChild<PatchDiagram>(*window);
        QVERIFY_CONTAINS(diagram->accessibleDescription(), "outer[3]: written 4, clamped 4, segments 4");
        QTest::mouseClick(diagram, Qt::LeftButton, {}, {diagram->width() - 1, 0});
        QTRY_COMPARE(getListedValue(window, "P"), "(1, 1, 0, 1)");
        window.selectText(Stage::TessEvaluation, "mix(bottom, top, v)");
        window.typeText("top*2.0");
        QTRY_COMPARE(getListedValue(window, "P"), "(2, 2, 0, 2)");

        for (QToolButton* button : window->findChild<PipelineStrip*>()->findChildren<QToolButton*>())
            if (button->text().startsWith("Tess Control"))
                QTest::mouseClick(button, Qt::LeftButton);
        QTRY_VERIFY(window->codeArea().getCaretLocation().file.endsWith("tess-quads.tesc"));
        window->findChild<ProbePanel*>()->findChild<QTabWidget*>()->setCurrentIndex(2);
        auto* table = window->findChild<VertexTable*>();
        QTRY_COMPARE(table->model()->rowCount(), 4);
        table->selectRow(3);
        QTRY_COMPARE(getListedValue(window, "gl_out[3].gl_Position"), "(-1, 1, 0, 1)");
    }

    void tracesHiddenFragment()
    {
        TestWindow window({"lesson:lambert",
                           m_directory.writeFile("facing.frag", createSolidColorShader("vec3(gl_FrontFacing)"))});
        window->document().changePreset({}, [](Preset& preset) { preset.setMesh(0, {ShapeMesh{Shape::Sphere}}); });
        window.waitForFinalFrame();
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, {}, {125, 85});
        QTRY_COMPARE(getListedValue(window, "gl_FrontFacing"), "true");
        window->findChild<ProbePanel*>()->findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* list = window->findChild<FragmentList*>();
        QTRY_COMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->currentItem()->text(1), "visible");
        list->setCurrentItem(list->topLevelItem(1 - list->currentIndex().row()));
        QTRY_COMPARE(getListedValue(window, "gl_FrontFacing"), "false");
    }

    void stepsWithBreakpointAndWatch()
    {
        TestWindow window({m_directory.writeFile(
            "a.frag",
            "#version 400 core\nout vec4 color;\nfloat halve(float x) {\n"
            "    return x / 2.0;\n}\nvoid main() {\n    float sum = 64.0;\n    for (int i = 0; i < 4; i++)\n"
            "        sum = halve(sum);\n    color = vec4(sum);\n}\n")});
        window.waitForFinalFrame();
        const auto getLine = [&] { return window->codeArea().getCaretLocation().line; };
        const auto listSteps = [&] {
            QStringList texts;
            for (QTreeWidgetItemIterator item(window->findChild<StepPanel*>()); *item; ++item)
                texts << (*item)->text(0) + '=' + (*item)->text(1);
            return texts.join(';');
        };
        window.selectText(Stage::Fragment, "x / 2.0");
        window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
        window.selectText(Stage::Fragment, "sum = halve");
        window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_F8);
        auto* dialog = window->findChild<QInputDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        dialog->setTextValue("i == 2");
        dialog->accept();
        // There is no window manager to return the focus.
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*window));
        QTRY_VERIFY(window->findChild<TraceStepper*>()->formatWatch("i == 2").error_or("") == "not in scope");
        // The breakpoint moves with its line, and the command waits for the trace of the edited code.
        window.selectText(Stage::Fragment, "out vec4");
        window->document().editSource(getSourceId(window->document().getSelectedDraw(), Stage::Fragment),
                                      {18, {}, "\n"});
        window.triggerAction("Continue");
        QTRY_VERIFY2(listSteps().contains("main() › iteration 3=a.frag:10;Watches=;x / 2.0=not in scope"),
                     qPrintable(listSteps()));
        QCOMPARE(getLine(), 10);
        QCOMPARE(window->codeArea().currentPage().pane().annotations().getAnnotationTexts(9),
                 QStringList("sum = 16 (2/4)"));
        window.triggerAction("Step Into");
        QVERIFY_CONTAINS(listSteps(), "halve()=a.frag:5;main() › iteration 3=a.frag:10;Watches=;x / 2.0=8");
        window.triggerAction("Step Out");
        window.triggerAction("Step Over");
        QCOMPARE(getLine(), 9);
        window.triggerAction("Step Back");
        QCOMPARE(getLine(), 10);

        window.triggerAction("Add Watch");
        window.typeText("sum + i\n");
        QTRY_VERIFY2(listSteps().contains("sum + i=18"), qPrintable(listSteps()));
    }

    /// The vertex shader turns the mesh's normal, which points at the camera, to the right.
    void normalOverlayFollowsShaderOutput()
    {
        TestWindow window(
            {m_directory.writeFile(
                 "a.vert", "#version 330\nin vec4 position; uniform mat4 modelToClip; out vec3 surfaceNormal;"
                           "void main() { gl_Position = modelToClip * vec4(position.xyz * 0.5, 1); surfaceNormal = "
                           "vec3(1, 0, 0); }"),
             m_directory.writeFile("a.frag", createSolidColorShader("vec3(0)"))});
        window->document().changePreset({},
                                        [](Preset& preset) { preset.setMesh(0, {ShapeMesh{Shape::Plane, 1}}); });
        window->document().setView({.camera = {.yaw = 0, .pitch = 0}});
        const QImage plainImage = window.waitForFinalFrame();
        window.triggerAction("Normals and Tangents from Shader Output");
        window.triggerAction("Normals");
        QTRY_VERIFY(window.waitForFinalFrame() != plainImage);
        const QImage image = window.waitForFinalFrame();
        QRect planeBounds;
        QRect lineBounds;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            const QPoint pixel(i % image.width(), i / image.width());
            if (plainImage.pixelColor(pixel) == Qt::black)
                planeBounds |= QRect(pixel, pixel);
            if (plainImage.pixel(pixel) != image.pixel(pixel))
                lineBounds |= QRect(pixel, pixel);
        }
        QVERIFY(std::abs(lineBounds.left() - planeBounds.left()) <= 3 &&
                std::abs(lineBounds.top() - planeBounds.top()) <= 3);
        QVERIFY(lineBounds.right() > planeBounds.right() + 5);
    }

    void visualizesSelectionUntilEscape()
    {
        TestWindow window({m_directory.writeFile("a.frag", stripeShader)});
        window.selectText(Stage::Fragment, "floor(gl_FragCoord.x)");
        window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QTRY_COMPARE(getDisplayedColor(window, 239, 170), QColor(255, 250, 224));
        QCOMPARE(window.getStageText(Stage::Fragment), stripeShader);
        window.pressKeys(Qt::Key_Escape);
        QTRY_COMPARE(getDisplayedColor(window, 239, 170), QColor(255, 0, 0));
    }

    void countsMarksAndTracesNan()
    {
        TestWindow window({m_directory.writeFile(
            "a.frag", QByteArray(stripeShader).replace("floor(gl_FragCoord.x)", "sqrt(gl_FragCoord.x - 10.0)"))});
        QTRY_VERIFY(collectTexts<QToolButton>(window->statusBar()).contains("1800 pixels are NaN"));
        QTRY_VERIFY(getDisplayedColor(window, 4, 100).blue() > 50);
        QCOMPARE(getDisplayedColor(window, 14, 100), QColor(255, 0, 0));
        window.triggerAction("Probe a NaN or Infinity");
        QTRY_COMPARE(window->codeArea().getCaretLocation().line, 6);
        window.selectText(Stage::Fragment, "10.0");
        window.typeText("0.0");
        QTRY_VERIFY(!collectTexts<QToolButton>(window->statusBar()).contains("NaN"));
    }

    void comparesPinnedStateWithLiveState()
    {
        TestWindow window({m_directory.writeFile("a.frag", stripeShader)});
        window.waitForFinalFrame();
        window.pressKeys(Qt::CTRL | Qt::Key_B);
        window.selectText(Stage::Fragment, "0.0");
        window.typeText("0.2");
        const auto* panel = window->findChild<ComparePanel*>();
        QTRY_VERIFY(collectTexts<QLabel>(panel).contains("Maximum difference 51 of 255, mean 17"));
        QCOMPARE(getDisplayedColor(window, 60, 90), QColor(255, 51, 0));
        QCOMPARE(getDisplayedColor(window, 180, 90), QColor(255, 0, 0));
        QVERIFY_CONTAINS(panel->findChild<SourceDiff*>()->toPlainText().simplified(),
                         "A 7 color = vec4(1.0, 0.2, 0.0, x); B 7 color = vec4(1.0, 0.0, 0.0, x);");

        QTest::mousePress(&window->viewport(), Qt::LeftButton, {}, {120, 90});
        QTest::mouseMove(&window->viewport(), {220, 90});
        QTest::mouseRelease(&window->viewport(), Qt::LeftButton, {}, {220, 90});
        QTRY_COMPARE(getDisplayedColor(window, 180, 90), QColor(255, 51, 0));
        for (QToolButton* button : panel->findChildren<QToolButton*>())
            if (button->text() == "Difference")
                button->click();
        QTRY_COMPARE(getDisplayedColor(window, 60, 120), QColor(0, 255, 0));
        window.triggerAction("Wipe");
        QTRY_COMPARE(getDisplayedColor(window, 60, 120), QColor(255, 51, 0));
    }

    void pinnedStateKeepsIncludedFiles()
    {
        const QString library = m_directory.writeFile("tone.glsl", "const float tone = 0.0;");
        TestWindow window({m_directory.writeFile(
            "a.frag", "#include \"tone.glsl\"\nvoid main() { gl_FragColor = vec4(tone); }")});
        window.waitForFinalFrame();
        window.pressKeys(Qt::CTRL | Qt::Key_B);
        Document& document = window->document();
        const QByteArray brighter = "const float tone = 1.0;";
        const SourceId id = document.openSource(library).value();
        document.editSource(id, TextEdit::computeDiff(document.getSource(id).text, brighter));
        m_directory.writeFile("tone.glsl", brighter);
        document.changePreset({}, [](Preset& preset) { preset.lights.ambient.r += 0.1F; });
        const auto* diff = window->findChild<SourceDiff*>();
        QTRY_COMPARE(diff->toPlainText().simplified(),
                     "tone.glsl A 1 const float tone = 1.0; B 1 const float tone = 0.0;");
        QCOMPARE(getDisplayedColor(window, 60, 90), QColor(Qt::white));
        QCOMPARE(getDisplayedColor(window, 180, 90), QColor(Qt::black));
    }

    void notesLinkComparesTwoLessons()
    {
        TestWindow window({"lesson:gouraud"});
        emit window->compareRequested("lesson:blinn-phong");
        QTRY_VERIFY(collectTexts<QLabel>(window->findChild<ComparePanel*>()).contains("Maximum difference"));
    }
};

} // namespace

LAMPWORK_SUITE(ProbeWindowTest)

} // namespace lampwork::test

#include "ProbeWindowTest.moc"
