#include "editors/problems/ProblemList.h"

#include "editors/code/view/CodeColors.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lampwork {
namespace {

QString formatShortLocation(const Location& location)
{
    const QString file = QFileInfo(location.file).fileName();
    return location.line > 0 ? file + ':' + QString::number(location.line) : file;
}

/// Paints a row as icon, severity, wrapped message and location, with the fix suggestion below the message.
class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(ProblemList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const RowGeometry geometry = computeRowGeometry(option, index, {0, 0, m_list.viewport()->width(), 0});
        return {1, geometry.suggestion.top() + geometry.suggestion.height() + padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Diagnostic& diagnostic = m_list.diagnostics().at(index.row());
        const RowGeometry geometry = computeRowGeometry(option, index, option.rect);
        const QColor backgroundColor = option.palette.color(QPalette::Base);
        const QColor textColor = option.palette.color(QPalette::Text);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, blendColors(backgroundColor, accent, 0.18F));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, blendColors(backgroundColor, textColor, 0.05F));
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), accent);
        paintSeverityIcon(*painter, geometry.icon, diagnostic.severity, option.palette);
        painter->setPen(getSeverityColor(diagnostic.severity, option.palette));
        painter->drawText(geometry.severity, 0, getEnumTitle(diagnostic.severity));
        painter->setPen(textColor);
        painter->drawText(geometry.message, Qt::TextWordWrap, diagnostic.message);
        painter->setPen(getSyntaxColor(SyntaxStyle::Type, option.palette));
        painter->drawText(geometry.suggestion, Qt::TextWordWrap, diagnostic.suggestion);
        painter->setPen(blendColors(textColor, backgroundColor, 0.35F));
        painter->drawText(geometry.location, Qt::AlignRight,
                          option.fontMetrics.elidedText(formatShortLocation(diagnostic.location), Qt::ElideMiddle,
                                                        geometry.location.width()));
        painter->restore();
    }

private:
    struct RowGeometry {
        QRect icon, severity, message, suggestion, location;
    };
    static constexpr int padding = 4;
    static constexpr int gap = 10;

    RowGeometry computeRowGeometry(const QStyleOptionViewItem& option, const QModelIndex& index,
                                   const QRect& rowRect) const
    {
        const Diagnostic& diagnostic = m_list.diagnostics().at(index.row());
        const QFontMetrics& metrics = option.fontMetrics;
        const int top = rowRect.top() + padding;
        const int lineHeight = metrics.height();
        const int iconSize = lineHeight * 3 / 4;
        RowGeometry geometry;
        geometry.icon = {rowRect.left() + gap, top + (lineHeight - iconSize) / 2, iconSize, iconSize};
        geometry.severity = {geometry.icon.right() + 7, top,
                             metrics.horizontalAdvance(getEnumTitle(Severity::Warning)) + 1, lineHeight};
        const int locationWidth =
            std::min(metrics.horizontalAdvance(formatShortLocation(diagnostic.location)) + 2, rowRect.width() / 3);
        geometry.location = {rowRect.right() - gap - locationWidth, top, locationWidth, lineHeight};
        const int left = geometry.severity.right() + gap;
        const auto computeTextRect = [&](const QString& text, int y, int right) {
            const int width = std::max(right - left, 4 * lineHeight);
            const int height = metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
            return QRect(left, y, width, text.isEmpty() ? 0 : height);
        };
        geometry.message = computeTextRect(diagnostic.message, top, geometry.location.left() - gap);
        geometry.suggestion =
            computeTextRect(diagnostic.suggestion, top + std::max(geometry.message.height(), lineHeight),
                            geometry.location.right());
        return geometry;
    }

    ProblemList& m_list;
};

} // namespace

ProblemList::ProblemList(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Problems"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new ProblemDelegate(*this));
    setSelectionMode(ExtendedSelection);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (selectedItems().size() <= 1)
            emit activated(Location(m_sortedDiagnostics.at(index.row()).location));
    });
}

void ProblemList::setDiagnostics(const Diagnostics& diagnostics)
{
    if (diagnostics == m_unsortedDiagnostics)
        return;
    clear();
    m_unsortedDiagnostics = m_sortedDiagnostics = diagnostics;
    std::ranges::stable_sort(m_sortedDiagnostics, {}, &Diagnostic::severity);
    addItems(m_sortedDiagnostics | std::views::transform(&Diagnostic::toString) | std::ranges::to<QStringList>());
}

QSize ProblemList::sizeHint() const
{
    return {400, 5 * fontMetrics().height()};
}

QSize ProblemList::minimumSizeHint() const
{
    return {120, 2 * fontMetrics().height()};
}

bool ProblemList::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll) ||
            key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QListWidget::event(event);
}

void ProblemList::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copyRows(selectedItems().isEmpty());
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        emit activated(Location(m_sortedDiagnostics.at(currentRow()).location));
    else if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QListWidget::keyPressEvent(event);
}

void ProblemList::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), this, [this] { copyRows(false); })->setEnabled(!selectedItems().isEmpty());
    menu->addAction(tr("Copy &All"), this, [this] { copyRows(true); })->setEnabled(count() > 0);
    menu->popup(event->globalPos());
}

void ProblemList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(blendColors(palette().color(QPalette::Text), palette().color(QPalette::Base), 0.4F));
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
}

void ProblemList::copyRows(bool includeUnselected) const
{
    QStringList lines;
    for (int row = 0; row < count(); ++row)
        if (includeUnselected || item(row)->isSelected())
            lines << item(row)->text();
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace lampwork
