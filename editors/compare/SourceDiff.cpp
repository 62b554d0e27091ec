#include "editors/compare/SourceDiff.h"

#include "core/debugger/comparison/LineDiff.h"
#include "editors/code/view/CodeColors.h"
#include "editors/code/view/CodeFont.h"

#include <QScrollBar>
#include <QTextBlock>

namespace lampwork {
namespace {

constexpr qsizetype contextLineCount = 2;

} // namespace

SourceDiff::SourceDiff(QWidget* parent) : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Source diff"));
    setFont(getSystemCodeFont());
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setPlaceholderText(tr("The sources are identical."));
}

void SourceDiff::showDiff(const Project& projectA, int drawIndexA, const Project& projectB)
{
    const std::vector<ChangedSource> sources = collectChangedSources(projectA, drawIndexA, projectB);
    if (std::exchange(m_sources, sources) != sources)
        rebuildDocument();
}

void SourceDiff::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuildDocument();
}

void SourceDiff::rebuildDocument()
{
    using debugger::DiffSide;
    const int scrollPosition = verticalScrollBar()->value();
    const QColor baseColor = palette().color(QPalette::Base);
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    const auto addLine = [&](const QString& text, const QColor& background, QPalette::ColorRole textRole) {
        if (!document()->isEmpty())
            cursor.insertBlock();
        QTextBlockFormat blockFormat;
        blockFormat.setBackground(background);
        QTextCharFormat characterFormat;
        characterFormat.setForeground(palette().color(textRole));
        cursor.setBlockFormat(blockFormat);
        cursor.insertText(text, characterFormat);
    };
    const std::array backgrounds{baseColor, blendColors(baseColor, QColor(232, 163, 61), 0.2F),
                                 blendColors(baseColor, QColor(80, 150, 255), 0.2F)};
    const auto isChanged = [](const debugger::DiffLine& line) { return line.side != DiffSide::Both; };
    for (const ChangedSource& source : m_sources) {
        addLine(source.title, palette().color(QPalette::Window), QPalette::WindowText);
        const std::vector<debugger::DiffLine> lines = debugger::computeLineDiff(source.textA, source.textB);
        for (qsizetype i = 0, lastShownIndex = -1; i < std::ssize(lines); ++i) {
            if (std::none_of(lines.begin() + std::max<qsizetype>(i - contextLineCount, 0),
                             lines.begin() + std::min<qsizetype>(i + contextLineCount + 1, std::ssize(lines)),
                             isChanged))
                continue;
            if (std::exchange(lastShownIndex, i) != i - 1)
                addLine("     …", baseColor, QPalette::PlaceholderText);
            const debugger::DiffLine& line = lines[i];
            addLine(QString("%1 %2  ").arg(" AB"[size_t(line.side)]).arg(line.lineNumber, 4) + line.text,
                    backgrounds[size_t(line.side)], isChanged(line) ? QPalette::Text : QPalette::PlaceholderText);
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrollPosition);
}

} // namespace lampwork
