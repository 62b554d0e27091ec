#pragma once

#include "core/session/inspector/Accessor.h"

#include <QFrame>

class QLineEdit;

namespace lampwork {

/// Splits `rgb` into a displayable color and an intensity of at least 1, whose product is `rgb`.
std::pair<QColor, float> splitIntensity(const glm::vec3& rgb);

/// Edits an RGB value by HSV or hex code, with an intensity factor for components above 1. Changes apply
/// immediately and form one undo step; Escape reverts them. The popup deletes itself when closed.
class ColorPopup : public QFrame {
public:
    ColorPopup(Document& document, Accessor<NumberList> accessor, QWidget* parent);

    void showNextToWidget(const QWidget& anchor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class DragRegion { None, SaturationValue, Hue };

    void setColor(const QColor& color);
    void applyColor();

    Accessor<NumberList> m_accessor;
    NumberList m_originalValue;
    std::optional<ScopedUndoGroup> m_undoGroup;
    glm::vec3 m_hsv{0}; ///< Stored separately, because a gray RGB value has no hue.
    double m_intensity = 1;
    DragRegion m_dragRegion = DragRegion::None;
    QLineEdit* m_hexEdit;
    std::function<void()> m_refreshIntensity;
};

} // namespace lampwork
