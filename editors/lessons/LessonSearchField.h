#pragma once

#include <QLineEdit>

namespace lampwork {

class LessonList;

/// Filters a LessonList. Up and Down move the list's cursor, Enter opens its lesson, and Escape clears the text.
class LessonSearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit LessonSearchField(LessonList& list);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    LessonList& m_list;
};

} // namespace lampwork
