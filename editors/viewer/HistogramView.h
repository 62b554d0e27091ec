#pragma once

#include "core/session/viewer/TextureViewModel.h"

#include <QWidget>

namespace lampwork {

/// Plots the histogram of a TextureViewModel over its value range. A horizontal drag narrows that range.
class HistogramView : public QWidget {
public:
    explicit HistogramView(TextureViewModel& model, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override { return {64, 36}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    TextureViewModel& m_model;
    double m_pressX = 0;
    std::optional<QRectF> m_selection;
};

} // namespace lampwork
