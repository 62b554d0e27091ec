#pragma once

#include <QSlider>

namespace lampwork {

/// A horizontal slider on which a press moves the handle to the mouse position and starts a drag.
class DirectSlider : public QSlider {
public:
    explicit DirectSlider(QWidget* parent = nullptr) : QSlider(Qt::Horizontal, parent) {}

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace lampwork
