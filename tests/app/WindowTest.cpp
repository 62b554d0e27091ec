#include "app/viewport/Viewport.h"
#include "app/window/DocumentFileController.h"
#include "app/window/NotificationBar.h"
#include "app/window/RecentFiles.h"
#include "editors/code/CodeArea.h"
#include "editors/problems/ProblemList.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QMimeData>
#include <QSignalSpy>
#include <QSlider>

namespace lampwork::test {
namespace {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensWithCaretInFragmentPane()
    {
        TestWindow window({"lesson:blinn-phong"});
        const QImage displayedImage = window.waitForFinalFrame();
        QCOMPARE(displayedImage.size(), QSize(240, 180));
        QVERIFY_CONTAINS(window->windowTitle(), "Lampwork");
        RenderJob job = createJob({"lesson:blinn-phong"}, {240, 180});
        job.sampleCount = 4;
        QCOMPARE(computeMaxDifference(window->preview().frameResult().image, getEngine().renderFrame(job).image),
                 0);
        window.typeText("/**/");
        QVERIFY(window.getStageText(Stage::Fragment).contains("    /**/vec3 H ="));
    }

    void viewportSendsKeysToShadertoyShader()
    {
        const TestDirectory directory;
        QByteArray json =
            "{'renderpass': [{'type': 'image', 'inputs': [{'channel': 0, 'type': 'keyboard'}], 'code': '"
            "float key(int row) { return texelFetch(iChannel0, ivec2(37, row), 0).x; }"
            "void mainImage(out vec4 O, vec2 U) { O = vec4(key(0), key(1), key(2), 1); }'}]}";
        TestWindow window({directory.writeFile("keys.json", json.replace('\'', '"'))});
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(Qt::black));
        Viewport& viewport = window->viewport();
        viewport.setFocus();
        QTest::keyPress(&viewport, Qt::Key_Left);
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(Qt::magenta));
        QVERIFY(window->document().project().view.camera == Camera());
        viewport.clearFocus();
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(Qt::blue));
    }

    void typingChangesImageAndUndoRestoresIt()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", createSolidColorShader("1.0, 0.0, 0.0"))});
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(255, 0, 0));
        window.selectText(Stage::Fragment, "0.0");
        window.typeText("1.0");
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(255, 255, 0));
        while (window->document().undoStack().canUndo())
            window.pressKeys(QKeySequence::Undo);
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(255, 0, 0));
        QVERIFY(!window->document().isModified());
    }

    void displaysImageUpright()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", createSolidColorShader("gl_FragCoord.xy / 255.0, 0.0"))});
        const QImage displayedImage = window.waitForFinalFrame();
        QCOMPARE(computeMaxDifference(displayedImage, window->preview().frameResult().image), 0);
        QVERIFY(qGreen(displayedImage.pixel(0, 0)) > 170 && qRed(displayedImage.pixel(239, 0)) > 230);
    }

    void keepsLastImageOnErrorAndNavigatesToItsLine()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", createSolidColorShader("0.0, 0.0, 1.0"))});
        window.waitForFinalFrame();
        window.selectText(Stage::Fragment, "0.0");
        window.typeText("zero");
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(0, 0, 255));
        QVERIFY_CONTAINS(window.formatDiagnostics(), "a.frag:5:");

        window.pressKeys(Qt::CTRL | Qt::Key_Home);
        auto* list = qobject_cast<ProblemList*>(window.showDock("problems"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QCOMPARE(window->codeArea().getCaretLocation().line, 5);

        for (const auto& [key, line] : {std::pair{Qt::Key_Escape, 1}, {Qt::Key_Return, 5}}) {
            window.pressKeys(Qt::CTRL | Qt::Key_Home);
            window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
            QVERIFY(list->hasFocus());
            window.pressKeys(key);
            QVERIFY(window->codeArea().hasFocus());
            QCOMPARE(window->codeArea().getCaretLocation().line, line);
        }
    }

    void reopensSavedLessonUnchanged()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        const QImage original = window.waitForFinalFrame();
        window.selectText(Stage::Fragment, "* constantColor");
        window.typeText(".bgra * constantColor");
        QTest::keyClick(&window->viewport(), Qt::Key_Left);
        const QImage edited = window.waitForFinalFrame();
        QVERIFY(computeMaxDifference(original, edited) > 50);
        QVERIFY(window.saveDocument(directory.getPath("mine.lamp")));

        QVERIFY(window.openFiles({"lesson:decal"}));
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), original), 0);
        QVERIFY(window.openFiles(loadRecentFiles().at(0)));
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), edited), 0);
    }

    void sliderChangesImageAndIsSaved()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:blinn-phong"}, {400, 300});
        const QImage original = window.waitForFinalFrame();
        const auto sliders = window->findChildren<QSlider*>();
        const auto slider = std::ranges::find(sliders, "specExponent slider", &QSlider::accessibleName);
        QVERIFY(slider != sliders.end());
        QTest::mouseClick(*slider, Qt::LeftButton, {}, {12, (*slider)->height() / 2});
        const QImage lowShininessImage = window.waitForFinalFrame();
        QVERIFY(computeMaxDifference(original, lowShininessImage) > 50);
        QVERIFY(window.saveDocument(directory.getPath("dull.lamp")));

        TestWindow reopened({directory.getPath("dull.lamp")}, {400, 300});
        QCOMPARE(computeMaxDifference(reopened.waitForFinalFrame(), lowShininessImage), 0);
    }

    void closingAsksAboutUnsavedWork()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", createSolidColorShader("vec3(0.5)"))});
        window.typeText("// mine\n");
        window.answerNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!window->close());
        QCOMPARE(directory.readFile("a.frag"), createSolidColorShader("vec3(0.5)"));
        window.answerNextMessageBox(QMessageBox::Save);
        QVERIFY(window->close());
        QVERIFY(directory.readFile("a.frag").startsWith("// mine\n"));
    }

    void savingAsksBeforeReplacingLegacyBytes()
    {
        const TestDirectory directory;
        const QByteArray original = createSolidColorShader("vec3(0.5)") + "// \xB0\xA1\n";
        TestWindow window({directory.writeFile("a.frag", original)});
        window.typeText(" ");
        QString question;
        window.answerNextMessageBox(QMessageBox::Cancel, &question);
        QVERIFY(!window.saveDocument());
        QVERIFY_CONTAINS(question, "invalid UTF-8");
        QCOMPARE(directory.readFile("a.frag"), original);
    }

    void keepsDocumentWhenOpeningFails()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        window.typeText("// mine\n");
        QVERIFY(!window.openFiles({directory.writeFile("bad.lamp", "{\n\"format\": 1,\n}")}));
        QVERIFY_CONTAINS(window->notificationBar().getText(), "bad.lamp:3");
        QVERIFY(window.getStageText(Stage::Fragment).contains("// mine"));
    }

    void reloadsExternalEdits()
    {
        const TestDirectory directory;
        const QString path = directory.writeFile("a.frag", createSolidColorShader("vec3(0.0)"));
        TestWindow window({path});
        for (int i = 1; i <= 10; ++i) {
            directory.writeFile(i % 2 ? "a.frag" : "a.tmp",
                                createSolidColorShader(QByteArray::number(i * 20) + ".0 / 255.0, 0, 0"));
            if (i % 2 == 0)
                std::filesystem::rename(directory.getPath("a.tmp").toStdU16String(), path.toStdU16String());
            QTest::qWait(i % 3 * 10);
        }
        QTRY_COMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(200, 0, 0));
        QVERIFY(!window->document().isModified());
    }

    void reloadsIncludeThatIsCreatedLater()
    {
        const TestDirectory directory;
        TestWindow window(
            {directory.writeFile("a.frag", "#include \"tint.glsl\"\nout vec4 c;\nvoid main() { c = tint; }")});
        window.waitForFinalFrame();
        QVERIFY_CONTAINS(window.formatDiagnostics(), "tint.glsl");
        directory.writeFile("tint.glsl", "const vec4 tint = vec4(0, 1, 0, 1);");
        QTRY_COMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(0, 255, 0));
        window->codeArea().goToLocation({directory.getPath("tint.glsl"), 1, 1});
        QCOMPARE(window->codeArea().getCaretLocation().file, directory.getPath("tint.glsl"));
        QVERIFY(window->windowTitle().startsWith("a.frag"));
    }

    void keepsBothTextsOnConflict()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", createSolidColorShader("vec3(0.0)"))});
        window.typeText("// mine\n");
        const QByteArray editedText = window.getStageText(Stage::Fragment);
        directory.writeFile("a.frag", createSolidColorShader("vec3(1.0)"));
        QTRY_VERIFY(window->notificationBar().getText().contains("changed on disk"));
        QCOMPARE(window.getStageText(Stage::Fragment), editedText);
        window.clickButton("Keep Mine");
        QCOMPARE(window.getStageText(Stage::Fragment), editedText);
        window->document().undoStack().undo();
        QCOMPARE(window.getStageText(Stage::Fragment), createSolidColorShader("vec3(1.0)"));
    }

    void opensDroppedFile()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        QMimeData mimeData;
        mimeData.setUrls(
            {QUrl::fromLocalFile(directory.writeFile("a.frag", createSolidColorShader("0.0, 1.0, 1.0")))});
        QDragEnterEvent enterEvent(QPoint(5, 5), Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDropEvent dropEvent({5, 5}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QApplication::sendEvent(&*window, &enterEvent);
        QApplication::sendEvent(&*window, &dropEvent);
        QTRY_COMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(0, 255, 255));
    }

    void rendersContinuouslyOnlyIfTimeIsUsed()
    {
        TestWindow window({"lesson:decal"});
        window.waitForFinalFrame();
        const QSignalSpy frames(&window->preview(), &LivePreview::frameUpdated);
        QTest::qWait(400);
        QCOMPARE(frames.size(), 0);

        window.triggerAction("New Full-Screen Shader");
        QTRY_VERIFY(frames.size() > 5);
        window->preview().setPlaying(false);
        const QImage paused = window.waitForFinalFrame();
        QVERIFY(window->document().project().view.timeSeconds > 0);
        window->preview().seek(0);
        QVERIFY(computeMaxDifference(window.waitForFinalFrame(), paused) > 0);
    }

    void wireframeDoesNotChangeRenderedImage()
    {
        TestWindow window({"lesson:tess-triangle"});
        const QImage baselineImage = window.waitForFinalFrame();
        window.triggerAction("Wireframe");
        QVERIFY(computeMaxDifference(window.waitForFinalFrame(), baselineImage) > 40);
        QCOMPARE(window->preview().frameResult().getPrimitiveCount(), 24U);
        window.triggerAction("Wireframe");
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), baselineImage), 0);
    }
};

LAMPWORK_SUITE(WindowTest)

} // namespace
} // namespace lampwork::test

#include "WindowTest.moc"
