#include "app/viewport/Viewport.h"
#include "core/session/debugger/TraceModel.h"
#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/inspector/Inspector.h"
#include "editors/lessons/LessonList.h"
#include "editors/notes/NotesView.h"
#include "editors/notes/SlideHeader.h"
#include "tests/support/Desktop.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

namespace lampwork::test {
namespace {

class LessonInputTest : public QObject {
    Q_OBJECT

    /// Counts the nearly white pixels, excluding the rows with captions and the column of a wipe's divider.
    static int countHighlightPixels(const QImage& image)
    {
        int count = 0;
        for (int y = image.height() / 4; y < image.height() * 3 / 4; ++y)
            for (int x = 0; x < image.width(); ++x)
                if (const QRgb pixel = image.pixel(x, y); std::abs(x - image.width() / 2) > 2)
                    count += std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}) > 250;
        return count;
    }

private slots:
    void gouraudComparisonShowsHighlight()
    {
        TestWindow window({"lesson:gouraud"}, QSize());
        auto* notes = static_cast<NotesView*>(window.showDock("notes"));
        window.waitForFinalFrame();
        QTRY_VERIFY(notes->isVisible());
        const int gouraudCount = countHighlightPixels(desktop::grabWidget(window->viewport()));
        QTextCursor link = notes->document()->find("Compare with per-pixel");
        link.setPosition(link.selectionStart() + 3);
        notes->setTextCursor(link);
        desktop::click(*notes->viewport(), notes->cursorRect().center());
        QTRY_VERIFY_WITH_TIMEOUT(countHighlightPixels(desktop::grabWidget(window->viewport())) > gouraudCount + 10,
                                 15'000);
        const QList<QAction*> actions = window->findChildren<QAction*>();
        QVERIFY(std::ranges::any_of(actions, [](const QAction* action) {
            return action->text() == "Side by side" && action->isChecked();
        }));
    }

    void probeKeepsTaskInView()
    {
        TestWindow window({"lesson:repair-normal"}, QSize());
        window.waitForFinalFrame();
        desktop::click(window->viewport());
        QTRY_VERIFY(window->findChild<TraceModel*>() && window->findChild<TraceModel*>()->rowCount({}) > 0);
        window.waitForFinalFrame();
        const CodePane& pane = window->codeArea().currentPage().pane();
        QVERIFY(pane.viewport()->rect().contains(pane.mapOffsetToPoint(pane.text().indexOf("vec3 L ="))));
    }

    void typingSearchesListAndEnterOpensMatch()
    {
        TestWindow window({"lesson:decal"}, QSize());
        desktop::pressKeys("shift+F7");
        desktop::typeText("norm skin");
        desktop::pressKeys("Return");
        QTRY_COMPARE(window->document().project().path, ":/presets/skinning-normal-map.lamp");
        desktop::pressKeys("Escape");
        desktop::typeText("fresnel");
        desktop::pressKeys("Down Return");
        QTRY_COMPARE(window->document().project().path, ":/presets/environment.lamp");
        QVERIFY(!window->document().isModified());
    }

    void passedExerciseIsMarkedAfterRestart()
    {
        const auto getStatusText = [](TestWindow& window) {
            const LessonList* list = window.showDock("lessons")->findChild<LessonList*>();
            return list->currentIndex().data(Qt::AccessibleDescriptionRole).toString();
        };
        {
            TestWindow window({"lesson:repair-normal"});
            QCOMPARE(getStatusText(window), "currently open");
            window.selectText(Stage::Fragment, "= surfaceNormal");
            window.typeText("= surfaceNormal / length(surfaceNormal)");
            window.triggerAction("Check My Work");
            QTRY_COMPARE_WITH_TIMEOUT(getStatusText(window), "currently open, passed", 60'000);
            QVERIFY(window->close());
        }
        TestWindow window({"lesson:repair-normal"}, {240, 180}, TestWindow::Settings::Stored);
        QCOMPARE(getStatusText(window), "currently open, passed, has your changes");
    }

    void presentationScalesPanelsAndShowsTaughtLines()
    {
        TestWindow window({"lesson:blinn-phong"}, QSize());
        const QWidget* inspector = window->findChild<Inspector*>();
        const int normalSize = inspector->fontInfo().pixelSize();
        const auto isTextVisible = [&](const QByteArray& text) {
            const CodePane& pane = window->codeArea().currentPage().pane();
            const qsizetype offset = pane.text().indexOf(text);
            return offset >= 0 && pane.viewport()->rect().contains(pane.mapOffsetToPoint(offset));
        };
        desktop::pressKeys("F11");
        QTRY_COMPARE(window->size(), QSize(1280, 720));
        QTRY_VERIFY(isTextVisible("vec3 H =") && isTextVisible("vec3 specular ="));
        const auto* header = window->findChild<SlideHeader*>();
        QVERIFY(header->isVisible() && header->accessibleName() == window->document().preset().title);
        QVERIFY_CONTAINS(header->accessibleDescription(), R"(\vec H)");
        for (const char* dockName : {"inspector", "probe", "notes"})
            QVERIFY2(window.showDock(dockName)->fontInfo().pixelSize() >= normalSize * 5 / 4, dockName);
        emit window->lessonRequested("lesson:cook-torrance");
        QTRY_VERIFY(isTextVisible("float D ="));
        QVERIFY_CONTAINS(header->accessibleDescription(), R"(\frac)");
        QCOMPARE(window->size(), QSize(1280, 720));
        desktop::pressKeys("ctrl+F11");
        QTRY_VERIFY(!header->isVisible());
        QCOMPARE(inspector->fontInfo().pixelSize(), normalSize);
    }
};

LAMPWORK_SUITE(LessonInputTest)

} // namespace
} // namespace lampwork::test

#include "LessonInputTest.moc"
