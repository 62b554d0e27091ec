#pragma once

#include "core/document/io/Course.h"

#include <QAbstractListModel>
#include <QImage>

namespace lampwork {

struct LessonStatus {
    bool isPassed = false;
    bool hasExperiment = false;
};

/// A flat list model of a course: each chapter's non-selectable heading, followed by its lessons.
class CourseModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setCourse(const std::vector<Chapter>& course);
    /// Lists the lessons that have every word of `query` in their title, id or chapter title. If there is none,
    /// their notes are searched too.
    void setFilter(const QString& query);
    bool isFiltered() const { return !m_queryWords.isEmpty(); }
    /// Calls `loadStatus` for each lesson.
    void updateStatuses(const std::function<LessonStatus(const Lesson&)>& loadStatus);
    void setOpenLesson(const QString& path);
    void setThumbnail(const QString& path, const QImage& image);

    /// Returns null if `index` is a heading or invalid.
    const Lesson* findLesson(const QModelIndex& index) const;
    LessonStatus getStatus(const Lesson& lesson) const { return m_statuses.value(lesson.path); }
    /// Returns an invalid index if no lesson of the course is open.
    QModelIndex getOpenLessonIndex() const;
    /// Loads a built-in lesson's thumbnail on first use. Other lessons have a null image until setThumbnail().
    QImage getThumbnail(const Lesson& lesson);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void thumbnailRequested(const lampwork::Lesson& lesson);

private:
    struct Row {
        QString title;
        std::optional<Lesson> lesson;
    };

    std::vector<Row> findMatchingRows(bool includesNotes);
    void updateRows();
    QModelIndex findLessonIndex(const QString& path) const;
    void notifyLessonChanged(const QString& path);

    std::vector<Chapter> m_course;
    QStringList m_queryWords;
    std::vector<Row> m_rows;
    QHash<QString, LessonStatus> m_statuses; ///< Keyed by path.
    std::map<QString, QString> m_notes;      ///< Keyed by path; read when first searched.
    QString m_openPath;
    std::map<QString, QImage> m_thumbnails; ///< Keyed by path; null while a request is pending.
};

} // namespace lampwork
