#pragma once

#include "core/session/inspector/Accessor.h"

#include <QAbstractButton>

namespace lampwork {

/// A color swatch of the accessor's first three components. A click opens a ColorPopup.
class ColorButton : public QAbstractButton {
public:
    ColorButton(Document& document, Accessor<NumberList> accessor, QWidget* parent = nullptr);

    void refresh();
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Accessor<NumberList> m_accessor;
    glm::vec3 m_displayedColor{-1};
};

} // namespace lampwork
