#include "editors/inspector/controls/NumberSlider.h"

#include <QMouseEvent>

namespace lampwork {

NumberSlider::NumberSlider(Document& document, Accessor<double> accessor, const NumberScale& scale, QWidget* parent)
    : DirectSlider(parent), m_document(document), m_accessor(std::move(accessor)), m_scale(scale)
{
    setFocusPolicy(Qt::StrongFocus);
    setValueRange(scale.range.value_or(computeDefaultRange(m_accessor.get(), scale.isInteger)));
    connect(this, &QSlider::valueChanged, this,
            [this](int position) { m_accessor.set(convertPositionToValue(position)); });
}

void NumberSlider::setValueRange(const glsl::Range& valueRange)
{
    constexpr int maxStepCount = 1000;
    const QSignalBlocker blocker(this);
    m_valueRange = valueRange;
    const bool hasIntegerSteps =
        m_scale.isInteger && !isLogarithmic() && valueRange.max - valueRange.min < maxStepCount;
    setMaximum(hasIntegerSteps ? std::max(int(valueRange.max - valueRange.min), 1) : maxStepCount);
    setSingleStep(hasIntegerSteps ? 1 : maxStepCount / 100);
    setPageStep(std::max(maximum() / 10, 1));
}

void NumberSlider::refresh()
{
    const double number = m_accessor.get();
    if (m_undoGroup || !std::isfinite(number))
        return;
    if (!m_scale.range && (number < m_valueRange.min || number > m_valueRange.max)) {
        const glsl::Range requiredRange = computeDefaultRange(number, m_scale.isInteger);
        setValueRange(
            {std::min(requiredRange.min, m_valueRange.min), std::max(requiredRange.max, m_valueRange.max)});
    }
    // Several positions may map to one value. Keep the position then, so that the arrow keys can advance.
    if (convertPositionToValue(value()) != number) {
        const QSignalBlocker blocker(this);
        setValue(convertValueToPosition(number));
    }
}

double NumberSlider::convertPositionToValue(int position) const
{
    if (position == 0 || position == maximum())
        return m_scale.clampValue(position == 0 ? m_valueRange.min : m_valueRange.max);
    const double fraction = double(position) / maximum();
    if (isLogarithmic())
        return m_scale.clampValue(
            formatNumber(getLogarithmicMin() * std::pow(m_valueRange.max / getLogarithmicMin(), fraction), 3)
                .toDouble());
    const double rangeLength = m_valueRange.max - m_valueRange.min;
    const double precision = std::pow(10, std::floor(std::log10(std::max(rangeLength, 1e-30) / 200)));
    return m_scale.clampValue(
        formatNumber(std::round((m_valueRange.min + fraction * rangeLength) / precision) * precision, 12)
            .toDouble());
}

int NumberSlider::convertValueToPosition(double number) const
{
    if (number <= m_valueRange.min || number >= m_valueRange.max)
        return number <= m_valueRange.min ? 0 : maximum();
    const double fraction =
        isLogarithmic() ? std::log(number / getLogarithmicMin()) / std::log(m_valueRange.max / getLogarithmicMin())
                        : (number - m_valueRange.min) / (m_valueRange.max - m_valueRange.min);
    return qRound(fraction * maximum());
}

void NumberSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_undoGroup.emplace(m_document);
    DirectSlider::mousePressEvent(event);
}

void NumberSlider::mouseReleaseEvent(QMouseEvent* event)
{
    DirectSlider::mouseReleaseEvent(event);
    m_undoGroup.reset();
    refresh();
}

void NumberSlider::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        DirectSlider::wheelEvent(event);
    else
        event->ignore();
}

} // namespace lampwork
