#include "tests/editors/inspector/InspectorFixture.h"

#include "tests/support/Failure.h"

#include <QTest>

namespace lampwork::test {

InspectorFixture::InspectorFixture(const QStringList& inputs, int height, EngineScheduler* scheduler)
    : SessionFixture(inputs, scheduler), inspector(document, preview)
{
    showInspector(height);
}

InspectorFixture::InspectorFixture(const QByteArray& declarations, const QByteArray& color, int height)
    : SessionFixture(declarations, color), inspector(document, preview)
{
    showInspector(height);
}

void InspectorFixture::showInspector(int height)
{
    inspector.resize(400, height);
    inspector.show();
    inspector.activateWindow();
    if (!QTest::qWaitForWindowActive(&inspector, 30'000))
        failTest("The inspector did not become active");
    waitForFinalFrame();
}

void InspectorFixture::enterText(const QString& fieldName, const QString& text) const
{
    auto& lineEdit = getControl<QLineEdit>(fieldName);
    QTest::mouseClick(&lineEdit, Qt::LeftButton);
    lineEdit.selectAll();
    QTest::keyClick(&lineEdit, Qt::Key_Delete);
    QTest::keyClicks(&lineEdit, text);
    QTest::keyClick(&lineEdit, Qt::Key_Return);
    QCoreApplication::processEvents();
}

QString InspectorFixture::getFieldText(const QString& fieldName) const
{
    return getControl<QLineEdit>(fieldName).text();
}

void InspectorFixture::clickButton(const QString& buttonName) const
{
    auto candidates = inspector.findChildren<QAbstractButton*>();
    candidates.removeIf([&](const QAbstractButton* candidate) {
        return !candidate->isVisible() || candidate->accessibleName() != buttonName;
    });
    QAbstractButton* lastButton =
        candidates.isEmpty() ? &getControl<QAbstractButton>(buttonName) : candidates.last();
    const bool isCheckBox = lastButton->inherits("QCheckBox");
    QTest::mouseClick(lastButton, Qt::LeftButton, {},
                      isCheckBox ? QPoint(6, lastButton->height() / 2) : lastButton->rect().center());
    QCoreApplication::processEvents();
}

void InspectorFixture::selectOption(const QString& comboBoxName, const QString& option) const
{
    auto& comboBox = getControl<QComboBox>(comboBoxName);
    const int index = comboBox.findText(option);
    if (index < 0)
        failTest(QString("There is no option \"%1\"").arg(option));
    comboBox.setCurrentIndex(index);
    emit comboBox.activated(index);
    QCoreApplication::processEvents();
}

void InspectorFixture::triggerMenuAction(const QString& rowName, const QString& actionText) const
{
    clickButton(rowName + " menu");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const auto actions = menu ? menu->findChildren<QAction*>() : QList<QAction*>();
    const auto found = std::ranges::find(actions, actionText,
                                         [](const QAction* action) { return action->text().section('\t', 0, 0); });
    if (found == actions.end() || !(*found)->isEnabled())
        failTest(QString("The menu of \"%1\" has no enabled action \"%2\"").arg(rowName, actionText));
    menu->close();
    (*found)->trigger();
    QCoreApplication::processEvents();
}

QString InspectorFixture::getRowNote(const QString& rowName) const
{
    return getControl<QAbstractButton>(rowName).accessibleDescription();
}

void dragMouse(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    const auto sendMouseEvent = [&](QEvent::Type type, QPoint position, Qt::MouseButton button,
                                    Qt::MouseButtons pressedButtons) {
        QMouseEvent event(type, position, widget.mapToGlobal(position), button, pressedButtons, modifiers);
        QApplication::sendEvent(&widget, &event);
        QCoreApplication::processEvents();
    };
    sendMouseEvent(QEvent::MouseButtonPress, from, Qt::LeftButton, Qt::LeftButton);
    for (int step = 1; step <= 4; ++step)
        sendMouseEvent(QEvent::MouseMove, from + (to - from) * step / 4, Qt::NoButton, Qt::LeftButton);
    sendMouseEvent(QEvent::MouseButtonRelease, to, Qt::LeftButton, Qt::NoButton);
}

} // namespace lampwork::test
