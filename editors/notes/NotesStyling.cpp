#include "editors/notes/NotesStyling.h"

#include "editors/code/view/CodeFont.h"

#include <QPalette>
#include <QTextBlock>
#include <QTextTable>
#include <QUrl>

namespace lampwork {
namespace {

bool isSupportedLink(const QUrl& link)
{
    return QStringList{"line", "set", "compare", "lesson"}.contains(link.scheme());
}

QTextCharFormat removeAnchor(QTextCharFormat format)
{
    format.setToolTip("<qt>" + format.anchorHref().toHtmlEscaped() + "</qt>");
    format.setAnchor(false);
    format.clearProperty(QTextFormat::AnchorHref);
    format.clearForeground();
    return format;
}

void styleTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette.mid());
    format.setCellPadding(4);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

void styleNotes(QTextDocument& document, const QPalette& palette, const QFont& font)
{
    QTextCharFormat codeFormat;
    codeFormat.setFontFamilies({"DejaVu Sans Mono", getSystemCodeFont().family()});
    codeFormat.setFontPointSize(font.pointSizeF() * 0.94);
    const auto isCode = [](const QTextBlock& block) {
        return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    // One edit block, so that the document is laid out once rather than after each change.
    QTextCursor editCursor(&document);
    editCursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (isCode(block)) {
            format.setBackground(palette.window());
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 8);
            format.setBottomMargin(isCode(block.next()) ? 0 : 8);
        } else if (!QTextCursor(block).currentTable()) {
            format.setTopMargin(format.headingLevel() > 0 && block != document.begin() ? 10 : 0);
            format.setBottomMargin(block.textList() ? 4 : 7);
        }
        QTextCursor cursor(block);
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            cursor.setPosition(block.position() + run.start);
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
            if (run.format.isAnchor() && !isSupportedLink(run.format.anchorHref()))
                cursor.setCharFormat(removeAnchor(run.format));
            if (isCode(block) || run.format.fontFixedPitch())
                cursor.mergeCharFormat(codeFormat);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette);
    editCursor.endEditBlock();
}

} // namespace lampwork
