#include "app/viewport/Viewport.h"
#include "app/window/NotificationBar.h"
#include "editors/problems/ProblemList.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

namespace lampwork::test {

class DiagnosticsWindowTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

    /// `statements` start on line 5.
    QString writeShader(const QByteArray& statements)
    {
        return m_directory.writeFile("a.frag",
                                     "#version 400 core\nuniform float time;\nout vec4 color;\nvoid main() {\n" +
                                         statements + "\n}\n");
    }

    static QString getProblems(TestWindow& window)
    {
        return formatDiagnostics(static_cast<ProblemList*>(window.showDock("problems"))->diagnostics());
    }

private slots:
    void emptyDrawIsExplainedUntilItIsFixed_data()
    {
        QTest::addColumn<QByteArray>("color");
        QTest::newRow("still") << QByteArray("1.0");
        QTest::newRow("animated") << QByteArray("time");
    }

    void emptyDrawIsExplainedUntilItIsFixed()
    {
        QFETCH(QByteArray, color);
        TestWindow window({writeShader("color = vec4(" + color + ");\nif (gl_FragCoord.x < 9999.0) discard;")});
        QTRY_VERIFY_WITH_TIMEOUT(getProblems(window).contains("a.frag:6:30: warning: nothing is drawn"), 20'000);
        window.selectText(Stage::Fragment, "9999");
        window.typeText("9");
        QTRY_COMPARE(getProblems(window), "");
    }

    void offersOnceToFrameMeshThatIsOutOfView()
    {
        TestWindow window({"lesson:lambert"});
        const QColor background = window.waitForFinalFrame().pixelColor(1, 100);
        const auto lookAway = [&] { window->document().setView({{.target = glm::vec3(50, 0, 0)}}); };
        lookAway();
        QTRY_COMPARE_WITH_TIMEOUT(window->notificationBar().getText(), "The mesh is out of view.", 20'000);
        QCOMPARE(getProblems(window), "");
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), background);
        window.clickButton("Frame It");
        QVERIFY(getCenterPixel(window.waitForFinalFrame()) != background);

        // The analyses run in order, so that of the empty frame has finished once this command has.
        lookAway();
        window.waitForFinalFrame();
        window.triggerAction("Find Undefined Behavior");
        QTRY_COMPARE_WITH_TIMEOUT(window->notificationBar().getText(),
                                  "No undefined behavior was found in this frame.", 20'000);
    }

    void undefinedBehaviorIsListedOnRequestUntilNextEdit()
    {
        TestWindow window({writeShader("color = vec4(smoothstep(9.0, 2.0, gl_FragCoord.x));")});
        window.waitForFinalFrame();
        QCOMPARE(getProblems(window), "");
        window.triggerAction("Find Undefined Behavior");
        QTRY_VERIFY_WITH_TIMEOUT(getProblems(window).contains("a.frag:5:14: warning: 'smoothstep(9.0, 2.0,"),
                                 20'000);
        window.selectText(Stage::Fragment, "9");
        window.typeText("1");
        QTRY_COMPARE(getProblems(window), "");
    }

    void probeReportsUndefinedBehaviorOfItsPixel()
    {
        TestWindow window({writeShader("color = vec4(max(sqrt(gl_FragCoord.x - 100.5), 0.5));")});
        window.waitForFinalFrame();
        const auto getNotes = [&] {
            QString text;
            for (const QLabel* label : window.showDock("probe")->findChildren<QLabel*>())
                text += label->isVisible() ? label->text() : QString();
            return text;
        };
        window.triggerAction("Find Undefined Behavior");
        QTRY_VERIFY_WITH_TIMEOUT(getProblems(window).contains("; at pixel "), 20'000);
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, {}, {30, 40});
        QTRY_VERIFY(
            getNotes().contains("Line 5: 'sqrt(gl_FragCoord.x - 100.5)' is undefined: the argument is -70"));
        QCOMPARE(getProblems(window).count("a.frag:5:18: warning: 'sqrt("), 1);
        QVERIFY_CONTAINS(getProblems(window), "the argument is -70");
        QTest::mouseClick(&window->viewport(), Qt::LeftButton, {}, {130, 40});
        QTRY_VERIFY(!getNotes().contains("undefined"));
        QVERIFY_CONTAINS(getProblems(window), "; at pixel ");
    }

    void analysisOfFeedbackAnimationReadsPreviousFrame()
    {
        m_directory.writeFile("history.frag",
                              "#version 330 core\nuniform sampler2D history;\nout vec4 color;\nvoid main() {\n"
                              "color = vec4(2, sqrt(1.0 - texture(history, vec2(0.5)).r), 0, 1); }");
        TestWindow window({m_directory.writeFile(
            "feedback.lamp",
            "{\"format\": 1, \"draws\": [{\"stages\": {\"fragment\": {\"file\": \"history.frag\"}}, "
            "\"target\": {\"name\": \"history\"}}]}")});
        QTRY_VERIFY(window->preview().renderedJob().frameIndex > 2);
        window.triggerAction("Find Undefined Behavior");
        QTRY_VERIFY_WITH_TIMEOUT(getProblems(window).contains("is undefined: the argument is -1"), 20'000);
    }

    void heatMapReplacesImageAndFollowsEdits()
    {
        TestWindow window({writeShader(
            "for (int i = 0; i < (gl_FragCoord.x > 100.0 ? 9 : 0); ++i) {}\ncolor = vec4(1, 0, 0, 1);")});
        const auto getColor = [&](int x) { return window.waitForFinalFrame().pixelColor(x, 120); };
        QCOMPARE(getColor(150), QColor(255, 0, 0));
        window.triggerAction("Heat Map of Loop Iterations");
        QTRY_COMPARE_WITH_TIMEOUT(getColor(150), QColor(255, 250, 224), 20'000);
        QCOMPARE(getColor(50), QColor(18, 10, 61));
        window.selectText(Stage::Fragment, ">");
        window.typeText("<");
        QTRY_COMPARE(getColor(150), QColor(18, 10, 61));
        window.triggerAction("Heat Map of Loop Iterations");
        QCOMPARE(getColor(150), QColor(255, 0, 0));
    }
};

LAMPWORK_SUITE(DiagnosticsWindowTest)

} // namespace lampwork::test

#include "DiagnosticsWindowTest.moc"
