#include "editors/inspector/rows/RowWidget.h"

#include "core/base/Translate.h"
#include "editors/inspector/rows/RowButtons.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace lampwork {
namespace {

constexpr int menuButtonWidth = 22;

QString formatRowTooltip(const Row& row, const RowStatus& status)
{
    QStringList lines{row.tooltip, status.explanation};
    lines.removeAll(QString());
    if (lines.isEmpty())
        return {};
    return "<qt>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace

RowWidget::RowWidget(Document& document, const Row& row, int indent,
                     const std::function<void(bool)>& onExpansionToggled, QWidget* parent)
    : QWidget(parent), m_row(row), m_indent(indent)
{
    const QString name = row.accessibleName.isEmpty() ? row.label : row.accessibleName;
    if (row.kind != RowKind::FullWidth) {
        m_label = new RowLabel(row, onExpansionToggled, this);
        m_label->setAccessibleName(name);
    }
    if (row.fieldFactory) {
        m_field = row.fieldFactory(document);
        m_field.widget->setParent(this);
        prefixAccessibleNames(*m_field.widget, name);
    }
    if (row.populateMenu) {
        m_menuButton = new RowMenuButton(this);
        m_menuButton->setAccessibleName(Tr::tr("%1 menu").arg(name));
        connect(m_menuButton, &QAbstractButton::clicked, this,
                [this] { showMenu(m_menuButton->mapToGlobal(m_menuButton->rect().bottomLeft())); });
    }
}

int RowWidget::computeHeight(const Row& row, const QFontMetrics& metrics)
{
    if (row.kind == RowKind::Section || row.kind == RowKind::TreeItem)
        return metrics.height() + (row.kind == RowKind::Section ? 8 : 5);
    return (row.lineCount + 1) * metrics.height() + 1;
}

void RowWidget::setExpanded(bool isExpanded)
{
    if (m_label)
        m_label->setExpanded(isExpanded);
}

void RowWidget::refresh()
{
    if (m_field.refresh)
        m_field.refresh();
    const RowStatus status = m_row.getStatus ? m_row.getStatus() : RowStatus{};
    if (m_status == status)
        return;
    m_status = status;
    setToolTip(formatRowTooltip(m_row, status));
    if (m_label)
        m_label->setStatus(status);
    if (m_menuButton)
        m_menuButton->setIndicator(status.indicator);
    if (m_field.widget) {
        m_field.widget->setEnabled(!status.isLocked);
        if (!m_label)
            m_field.widget->setForegroundRole(status.isDimmed ? QPalette::PlaceholderText : QPalette::WindowText);
    }
    update();
}

void RowWidget::resizeEvent(QResizeEvent* /*event*/)
{
    const int contentRight = width() - menuButtonWidth;
    const int fieldLeft = m_label ? std::min(width() * 37 / 100, 14 * fontMetrics().height()) : 8;
    if (m_label)
        m_label->setGeometry(m_indent, 0, (m_field.widget ? fieldLeft - 3 : contentRight) - m_indent, height());
    if (m_field.widget) {
        const int fieldHeight = m_row.lineCount > 1 ? height() - 4 : std::min(fontMetrics().height() + 9, height());
        m_field.widget->setGeometry(fieldLeft, (height() - fieldHeight) / 2,
                                    (m_label ? contentRight : width() - 8) - fieldLeft, fieldHeight);
    }
    if (m_menuButton)
        m_menuButton->setGeometry(contentRight, 0, menuButtonWidth, height());
}

void RowWidget::paintEvent(QPaintEvent* /*event*/)
{
    const bool isSelected = m_status && m_status->isSelected;
    if (m_row.kind != RowKind::Section && !isSelected)
        return;
    QColor tint = palette().color(isSelected ? QPalette::Highlight : QPalette::WindowText);
    tint.setAlpha(isSelected ? 70 : 14);
    QPainter(this).fillRect(rect().adjusted(0, 1, 0, -1), tint);
}

void RowWidget::mousePressEvent(QMouseEvent* event)
{
    if (!m_row.onSelected || event->button() != Qt::LeftButton)
        return;
    // Move the focus first, so that a field's uncommitted text is applied to the previous selection.
    m_label->setFocus(Qt::MouseFocusReason);
    m_row.onSelected();
}

void RowWidget::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_row.populateMenu)
        showMenu(event->globalPos());
}

void RowWidget::showMenu(const QPoint& globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_row.populateMenu(*menu);
    menu->popup(globalPosition);
}

} // namespace lampwork
