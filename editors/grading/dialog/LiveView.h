#pragma once

#include "core/session/teaching/SubmissionPreview.h"

#include <QWidget>

namespace lampwork {

/// Displays a SubmissionPreview at the widget's size. Dragging orbits the camera, and the wheel zooms.
class LiveView : public QWidget {
    Q_OBJECT

public:
    LiveView();

    SubmissionPreview& preview() { return m_preview; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// In pixels from the bottom left.
    glm::vec2 mapToPixel(QPointF position) const;
    void setCamera(const Camera& camera);

    SubmissionPreview m_preview;
    QPointF m_pressPosition;
    Camera m_pressCamera;
};

} // namespace lampwork
