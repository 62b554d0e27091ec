#include "editors/lessons/LessonList.h"

#include "editors/lessons/LessonDelegate.h"

namespace lampwork {

LessonList::LessonList(QWidget* parent) : QListView(parent), m_model(new CourseModel(this))
{
    setAccessibleName(tr("Lessons"));
    setModel(m_model);
    setItemDelegate(new LessonDelegate(*m_model, this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, &LessonList::activateLesson);
    // Queued, because the model emits it during painting.
    connect(m_model, &CourseModel::thumbnailRequested, this, &LessonList::thumbnailRequested, Qt::QueuedConnection);
}

void LessonList::setCourse(const std::vector<Chapter>& course)
{
    m_model->setCourse(course);
    selectOpenLesson();
}

void LessonList::setFilter(const QString& query)
{
    m_model->setFilter(query);
    scrollToTop();
    setCurrentIndex(m_model->index(m_model->findLesson(m_model->index(0)) ? 0 : 1));
    if (query.isEmpty())
        selectOpenLesson();
}

void LessonList::updateStatuses(const std::function<LessonStatus(const Lesson&)>& loadStatus)
{
    m_model->updateStatuses(loadStatus);
}

void LessonList::setCurrentLesson(const QString& path)
{
    m_model->setOpenLesson(path);
    selectOpenLesson();
}

void LessonList::setThumbnail(const QString& path, const QImage& image)
{
    constexpr int maxPixelRatio = 2;
    m_model->setThumbnail(path, image
                                    .scaled(LessonDelegate::thumbnailSize * maxPixelRatio,
                                            Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation)
                                    .copy());
}

QSize LessonList::sizeHint() const
{
    return {LessonDelegate::thumbnailSize.width() + 28 * fontMetrics().averageCharWidth(),
            QListView::sizeHint().height()};
}

QModelIndex LessonList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // Home moves to the first heading, which is not selectable.
    const QModelIndex newIndex = QListView::moveCursor(action, modifiers);
    return !newIndex.isValid() || m_model->findLesson(newIndex) ? newIndex
                                                                : newIndex.siblingAtRow(newIndex.row() + 1);
}

void LessonList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        activateLesson(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void LessonList::paintEvent(QPaintEvent* event)
{
    if (m_model->rowCount() > 0)
        return QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No lesson matches."));
}

void LessonList::showEvent(QShowEvent* event)
{
    QListView::showEvent(event);
    scrollTo(currentIndex());
}

void LessonList::activateLesson(const QModelIndex& index)
{
    // A copy, since a receiver may replace the course.
    if (const Lesson* lesson = m_model->findLesson(index))
        emit lessonActivated(Lesson(*lesson));
}

void LessonList::selectOpenLesson()
{
    if (const QModelIndex openIndex = m_model->getOpenLessonIndex(); openIndex.isValid())
        setCurrentIndex(openIndex);
}

} // namespace lampwork
