#pragma once

#include "core/session/teaching/CourseModel.h"

#include <QListView>

namespace lampwork {

/// Lists a course's chapters and lessons with thumbnails. A click, Enter or Space activates a lesson. The arrow
/// keys only move the cursor, because opening a lesson replaces the document.
class LessonList : public QListView {
    Q_OBJECT

public:
    explicit LessonList(QWidget* parent = nullptr);

    void setCourse(const std::vector<Chapter>& course);
    /// See CourseModel::setFilter(). Moves the cursor to the first match.
    void setFilter(const QString& query);
    void updateStatuses(const std::function<LessonStatus(const Lesson&)>& loadStatus);
    /// Highlights the lesson at `path` as open and scrolls to it. An unknown `path` clears the highlight.
    void setCurrentLesson(const QString& path);
    /// `image` may have any size; only a downscaled copy is stored.
    void setThumbnail(const QString& path, const QImage& image);

    QSize sizeHint() const override;
    void keyboardSearch(const QString& text) override { emit textTyped(text); }

signals:
    void textTyped(const QString& text);
    void lessonActivated(const lampwork::Lesson& lesson);
    /// Emitted once for each lesson without a built-in thumbnail, after its row first becomes visible.
    void thumbnailRequested(const lampwork::Lesson& lesson);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void activateLesson(const QModelIndex& index);
    void selectOpenLesson();

    CourseModel* m_model;
};

} // namespace lampwork
