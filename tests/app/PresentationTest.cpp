#include "app/window/DocumentFileController.h"
#include "editors/code/CodeArea.h"
#include "editors/notes/NotesView.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QAccessible>
#include <QInputDialog>
#include <QMenuBar>

namespace lampwork::test {
namespace {

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void notesLinksNavigateSetValuesAndOpenLessons()
    {
        TestWindow window({"lesson:blinn-phong"});
        const QImage before = window.waitForFinalFrame();
        auto* notes = window->findChild<NotesView*>();
        QVERIFY_CONTAINS(notes->toPlainText(), "halfway");
        notes->openLink(QUrl("line:vertex:gl_Position"));
        const QByteArray text = window.getStageText(Stage::Vertex);
        QCOMPARE(window->codeArea().getCaretLocation().line,
                 text.first(text.indexOf("gl_Position")).count('\n') + 1);
        notes->openLink(QUrl("set:specExponent=2"));
        QVERIFY(computeMaxDifference(window.waitForFinalFrame(), before) > 30);
        window->document().undoStack().undo();
        notes->openLink(QUrl("lesson:decal"));
        QVERIFY(window->document().project().path.endsWith("decal.lamp"));
    }

    void notesCannotReadOutsideTheirDirectory()
    {
        const TestDirectory directory;
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::red);
        const QByteArray preset =
            R"({"format": 1, "stages": {"fragment": {"source": "void main() {}"}}, "notes": "<b>x</b>"})";
        const QString outside = directory.writeFile("outside.lamp", preset);
        const QString inside = directory.writeFile("course/a.lamp", preset);
        QVERIFY(image.save(directory.getPath("outside.png")) && image.save(directory.getPath("course/inside.png")));
        TestWindow window({inside});
        auto* notes = window->findChild<NotesView*>();
        QCOMPARE(notes->toPlainText(), "<b>x</b>");
        const auto getImageWidth = [&](const QString& url) {
            return notes->document()->resource(QTextDocument::ImageResource, QUrl(url)).value<QImage>().width();
        };
        QCOMPARE(getImageWidth("inside.png"), 40);
        QCOMPARE(getImageWidth("../outside.png"), 1);
        QCOMPARE(getImageWidth("file://" + directory.getPath("outside.png")), 1);
        for (const QString& link : {QString("lesson:../outside.lamp"), "lesson:" + outside, "file://" + outside})
            notes->openLink(QUrl(link));
        QCOMPARE(window->document().project().path, inside);
    }

    void keepsSceneWhenOpeningNextLesson()
    {
        TestWindow window({"lesson:blinn-phong-interpolated"});
        window->document().changePreset("", [](Preset& preset) {
            preset.setMesh(0, {ShapeMesh{Shape::Torus}});
            preset.lights.point.position = glm::vec3(2, 2, 1);
            preset.uniforms.overrides["specExponent"] = {9};
        });
        const QImage before = window.waitForFinalFrame();
        window.triggerAction("Keep Scene When Changing Lesson");
        window.pressKeys(Qt::Key_F8);
        QVERIFY(window->document().project().path.endsWith("blinn-phong-view-space.lamp"));
        QVERIFY(computeMaxDifference(window.waitForFinalFrame(), before) <= 2);
        QVERIFY(window->document().isModified());
    }

    void presentationHidesAndRestoresPanels()
    {
        TestWindow window({"lesson:decal"});
        auto* notes = window->findChild<NotesView*>();
        window.triggerAction("Present");
        QVERIFY(!notes->isVisible() && !window->menuBar()->isVisible() && window->codeArea().zoom() > 0);
        QVERIFY(window->codeArea().isWrapping());
        window->document().changePreset("",
                                        [](Preset& preset) { preset.uniforms.overrides["constantColor"] = {0.5}; });
        window.triggerAction("Next Lesson");
        QVERIFY(!window->document().project().path.endsWith("decal.lamp"));

        window->codeArea().showStage(Stage::Fragment);
        QTRY_VERIFY(QApplication::focusWidget());
        window.typeText("// mine\n");
        window.triggerAction("Next Lesson");
        window.triggerAction("Previous Lesson");
        QVERIFY(window.getStageText(Stage::Fragment).contains("// mine"));
        window.triggerAction("Present");
        QVERIFY(notes->isVisible() && window->codeArea().zoom() == 0 && !window->codeArea().isWrapping());
    }

    void snapshotsStepThroughValuesAndCamera()
    {
        TestWindow window({"lesson:blinn-phong"});
        std::vector<QImage> images;
        for (const float yaw : {0.0F, 70.0F}) {
            window->document().setView({{yaw}});
            window->document().changePreset(
                "", [&](Preset& preset) { preset.uniforms.overrides["specExponent"] = {2 + yaw}; });
            images.push_back(window.waitForFinalFrame());
            QTimer::singleShot(0, [&] { window->findChild<QInputDialog*>()->accept(); });
            window.triggerAction("Take Snapshot");
        }
        window.triggerAction("Previous Snapshot");
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), images[0]), 0);
        window.triggerAction("Next Snapshot");
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), images[1]), 0);
    }

    void listsTeacherDirectoryFirst()
    {
        const TestDirectory directory;
        for (const char* name : {"1 one", "2 two"})
            directory.writeFile(QString("course/%1.lamp").arg(name),
                                R"({"format": 1, "stages": {"fragment": {"source": "void main() {}"}}})");
        directory.writeFile("course/2 two.md", "My *own* words.");
        TestWindow window({directory.getPath("course/1 one.lamp")});
        emit window->directoryDropped(directory.getPath("course"));
        window.pressKeys(Qt::Key_F8);
        QTRY_VERIFY(window->findChild<NotesView*>()->toPlainText().contains("My own words."));
    }

    void shortcutsFocusLessonsNotesAndTimeline()
    {
        TestWindow window({"lesson:skinning"});
        window->preview().setPlaying(false);
        window.waitForFinalFrame();
        const auto getFocusedName = [] { return QApplication::focusWidget()->accessibleName(); };
        window.pressKeys(Qt::SHIFT | Qt::Key_F7);
        QCOMPARE(getFocusedName(), "Lessons");
        window.pressKeys(Qt::SHIFT | Qt::Key_F8);
        QCOMPARE(getFocusedName(), "Notes");
        window.pressKeys(Qt::Key_F6);
        window.pressKeys(Qt::Key_Tab);
        QCOMPARE(getFocusedName(), "Rewind");
    }

    void shortcutsAreUniqueAndControlsHaveAccessibleNames()
    {
        TestWindow window({"lesson:skinning-normal-map"});
        window->preview().setPlaying(false);
        window.waitForFinalFrame();
        std::map<QKeySequence, QString> actionsByShortcut;
        for (const QAction* action : window->findChildren<QAction*>())
            for (const QKeySequence& key : action->shortcuts())
                QCOMPARE(actionsByShortcut.try_emplace(key, action->text()).first->second, action->text());
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
                continue;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(
                         QString("%1 in %2")
                             .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className())));
        }
    }
};

LAMPWORK_SUITE(PresentationTest)

} // namespace
} // namespace lampwork::test

#include "PresentationTest.moc"
