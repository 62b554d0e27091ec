#include "editors/inspector/controls/NumberField.h"

#include "core/base/NumberParsing.h"

#include <QKeyEvent>
#include <QPainter>

namespace lampwork {

NumberField::NumberField(Document& document, Accessor<double> accessor, const NumberScale& scale, QWidget* parent)
    : QLineEdit(parent), m_document(document), m_accessor(std::move(accessor)), m_scale(scale)
{
    // Take focus on release, and only if there was no drag, so that a drag leaves the focus in the code editor.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setAlignment(Qt::AlignCenter);
    setAcceptDrops(false);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commitText);
}

void NumberField::refresh()
{
    if (const double value = m_accessor.get(); !isModified() && m_displayedValue != value)
        displayValue(value);
}

void NumberField::displayValue(double value)
{
    m_displayedValue = value;
    QString displayText = formatNumber(value, 7);
    if (!hasFocus()) {
        // Use the highest precision that fits the width.
        const int availableWidth = width() - 8;
        const bool isNearZero = std::abs(value) < m_scale.zeroThreshold;
        for (int digitCount = 4; digitCount > 0; --digitCount) {
            const int integerDigitCount = int(std::log10(std::max(std::abs(value), 1.0))) + 1;
            displayText =
                formatNumber(isNearZero ? 0 : value,
                             integerDigitCount < 7 ? std::max(digitCount, integerDigitCount) : digitCount);
            if (fontMetrics().horizontalAdvance(displayText) <= availableWidth)
                break;
        }
    }
    if (displayText != text() || isModified()) {
        setText(displayText);
        setCursorPosition(0);
        if (hasFocus())
            selectAll();
    }
}

void NumberField::commitText()
{
    if (!isModified())
        return;
    setModified(false);
    // Accept a decimal comma, and the Unicode minus sign of pasted text.
    if (const auto value = parseNumber(text().replace(',', '.').replace(QChar(0x2212), '-')))
        m_accessor.set(m_scale.clampValue(*value));
    displayValue(m_accessor.get());
}

void NumberField::stepBy(double stepCount)
{
    commitText();
    m_accessor.set(m_scale.applyDrag(m_accessor.get(), stepCount * NumberScale::pixelsPerStep));
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("-0.0000") + 8, QLineEdit::minimumSizeHint().height()};
}

QSize NumberField::minimumSizeHint() const
{
    return {sizeHint().width() / 2, sizeHint().height()};
}

void NumberField::paintEvent(QPaintEvent* event)
{
    if (isEnabled()) {
        QLineEdit::paintEvent(event);
        return;
    }
    // A read-only value must stay legible: paint it without the frame, in the active text color.
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Active, QPalette::WindowText));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (hasFocus() || event->button() != Qt::LeftButton)
        QLineEdit::mousePressEvent(event);
    else
        m_drag = DragState{m_accessor.get(), event->position().x()};
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        if (hasFocus())
            QLineEdit::mouseMoveEvent(event);
        return;
    }
    constexpr double dragThreshold = 3;
    const double deltaX = event->position().x() - m_drag->lastX;
    if (!m_undoGroup && std::abs(deltaX) < dragThreshold)
        return;
    if (!m_undoGroup)
        m_undoGroup.emplace(m_document);
    m_drag->lastX += deltaX;
    m_drag->distance += event->modifiers().testFlag(Qt::ShiftModifier) ? deltaX / 10 : deltaX;
    m_accessor.set(m_scale.applyDrag(m_drag->startValue, m_drag->distance));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag)
        QLineEdit::mouseReleaseEvent(event);
    else if (!m_undoGroup)
        setFocus(Qt::OtherFocusReason);
    m_drag.reset();
    m_undoGroup.reset();
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up: stepBy(1); break;
    case Qt::Key_Down: stepBy(-1); break;
    case Qt::Key_Escape: displayValue(m_accessor.get()); break;
    default: QLineEdit::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        stepBy(event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
    else
        event->ignore();
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    setCursor(Qt::IBeamCursor);
    if (!isModified()) {
        displayValue(m_accessor.get());
        selectAll();
    }
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    setCursor(Qt::SizeHorCursor);
    m_displayedValue.reset();
    refresh();
}

void NumberField::resizeEvent(QResizeEvent* event)
{
    QLineEdit::resizeEvent(event);
    m_displayedValue.reset();
    refresh();
}

bool NumberField::event(QEvent* event)
{
    // Escape reverts uncommitted text instead of triggering a window shortcut.
    if (event->type() == QEvent::ShortcutOverride && isModified() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    // Undo and Redo go to the document, unless the field has uncommitted text.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

} // namespace lampwork
