#pragma once

#include <QAbstractItemDelegate>

namespace lampwork {

class CourseModel;

/// Paints a chapter's heading, or a lesson's thumbnail and title. The open lesson has a bar and a bold title.
/// Thumbnails are requested only when painted, so off-screen rows load none.
class LessonDelegate : public QAbstractItemDelegate {
public:
    static constexpr QSize thumbnailSize{56, 42};

    LessonDelegate(CourseModel& model, QObject* parent) : QAbstractItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    CourseModel& m_model;
};

} // namespace lampwork
