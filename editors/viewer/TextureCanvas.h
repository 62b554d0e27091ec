#pragma once

#include "core/session/viewer/TextureViewModel.h"

#include <QWidget>

namespace lampwork {

/// Displays the view of a TextureViewModel. The wheel zooms, a drag pans, and the pointer or the arrow keys select
/// a texel.
class TextureCanvas : public QWidget {
    Q_OBJECT

public:
    explicit TextureCanvas(TextureViewModel& model, QWidget* parent = nullptr);

    /// Returns the device pixels per texel of the current mip level.
    double getZoom() const;
    /// Keeps the texel at `anchor`, in widget coordinates, in place.
    void setZoom(double zoom, const QPointF& anchor);
    /// Shows the entire texture, also after the widget is resized.
    void fitToWidget();
    bool isFitted() const { return !m_width; }
    /// Maps texture coordinates to widget coordinates.
    QTransform computeTransform() const;

    QSize minimumSizeHint() const override { return {120, 100}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void handleModelChanged();
    /// Returns the size of the entire texture, in widget coordinates.
    QSizeF computeDisplayedSize() const;
    /// Pans so that the texture coordinates `position` are at `anchor`.
    void moveTexture(const QPointF& position, const QPointF& anchor);
    void updateVisibleArea();
    void moveSelectedTexel(const QPoint& widgetDirection);
    void paintTexels(QPainter& painter, const debugger::TextureView& view) const;

    TextureViewModel& m_model;
    std::optional<debugger::TextureId> m_textureId;
    std::optional<double> m_width; ///< Of the entire texture, in widget coordinates. Unset while it is fitted.
    QPointF m_center{0.5, 0.5};    ///< The texture coordinates at the widget's center.
    QPointF m_draggedPosition;     ///< In texture coordinates.
};

} // namespace lampwork
