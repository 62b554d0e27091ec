#include "tests/editors/code/EditorFixture.h"

#include "tests/support/Failure.h"
#include "tests/support/Input.h"

namespace lampwork::test {
namespace {

Project createEditorProject(const QByteArray& fragmentText, const QString& path)
{
    Project project;
    auto& stages = project.preset.draws.front().stages;
    stages[Stage::Vertex] = {project.addSource({.label = "v", .text = vertexText, .savedText = vertexText})};
    stages[Stage::Fragment] = {
        project.addSource({.path = path, .label = "f", .text = fragmentText, .savedText = fragmentText})};
    return project;
}

} // namespace

EditorFixture::EditorFixture(const QByteArray& fragmentText, const QString& path)
    : document(createEditorProject(QByteArray(fragmentText).replace("$", ""), path)), area(document)
{
    area.setStageTemplateProvider([](Stage stage) { return "// " + getStageKey(stage).toUtf8() + '\n'; });
    area.populateEditMenu(menu);
    area.populateViewMenu(menu);
    area.resize(800, 500);
    area.show();
    area.activateWindow();
    if (!QTest::qWaitForWindowActive(&area))
        failTest("the window did not become active");
    const long caret = std::max<long>(fragmentText.indexOf('$'), 0);
    pane().setSelection(caret, caret);
}

QByteArray EditorFixture::getStageText(Stage stage) const
{
    const std::optional<SourceId> id = findTabSource(document, stage);
    return id ? document.getSource(*id).text : QByteArray();
}

void EditorFixture::typeText(const QByteArray& keys)
{
    for (const char key : keys) {
        typeKeys(QChar(key));
        QCoreApplication::processEvents();
    }
}

void EditorFixture::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    QCoreApplication::processEvents();
}

void EditorFixture::triggerAction(const QString& text) const
{
    triggerChildAction(area, text);
}

QPoint EditorFixture::findTextPosition(const QByteArray& text)
{
    return pane().mapOffsetToPoint(pane().text().indexOf(text)) + QPoint(3, pane().getLineHeight() / 2);
}

} // namespace lampwork::test
