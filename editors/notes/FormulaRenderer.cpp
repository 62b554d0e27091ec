#include "editors/notes/FormulaRenderer.h"

#include "editors/notes/FormulaScanner.h"
#include "editors/notes/math/MathLayout.h"
#include "editors/notes/math/MathParser.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextEdit>
#include <QTextList>

namespace lampwork {
namespace {

constexpr int formulaObjectType = QTextFormat::UserObject;
constexpr int formulaIndexProperty = QTextFormat::UserProperty;
/// A formula that is too wide shrinks to this scale, and then scrolls.
constexpr double minFormulaScale = 0.6;

math::Box raiseAboveBaseline(const math::Box& box)
{
    constexpr double padding = 0.25;
    math::Box raisedBox;
    raisedBox.addBox(box, {0, -box.descent - padding});
    raisedBox.ascent += padding;
    return raisedBox;
}

/// Gives the character before `cursor` a centered block of its own.
void isolateDisplayFormula(QTextCursor cursor)
{
    const auto splitBlock = [](QTextCursor& splitCursor) {
        if (splitCursor.document()->characterAt(splitCursor.position()) == ' ')
            splitCursor.deleteChar();
        if (!splitCursor.atBlockStart() && !splitCursor.atBlockEnd())
            splitCursor.insertBlock();
    };
    const int formulaPosition = cursor.position() - 1;
    splitBlock(cursor);
    cursor.setPosition(formulaPosition);
    splitBlock(cursor);
    QTextBlockFormat format;
    format.setAlignment(Qt::AlignHCenter);
    cursor.mergeBlockFormat(format);
}

} // namespace

double getFormulaEmSize(const QFont& font)
{
    return QFontInfo(font).pixelSize() * 1.08;
}

FormulaRenderer::FormulaRenderer(QTextEdit& view) : QObject(&view), m_view(view)
{
    view.document()->documentLayout()->registerHandler(formulaObjectType, this);
}

void FormulaRenderer::setMarkdown(const QString& markdown)
{
    // Markdown would interpret the backslashes and underscores of a formula, so it gets a placeholder instead.
    static const QRegularExpression placeholder(R"(\$\x{F8F2}\d+\$)");
    const std::vector<FormulaSpan> spans = findFormulas(markdown);
    QString text;
    qsizetype copiedEnd = 0;
    for (const auto& [index, span] : std::views::enumerate(spans)) {
        text += markdown.mid(copiedEnd, span.start - copiedEnd) + QString("$\uF8F2%1$").arg(index);
        copiedEnd = span.start + span.length;
    }
    QTextDocument& document = *m_view.document();
    setNotesMarkdown(document, text + markdown.mid(copiedEnd));
    m_formulas.clear();
    if (spans.empty())
        return;
    QTextCursor editCursor(&document);
    editCursor.beginEditBlock();
    for (QTextCursor cursor = document.find(placeholder); !cursor.isNull();
         cursor = document.find(placeholder, cursor))
        if (const size_t index = cursor.selectedText().mid(2).chopped(1).toULongLong(); index < spans.size())
            insertFormula(cursor, spans[index], markdown.mid(spans[index].start, spans[index].length));
    editCursor.endEditBlock();
}

void FormulaRenderer::insertFormula(QTextCursor cursor, const FormulaSpan& span, const QString& markup)
{
    QTextCharFormat format = cursor.charFormat();
    std::expected<math::AtomList, QString> atoms = math::parseFormula(span.source);
    if (!atoms) {
        const bool isDarkTheme = m_view.palette().base().color().lightness() < 128;
        format.setForeground(QColor(isDarkTheme ? 0xff8080 : 0xc02020));
        cursor.insertText(tr("%1 [invalid formula: %2]").arg(markup.simplified(), atoms.error()), format);
        return;
    }
    // Punctuation joins the formula, because a line can break after an object.
    const int start = cursor.selectionStart();
    const QChar nextCharacter = cursor.document()->characterAt(cursor.position());
    const QString punctuation = QString(".,;:?").contains(nextCharacter) ? QString(nextCharacter) : QString();
    cursor.setPosition(cursor.position() + int(punctuation.size()));
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    if (!punctuation.isEmpty())
        atoms->push_back({math::Glyphs{punctuation, math::Typeface::SansSerif}, math::AtomClass::Punctuation});

    Formula formula{markup + punctuation, math::layOutFormula(*atoms, span.isDisplay),
                    getFormulaEmSize(m_view.font())};
    const bool hasOwnBlock = span.isDisplay && !cursor.currentList() && cursor.blockFormat().headingLevel() == 0;
    if (hasOwnBlock)
        formula.box = raiseAboveBaseline(formula.box);
    format.setObjectType(formulaObjectType);
    format.setProperty(formulaIndexProperty, int(m_formulas.size()));
    // Qt either stands an object on the baseline or centers it, so only a centered one gets space below the line.
    if (formula.box.descent * formula.emSize > m_view.fontMetrics().descent() + 1)
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    format.setToolTip("<pre>" + span.source.toHtmlEscaped() + "</pre>");
    m_formulas.push_back(std::move(formula));
    cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
    if (hasOwnBlock)
        isolateDisplayFormula(cursor);
}

QString FormulaRenderer::getSelectedText(const QTextCursor& cursor) const
{
    QString text;
    QTextCursor characterCursor = cursor;
    for (int position = cursor.selectionStart(); position < cursor.selectionEnd(); ++position) {
        const QChar character = cursor.document()->characterAt(position);
        characterCursor.setPosition(position + 1);
        if (const QTextCharFormat format = characterCursor.charFormat();
            character == QChar::ObjectReplacementCharacter && format.objectType() == formulaObjectType)
            text += m_formulas.at(format.intProperty(formulaIndexProperty)).markup;
        else
            text += character == QChar::ParagraphSeparator ? QChar('\n') : character;
    }
    return text;
}

double FormulaRenderer::computeEmSize(const Formula& formula, int position) const
{
    const QTextDocument& document = *m_view.document();
    const QTextBlock block = document.findBlock(position);
    const QTextBlockFormat format = block.blockFormat();
    const int indent = format.indent() + (block.textList() ? block.textList()->format().indent() : 0);
    const double availableWidth = m_view.viewport()->width() - 2 * document.documentMargin() - format.leftMargin() -
                                  format.rightMargin() - indent * document.indentWidth() - 2;
    return std::clamp(availableWidth / std::max(formula.box.width, 1.0), formula.emSize * minFormulaScale,
                      formula.emSize);
}

QSizeF FormulaRenderer::intrinsicSize(QTextDocument* /*document*/, int position, const QTextFormat& format)
{
    const Formula& formula = m_formulas.at(format.intProperty(formulaIndexProperty));
    const double emSize = computeEmSize(formula, position);
    const math::Box& box = formula.box;
    const bool isCentered = format.toCharFormat().verticalAlignment() == QTextCharFormat::AlignMiddle;
    const double height =
        isCentered ? 2 * std::max(box.ascent - math::axisHeight / 2, box.descent + math::axisHeight) : box.ascent;
    return {box.width * emSize, std::ceil(height * emSize)};
}

void FormulaRenderer::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                                 const QTextFormat& format)
{
    const Formula& formula = m_formulas.at(format.intProperty(formulaIndexProperty));
    const QTextBlock block = document->findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    const double baseline = document->documentLayout()->blockBoundingRect(block).top() + line.y() + line.ascent();
    const QBrush brush = format.toCharFormat().isAnchor() ? m_view.palette().link() : m_view.palette().text();
    formula.box.paint(*painter, {rect.left(), std::round(baseline)}, computeEmSize(formula, position),
                      brush.color());
}

} // namespace lampwork
