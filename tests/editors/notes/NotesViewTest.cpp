#include "editors/notes/NotesView.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

namespace lampwork::test {

class NotesViewTest : public QObject {
    Q_OBJECT

    static Project createProjectWithFigure(const TestDirectory& temporaryDirectory, const QColor& color)
    {
        QImage figure(900, 90, QImage::Format_RGB32);
        figure.fill(color);
        figure.save(temporaryDirectory.getPath("figure.png"));
        return {.path = temporaryDirectory.writeFile("a.lamp", ""), .preset = {.notes = "![A figure](figure.png)"}};
    }

    static int measureColorWidth(NotesView& notes, const QColor& color)
    {
        const QImage screenshot = notes.grab().toImage();
        int pixelCount = 0;
        for (int x = 0; x < screenshot.width(); ++x)
            pixelCount += screenshot.pixelColor(x, 20) == color;
        return pixelCount;
    }

private slots:
    void reloadsImageOnResizeAndDirectoryChange()
    {
        const TestDirectory firstDirectory;
        const TestDirectory secondDirectory;
        Document document(createProjectWithFigure(firstDirectory, Qt::red));
        NotesView notes(document);
        notes.resize(200, 300);
        notes.show();
        QVERIFY(QTest::qWaitForWindowExposed(&notes));
        QTRY_VERIFY(measureColorWidth(notes, Qt::red) > 150 && measureColorWidth(notes, Qt::red) < 180);
        notes.resize(500, 300);
        QTRY_VERIFY(measureColorWidth(notes, Qt::red) > 450);
        document.replaceProject(createProjectWithFigure(secondDirectory, Qt::blue));
        QTRY_VERIFY(measureColorWidth(notes, Qt::blue) > 450);
    }

    void stylesOnlySupportedLinksAsAnchors()
    {
        Document document({.preset = {.notes = "[near](lesson:phong) [far](https://example.org/a)"}});
        NotesView notes(document);
        QVERIFY(notes.document()->find("near").charFormat().isAnchor());
        const QTextCharFormat externalLinkFormat = notes.document()->find("far").charFormat();
        QVERIFY(!externalLinkFormat.isAnchor() && externalLinkFormat.toolTip().contains("example.org/a"));
    }
};

LAMPWORK_SUITE(NotesViewTest)

} // namespace lampwork::test

#include "NotesViewTest.moc"
