#include "editors/code/assist/HelpText.h"

#include "core/glsl/ide/Literals.h"
#include "core/glsl/ide/SymbolInfo.h"
#include "editors/code/CodePage.h"
#include "editors/code/view/CodeColors.h"
#include "editors/code/view/CodeFont.h"
#include "editors/code/view/SyntaxHighlighting.h"

#include <QFrame>
#include <QScreen>
#include <QToolTip>

namespace lampwork {
namespace {

constexpr size_t maxSignatureCount = 6;
constexpr int maxAnnotationCount = 20;
constexpr int maxTextLength = 600;

QString truncateAndEscape(const QString& text)
{
    return (text.size() > maxTextLength ? text.left(maxTextLength) + u'…' : text).toHtmlEscaped();
}

QString highlightAsHtml(const QByteArray& code, const QPalette& palette)
{
    const QByteArray truncatedCode = code.left(maxTextLength);
    const QByteArray styles = computeLineStyles(truncatedCode);
    QString html;
    for (qsizetype start = 0, end = 0; start < truncatedCode.size(); start = end) {
        while (end < truncatedCode.size() && styles[end] == styles[start])
            ++end;
        html += "<span style='color:" + getSyntaxColor(SyntaxStyle(styles[start]), palette).name() + "'>" +
                truncateAndEscape(QString::fromUtf8(truncatedCode.sliced(start, end - start))) + "</span>";
    }
    return html;
}

QString formatAsCode(const QString& html)
{
    return "<span style=\"white-space:pre-wrap; font-family:'" + getSystemCodeFont().family() + "'\">" + html +
           "</span>";
}

QString joinParagraphs(QStringList paragraphs)
{
    paragraphs.removeAll(QString());
    return paragraphs.isEmpty() ? QString()
                                : "<div>" + paragraphs.join("</div><div style='margin-top:4px'>") + "</div>";
}

QString getControlKeyPrefix()
{
    return QKeySequence(Qt::CTRL | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1);
}

QString formatRemainingCount(size_t count)
{
    return "<i>" + CodePage::tr("+%1 more").arg(count) + "</i>";
}

QStringList describeTokenAtOffset(const CodePage& page, long offset)
{
    const glsl::ide::SourceAnalysis& analysis = page.getAnalysis(offset);
    if (glsl::ide::findNumberLiteral(analysis.source(), offset))
        return {CodePage::tr("%1drag to change this number").arg(getControlKeyPrefix())};
    if (const auto vector = glsl::ide::findVectorLiteral(analysis.source(), offset); vector && vector->isColor())
        return {CodePage::tr("%1click to pick a color").arg(getControlKeyPrefix())};
    const std::optional<glsl::ide::SymbolInfo> info = glsl::ide::findSymbolInfo(analysis, offset);
    if (!info)
        return {};
    QStringList lines;
    for (const glsl::ide::Signature& signature : info->signatures | std::views::take(maxSignatureCount))
        lines << formatAsCode("<nobr>" + highlightAsHtml(signature.format(), QToolTip::palette()) + "</nobr>");
    if (info->signatures.size() > maxSignatureCount)
        lines << formatRemainingCount(info->signatures.size() - maxSignatureCount);
    const QString value = info->uniformName.isEmpty() ? QString() : page.getUniformValueText(info->uniformName);
    return {lines.join("<br>"),
            value.isEmpty() ? QString()
                            : CodePage::tr("Value: <b>%1</b>").arg(formatAsCode(truncateAndEscape(value))),
            truncateAndEscape(info->description)};
}

} // namespace

QString formatDeclarationHelp(const QByteArray& declaration, const QString& description, const QPalette& palette)
{
    return joinParagraphs({declaration.isEmpty() ? QString() : formatAsCode(highlightAsHtml(declaration, palette)),
                           truncateAndEscape(description)});
}

QString formatSignatureHelp(const glsl::ide::CallInfo& call, bool includeDescription, const QPalette& palette)
{
    const std::vector<glsl::ide::Signature>& signatures = call.callee.signatures;
    QStringList parameters;
    for (const QByteArray& parameter : signatures.front().parameters) {
        const QString html = highlightAsHtml(parameter, palette);
        parameters << (parameters.size() == call.argumentIndex ? "<b><u>" + html + "</u></b>" : html);
    }
    QString line =
        formatAsCode(highlightAsHtml(signatures.front().head + '(', palette) + parameters.join(", ") + ')');
    if (signatures.size() > 1)
        line += " &nbsp;" + formatRemainingCount(signatures.size() - 1);
    // Set the text color explicitly: the label's foreground color is used for its border.
    return "<div style='color:" + palette.color(QPalette::Text).name() + "'>" +
           joinParagraphs({line, includeDescription ? truncateAndEscape(call.callee.description) : QString()}) +
           "</div>";
}

QString formatHoverText(const CodePage& page, long offset, int line)
{
    QStringList paragraphs = offset >= 0 ? describeTokenAtOffset(page, offset) : QStringList();
    for (const QString& annotationText :
         page.pane().annotations().getAnnotationTexts(line).mid(0, maxAnnotationCount))
        paragraphs << truncateAndEscape(annotationText);
    for (const QuickFix& fix : page.pane().annotations().getQuickFixes(line))
        paragraphs << "<b>" + QKeySequence(quickFixShortcut).toString(QKeySequence::NativeText) + "</b> " +
                          truncateAndEscape(fix.title);
    return joinParagraphs(paragraphs);
}

void showToolTipAtCaret(const CodePage& page, const QString& richText)
{
    CodePane& pane = page.pane();
    QToolTip::showText(pane.viewport()->mapToGlobal(pane.mapOffsetToPoint(pane.caretOffset())), richText, &pane);
}

void showPopupAtOffset(QWidget& popup, const TextView& view, long offset)
{
    popup.adjustSize();
    const QRect screenArea = view.screen()->availableGeometry();
    const QPoint position = view.viewport()->mapToGlobal(view.mapOffsetToPoint(offset));
    const int yBelow = position.y() + view.getLineHeight() + 2;
    popup.move(std::max(std::min(position.x(), screenArea.right() - popup.width()), screenArea.left()),
               yBelow + popup.height() <= screenArea.bottom() ? yBelow : position.y() - popup.height());
    popup.show();
}

void applyPopupStyle(QFrame& frame)
{
    QPalette palette = frame.parentWidget()->palette();
    const QColor foreground = palette.color(QPalette::Active, QPalette::Text);
    const QColor background = blendColors(palette.color(QPalette::Active, QPalette::Base), foreground, 0.06F);
    palette.setColor(QPalette::Window, background);
    palette.setColor(QPalette::Base, background);
    palette.setColor(QPalette::WindowText, blendColors(background, foreground, 0.25F)); // The border color.
    frame.setPalette(palette);
    frame.setAutoFillBackground(true);
    frame.setFrameStyle(int(QFrame::Box) | QFrame::Plain);
    frame.setCursor(Qt::ArrowCursor);
}

} // namespace lampwork
