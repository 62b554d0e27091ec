#include "editors/code/assist/CompletionList.h"

#include "editors/code/assist/HelpText.h"
#include "editors/code/view/CodeColors.h"
#include "editors/code/view/TextView.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lampwork {
namespace {

using glsl::ide::Completion;
using glsl::ide::CompletionKind;

constexpr int rowPadding = 8;

std::pair<SyntaxStyle, QString> getStyleAndDetail(const Completion& completion)
{
    const QString type = QString::fromUtf8(completion.type);
    switch (completion.kind) {
    case CompletionKind::Keyword: return {SyntaxStyle::Keyword, CompletionList::tr("keyword")};
    case CompletionKind::Type: return {SyntaxStyle::Type, CompletionList::tr("type")};
    case CompletionKind::BuiltIn:
        return {SyntaxStyle::BuiltIn, type.isEmpty() ? CompletionList::tr("built-in") : type};
    case CompletionKind::Function: return {SyntaxStyle::FunctionCall, CompletionList::tr("function")};
    case CompletionKind::Macro: return {SyntaxStyle::Directive, CompletionList::tr("macro")};
    case CompletionKind::Uniform: return {SyntaxStyle::Plain, "uniform " + type};
    case CompletionKind::Variable:
    case CompletionKind::Member: break;
    }
    return {SyntaxStyle::Plain, type};
}

class CompletionItemDelegate : public QStyledItemDelegate {
public:
    CompletionItemDelegate(const TextView& view, const std::vector<Completion>& completions, QObject* parent)
        : QStyledItemDelegate(parent), m_view(view), m_completions(completions)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {1, m_view.getLineHeight() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto [style, detail] = getStyleAndDetail(m_completions.at(index.row()));
        const QColor background = option.palette.color(QPalette::Base);
        const QRect box = option.rect.adjusted(rowPadding, 0, -rowPadding, 0);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->fillRect(option.rect, blendColors(background, accent, 0.22F));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), accent);
        }
        painter->setFont(m_view.getCodeFont());
        painter->setPen(getSyntaxColor(style, option.palette));
        QRect textBounds;
        painter->drawText(box, Qt::AlignVCenter, index.data().toString(), &textBounds);
        painter->setFont(option.font);
        painter->setPen(getSyntaxColor(SyntaxStyle::Comment, option.palette));
        painter->drawText(
            box, Qt::AlignVCenter | Qt::AlignRight,
            option.fontMetrics.elidedText(detail, Qt::ElideLeft, box.width() - textBounds.width() - 8));
    }

private:
    const TextView& m_view;
    const std::vector<Completion>& m_completions;
};

} // namespace

CompletionList::CompletionList(TextView& view)
    : QFrame(&view), m_view(view), m_list(new QListWidget(this)), m_helpLabel(new QLabel(this))
{
    m_list->setAccessibleName(tr("Completions"));
    m_list->setItemDelegate(new CompletionItemDelegate(view, m_completions, this));
    m_list->setFrameShape(NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_helpLabel->setTextFormat(Qt::RichText);
    m_helpLabel->setWordWrap(true);
    m_helpLabel->setMargin(rowPadding - 1);
    m_helpLabel->setForegroundRole(QPalette::Text);
    m_helpLabel->setBackgroundRole(QPalette::AlternateBase);
    m_helpLabel->setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    connect(m_list, &QListWidget::clicked, this, &CompletionList::clicked);
}

void CompletionList::showCompletions(std::vector<Completion> completions, long wordStart)
{
    if (isHidden() || m_completions.empty())
        applyPopupStyle(*this);
    m_list->clear();
    m_completions = std::move(completions);
    QStringList texts;
    for (const Completion& completion : m_completions)
        texts << QString::fromUtf8(completion.text);
    m_list->addItems(texts);
    m_list->setCurrentRow(0);
    m_wordPosition = m_view.mapOffsetToPoint(wordStart);
    updateHelpAndGeometry();
    show();
    raise();
}

const Completion& CompletionList::getSelectedCompletion() const
{
    return m_completions.at(std::max(m_list->currentRow(), 0));
}

void CompletionList::moveSelection(int rowDelta)
{
    const int row = m_list->currentRow() + rowDelta;
    const int rowCount = m_list->count();
    m_list->setCurrentRow(std::abs(rowDelta) == 1 ? (row + rowCount) % rowCount : std::clamp(row, 0, rowCount - 1));
    updateHelpAndGeometry();
}

void CompletionList::updateHelpAndGeometry()
{
    m_helpLabel->setText(
        formatDeclarationHelp(getSelectedCompletion().declaration, getSelectedCompletion().description, palette()));
    const QSize viewportSize = m_view.viewport()->size();
    const int lineHeight = m_view.getLineHeight();
    const int contentWidth = std::min(21 * lineHeight, viewportSize.width() - 2);
    const int rowHeight = lineHeight + 2;
    // The side depends only on `m_wordPosition`, and the help is on the outer side, so the rows never shift.
    const int spaceBelow = viewportSize.height() - m_wordPosition.y() - lineHeight;
    const bool isBelow = spaceBelow >= (maxVisibleRowCount + 4) * rowHeight || spaceBelow >= m_wordPosition.y();
    const int availableHeight = (isBelow ? spaceBelow : m_wordPosition.y()) - 2;
    const int listHeight =
        std::min({m_list->count(), maxVisibleRowCount, std::max(availableHeight / rowHeight, 1)}) * rowHeight;
    const int preferredHelpHeight = m_helpLabel->text().isEmpty() ? 0 : m_helpLabel->heightForWidth(contentWidth);
    const int helpHeight = listHeight + preferredHelpHeight <= availableHeight ? preferredHelpHeight : 0;
    m_list->setGeometry(1, 1 + (isBelow ? 0 : helpHeight), contentWidth, listHeight);
    m_helpLabel->setGeometry(1, 1 + (isBelow ? listHeight : 0), contentWidth, helpHeight);
    resize(contentWidth + 2, listHeight + helpHeight + 2);
    move(std::clamp(m_wordPosition.x() - rowPadding - 1, 0, std::max(viewportSize.width() - width(), 0)),
         isBelow ? m_wordPosition.y() + lineHeight : m_wordPosition.y() - height());
}

} // namespace lampwork
