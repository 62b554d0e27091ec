#pragma once

#include "core/session/inspector/InspectorModel.h"
#include "editors/inspector/Inspector.h"
#include "tests/core/session/SessionFixture.h"
#include "tests/support/Failure.h"

#include <QWidget>

namespace lampwork::test {

/// A SessionFixture with a visible, active inspector.
class InspectorFixture : public SessionFixture {
public:
    explicit InspectorFixture(const QStringList& inputs, int height = 900, EngineScheduler* scheduler = nullptr);
    InspectorFixture(const QByteArray& declarations, const QByteArray& color, int height = 900);

    Inspector inspector;

    /// Returns the visible control with the accessible name `name`, or null. A row's label also has the row's name.
    template <class Control>
    Control* findControl(const QString& name) const
    {
        const auto candidates = inspector.findChildren<Control*>();
        const auto found = std::ranges::find_if(candidates, [&](const Control* candidate) {
            return candidate->isVisible() && candidate->accessibleName() == name;
        });
        return found == candidates.end() ? nullptr : *found;
    }
    /// Like findControl(), but aborts the test program if there is no match.
    template <class Control>
    Control& getControl(const QString& name) const
    {
        Control* control = findControl<Control>(name);
        if (!control)
            failTest(QString("There is no control \"%1\"").arg(name));
        return *control;
    }

    /// Clicks the field `fieldName`, replaces its content with `text` and presses Return.
    void enterText(const QString& fieldName, const QString& text) const;
    QString getFieldText(const QString& fieldName) const;
    /// Clicks the last button named `buttonName`; in a check box row, that is the check box rather than the label.
    void clickButton(const QString& buttonName) const;
    void selectOption(const QString& comboBoxName, const QString& option) const;
    /// Opens the menu of `rowName` and triggers the action `actionText`, which may be in a submenu.
    void triggerMenuAction(const QString& rowName, const QString& actionText) const;
    QString getRowNote(const QString& rowName) const;

private:
    void showInspector(int height);
};

/// Drags with the left button from `from` to `to`, in four move events.
void dragMouse(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});

} // namespace lampwork::test
