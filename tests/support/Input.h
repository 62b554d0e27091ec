#pragma once

#include "tests/support/Failure.h"

#include <QAction>
#include <QApplication>
#include <QTest>

namespace lampwork::test {

/// Sends a key press for each character to the widget that has the focus; "\n" is Return.
inline void typeKeys(const QString& text)
{
    for (const QChar character : text) {
        if (character == '\n')
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        else
            QTest::keyClicks(QApplication::focusWidget(), character);
    }
}

/// Triggers the action under `owner` whose text, without "&" and "…", is `actionText`.
inline void triggerChildAction(const QObject& owner, const QString& actionText)
{
    const auto actions = owner.findChildren<QAction*>();
    const auto found = std::ranges::find(
        actions, actionText, [](const QAction* action) { return action->text().remove('&').remove(u'…'); });
    if (found == actions.end())
        failTest(QString("There is no menu entry \"%1\"").arg(actionText));
    (*found)->trigger();
}

} // namespace lampwork::test
