#pragma once

#include "core/session/inspector/Accessor.h"
#include "core/session/inspector/NumberScale.h"
#include "editors/inspector/controls/DirectSlider.h"

namespace lampwork {

/// A floating-point slider on which each drag is one undo step. If `scale.range` is unset, it derives a range from
/// the value and extends it when the value falls outside.
class NumberSlider : public DirectSlider {
public:
    NumberSlider(Document& document, Accessor<double> accessor, const NumberScale& scale,
                 QWidget* parent = nullptr);

    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void setValueRange(const glsl::Range& valueRange);
    bool isLogarithmic() const { return m_scale.isLogarithmic && m_valueRange.max > 0 && m_valueRange.min >= 0; }
    double getLogarithmicMin() const { return m_valueRange.min > 0 ? m_valueRange.min : m_valueRange.max / 1000; }
    double convertPositionToValue(int position) const;
    int convertValueToPosition(double number) const;

    Document& m_document;
    Accessor<double> m_accessor;
    NumberScale m_scale;
    glsl::Range m_valueRange;
    std::optional<ScopedUndoGroup> m_undoGroup;
};

} // namespace lampwork
