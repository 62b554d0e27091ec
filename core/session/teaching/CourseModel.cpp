#include "core/session/teaching/CourseModel.h"

#include "core/document/io/ProjectLoader.h"
#include "core/files/FileReader.h"

namespace lampwork {

void CourseModel::setCourse(const std::vector<Chapter>& course)
{
    m_course = course;
    m_thumbnails.clear();
    m_notes.clear();
    updateRows();
}

void CourseModel::setFilter(const QString& query)
{
    m_queryWords = query.simplified().split(' ', Qt::SkipEmptyParts);
    updateRows();
}

void CourseModel::updateStatuses(const std::function<LessonStatus(const Lesson&)>& loadStatus)
{
    for (const Chapter& chapter : m_course)
        for (const Lesson& lesson : chapter.lessons)
            m_statuses[lesson.path] = loadStatus(lesson);
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

std::vector<CourseModel::Row> CourseModel::findMatchingRows(bool includesNotes)
{
    const auto getNotes = [this](const Lesson& lesson) {
        const auto [entry, isNew] = m_notes.try_emplace(lesson.path);
        if (isNew)
            entry->second = openInputs({lesson.path}).value_or(Project()).preset.notes;
        return entry->second;
    };
    std::vector<Row> rows;
    for (const Chapter& chapter : m_course) {
        bool needsHeading = !chapter.title.isEmpty();
        for (const Lesson& lesson : chapter.lessons) {
            const QString text =
                QStringList{lesson.title, lesson.id, chapter.title, includesNotes ? getNotes(lesson) : QString()}
                    .join(' ');
            if (!std::ranges::all_of(m_queryWords,
                                     [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                continue;
            if (std::exchange(needsHeading, false))
                rows.push_back({chapter.title});
            rows.push_back({lesson.title.isEmpty() ? lesson.id : lesson.title, lesson});
        }
    }
    return rows;
}

void CourseModel::updateRows()
{
    beginResetModel();
    m_rows = findMatchingRows(false);
    if (m_rows.empty())
        m_rows = findMatchingRows(true);
    endResetModel();
}

void CourseModel::setOpenLesson(const QString& path)
{
    notifyLessonChanged(std::exchange(m_openPath, path));
    notifyLessonChanged(path);
}

void CourseModel::setThumbnail(const QString& path, const QImage& image)
{
    m_thumbnails[path] = image;
    notifyLessonChanged(path);
}

const Lesson* CourseModel::findLesson(const QModelIndex& index) const
{
    if (!index.isValid())
        return nullptr;
    const std::optional<Lesson>& lesson = m_rows[index.row()].lesson;
    return lesson ? &*lesson : nullptr;
}

QModelIndex CourseModel::getOpenLessonIndex() const
{
    return findLessonIndex(m_openPath);
}

QImage CourseModel::getThumbnail(const Lesson& lesson)
{
    const auto [entry, isNew] = m_thumbnails.try_emplace(lesson.path);
    if (isNew &&
        !(isBuiltIn(lesson.path) && entry->second.load(":/resources/thumbnails/" + lesson.id + ".png", "png")))
        emit thumbnailRequested(lesson);
    return entry->second;
}

int CourseModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant CourseModel::data(const QModelIndex& index, int role) const
{
    const Lesson* lesson = findLesson(index);
    if (index.isValid() && role == Qt::DisplayRole)
        return m_rows[index.row()].title;
    if (!lesson || (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole))
        return {};
    QStringList states;
    if (lesson->path == m_openPath && role == Qt::AccessibleDescriptionRole)
        states << tr("currently open");
    if (getStatus(*lesson).isPassed)
        states << tr("passed");
    if (getStatus(*lesson).hasExperiment)
        states << tr("has your changes");
    if (role == Qt::AccessibleDescriptionRole)
        return states.join(", ");
    return "<qt>" + lesson->title.toHtmlEscaped() + "<br><code>" + lesson->id.toHtmlEscaped() + "</code>" +
           (states.isEmpty() ? QString() : "<br>" + states.join(", ")) + "</qt>";
}

Qt::ItemFlags CourseModel::flags(const QModelIndex& index) const
{
    return findLesson(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QModelIndex CourseModel::findLessonIndex(const QString& path) const
{
    const auto row =
        std::ranges::find_if(m_rows, [&](const Row& entry) { return entry.lesson && entry.lesson->path == path; });
    return row == m_rows.end() ? QModelIndex() : index(int(row - m_rows.begin()));
}

void CourseModel::notifyLessonChanged(const QString& path)
{
    if (const QModelIndex row = findLessonIndex(path); row.isValid())
        emit dataChanged(row, row);
}

} // namespace lampwork
