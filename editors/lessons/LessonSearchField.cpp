#include "editors/lessons/LessonSearchField.h"

#include "editors/icons/Icons.h"
#include "editors/lessons/LessonList.h"

namespace lampwork {

LessonSearchField::LessonSearchField(LessonList& list) : m_list(list)
{
    setAccessibleName(tr("Search lessons"));
    setPlaceholderText(tr("Search lessons"));
    setClearButtonEnabled(true);
    addAction(getIcon("search"), LeadingPosition);
    connect(this, &QLineEdit::textChanged, &list, &LessonList::setFilter);
    connect(&list, &LessonList::textTyped, this, [this](const QString& typedText) {
        setFocus();
        end(false);
        insert(typedText);
    });
}

bool LessonSearchField::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape ||
        text().isEmpty())
        return QLineEdit::event(event);
    event->accept();
    return true;
}

void LessonSearchField::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array listKeys{Qt::Key_Up,       Qt::Key_Down,   Qt::Key_PageUp,
                                  Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter};
    if (std::ranges::contains(listKeys, Qt::Key(event->key())))
        QCoreApplication::sendEvent(&m_list, event);
    else if (event->key() == Qt::Key_Escape)
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace lampwork
