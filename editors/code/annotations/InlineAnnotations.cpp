#include "editors/code/annotations/InlineAnnotations.h"

#include "editors/code/view/CodeColors.h"
#include "editors/code/view/SyntaxHighlighting.h"

#include <QPainter>
#include <QScrollBar>

namespace lampwork {
namespace {

/// Returns the end offset of `line`, excluding a trailing comment.
long findCodeEnd(const TextView& view, int line)
{
    const long start = view.getIndentEnd(line);
    long end = view.getLineEnd(line);
    while (end > start && (isInComment(view, end - 1) || view.getCharacter(end - 1) == ' '))
        --end;
    return end > start ? end : view.getLineEnd(line);
}

} // namespace

InlineAnnotations::InlineAnnotations(TextView& view) : m_view(view)
{
    view.sendMessage(TextView::SCI_MARKERDEFINE, dimMarker, TextView::SC_MARK_EMPTY);
    view.sendMessage(TextView::SCI_MARKERDEFINE, regionMarker, TextView::SC_MARK_BACKGROUND);
    view.sendMessage(TextView::SCI_MARKERDEFINE, regionBarMarker, TextView::SC_MARK_FULLRECT);
    view.sendMessage(TextView::SCI_MARKERDEFINE, executionMarker, TextView::SC_MARK_BACKGROUND);
    view.sendMessage(TextView::SCI_ANNOTATIONSETVISIBLE, TextView::ANNOTATION_STANDARD);
    view.sendMessage(TextView::SCI_SETMARGINWIDTHN, 1, 3);
    view.sendMessage(TextView::SCI_SETMARGINMASKN, 1,
                     1 << executionMarker | 1 << dimMarker | 1 << regionMarker | 1 << regionBarMarker);
}

void InlineAnnotations::setAnnotations(const Annotations& annotations)
{
    if (annotations == m_annotations && (!m_isTextEdited || annotations == Annotations()))
        return;
    Annotations previous = std::exchange(m_annotations, annotations);
    previous.values = annotations.values;
    const std::optional<Location> previousExecutionLine =
        std::exchange(previous.executionLine, annotations.executionLine);
    if (m_isTextEdited || previous != annotations)
        return rebuild();

    // A step or a move of the probe repaints only the lines that it changes.
    if (previousExecutionLine != annotations.executionLine) {
        if (previousExecutionLine) {
            m_view.sendMessage(TextView::SCI_MARKERDELETE, previousExecutionLine->line - 1, executionMarker);
            repaintLine(previousExecutionLine->line - 1);
        }
        if (annotations.executionLine) {
            m_view.sendMessage(TextView::SCI_MARKERADD, annotations.executionLine->line - 1, executionMarker);
            repaintLine(annotations.executionLine->line - 1);
        }
    }
    AnnotationsByLine previousByLine = std::exchange(m_annotationsByLine, groupByLine());
    for (const int line : m_annotationsByLine | std::views::keys)
        previousByLine.try_emplace(line);
    std::vector<int> changedLines;
    for (const auto& [line, lineAnnotations] : previousByLine)
        if (const auto current = m_annotationsByLine.find(line);
            current == m_annotationsByLine.end() || current->second != lineAnnotations)
            changedLines.push_back(line);
    updateAnnotationRows(changedLines);
    for (const int line : changedLines)
        repaintLine(line);
    // Where a message is drawn depends on whether the next line has annotations.
    if (!changedLines.empty() && !annotations.diagnostics.empty())
        m_view.viewport()->update();
}

void InlineAnnotations::repaintLine(int line)
{
    if (line < 0 || line >= m_view.lineCount())
        return;
    // One more row, for the line's own values or message.
    const int rowCount = int(m_view.sendMessage(TextView::SCI_WRAPCOUNT, line)) + 1;
    m_view.viewport()->update(0, m_view.mapOffsetToPoint(m_view.getLineStart(line)).y(), m_view.viewport()->width(),
                              rowCount * m_view.getLineHeight());
}

InlineAnnotations::AnnotationsByLine InlineAnnotations::groupByLine() const
{
    AnnotationsByLine byLine;
    for (const Severity severity : {Severity::Error, Severity::Warning})
        for (const Diagnostic& diagnostic : m_annotations.diagnostics)
            // The fix suggestion comes first, because the end of an annotation may be elided.
            if (diagnostic.severity == severity && diagnostic.location.line > 0)
                byLine[std::min(diagnostic.location.line, m_view.lineCount()) - 1].push_back(
                    {diagnostic.suggestion.isEmpty() ? diagnostic.message
                                                     : diagnostic.suggestion + " — " + diagnostic.message,
                     severity});
    for (const LineValue& value : m_annotations.values)
        if (value.location.line > 0)
            byLine[value.location.line - 1].push_back({value.text, std::nullopt, value.swatch});
    return byLine;
}

void InlineAnnotations::rebuild()
{
    m_isTextEdited = false;
    m_pendingChange.reset();
    m_annotationsByLine = groupByLine();
    m_view.clearIndicator(TextView::errorIndicator);
    m_view.clearIndicator(TextView::warningIndicator);
    for (const auto& [line, lineAnnotations] : m_annotationsByLine)
        if (const std::optional<Severity> severity = lineAnnotations.front().severity)
            m_view.fillIndicator(severity == Severity::Error ? TextView::errorIndicator
                                                             : TextView::warningIndicator,
                                 m_view.getIndentEnd(line), m_view.getLineEnd(line));
    updateMarkers();
    updateAnnotationRows();
    m_view.viewport()->update();
}

void InlineAnnotations::updateMarkers()
{
    const QPalette& palette = m_view.palette();
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    m_view.sendColor(TextView::SCI_MARKERSETBACK, regionBarMarker, accent);
    m_view.sendColor(TextView::SCI_MARKERSETBACK, regionMarker,
                     blendColors(palette.color(QPalette::Active, QPalette::Base), accent, 0.08F));
    m_view.sendColor(TextView::SCI_MARKERSETBACK, executionMarker,
                     blendColors(palette.color(QPalette::Active, QPalette::Base),
                                 getSeverityColor(Severity::Warning, palette), 0.25F));
    m_view.sendMessage(TextView::SCI_MARKERDELETEALL, -1);
    if (m_annotations.executionLine)
        m_view.sendMessage(TextView::SCI_MARKERADD, m_annotations.executionLine->line - 1, executionMarker);
    for (const Location& location : m_annotations.dimmedLines)
        if (location.line > 0 && location.line <= m_view.lineCount())
            m_view.sendMessage(TextView::SCI_MARKERADD, location.line - 1, dimMarker);
    for (const MarkedRegion& region : m_annotations.regions)
        for (int line = std::max(region.location.line, 1); line <= std::min(region.lastLine, m_view.lineCount());
             ++line)
            m_view.sendMessage(TextView::SCI_MARKERADDSET, line - 1, 1 << regionMarker | 1 << regionBarMarker);
}

void InlineAnnotations::beginTextChange(long offset)
{
    endTextChange();
    m_isTextEdited = true;
    const int line = m_view.getLineIndex(offset);
    m_pendingChange = {line, offset == m_view.getLineStart(line), m_view.lineCount()};
}

void InlineAnnotations::endTextChange()
{
    const std::optional<PendingChange> change = std::exchange(m_pendingChange, std::nullopt);
    if (!change)
        return;
    // The number of lines inserted after the changed line; negative if lines were removed.
    const int lineDelta = m_view.lineCount() - change->previousLineCount;
    const int line = change->line - int(lineDelta != 0 && change->isAtLineStart);
    if (m_annotationsByLine.contains(line))
        repaintLine(line);
    if (lineDelta == 0)
        return;
    for (auto& [annotatedLine, lineAnnotations] : std::exchange(m_annotationsByLine, {}))
        if (annotatedLine <= line || annotatedLine + lineDelta > line)
            m_annotationsByLine.emplace(annotatedLine <= line ? annotatedLine : annotatedLine + lineDelta,
                                        std::move(lineAnnotations));
}

void InlineAnnotations::updateLayout()
{
    if (m_annotations.values.empty())
        return;
    m_view.sendMessage(TextView::SCI_ANNOTATIONCLEARALL);
    updateAnnotationRows();
}

void InlineAnnotations::updateAnnotationRows(const std::optional<std::vector<int>>& changedLines)
{
    // A row persists while its line has values, so that the code does not shift when the values change.
    for (int line = 0; line < m_view.lineCount() && m_hasAnnotationRows; ++line)
        if (hasAnnotationRow(line) && !m_annotationsByLine.contains(line))
            m_view.SendScintilla(TextView::SCI_ANNOTATIONSETTEXT, uintptr_t(line),
                                 static_cast<const char*>(nullptr));
    m_hasAnnotationRows = m_hasAnnotationRows && !m_annotations.values.empty();
    if (m_annotations.values.empty())
        return;
    const AnnotationPainter annotationPainter(m_view);
    const bool wasCaretInView = m_view.isCaretInView(m_view.viewport()->height());
    const int availableWidth = m_view.width() - m_view.verticalScrollBar()->sizeHint().width() -
                               int(m_view.sendMessage(TextView::SCI_GETXOFFSET));
    for (const auto& [line, lineAnnotations] : m_annotationsByLine)
        if (line < m_view.lineCount() && (!changedLines || std::ranges::binary_search(*changedLines, line)) &&
            !lineAnnotations.back().severity && !hasAnnotationRow(line) &&
            (lineAnnotations.front().severity || computeAnnotationPosition(findCodeEnd(m_view, line)).x() +
                                                         annotationPainter.computeWidth(lineAnnotations) >
                                                     availableWidth)) {
            m_view.sendText(TextView::SCI_ANNOTATIONSETTEXT, line, " ");
            m_hasAnnotationRows = true;
        }
    if (wasCaretInView)
        m_view.scrollDownToCaret();
}

void InlineAnnotations::paint(const QRect& area) const
{
    if (m_annotationsByLine.empty() && m_annotations.dimmedLines.empty() && m_annotations.breakpoints.empty() &&
        !m_annotations.executionLine)
        return;
    const AnnotationPainter annotationPainter(m_view);
    const int lineHeight = m_view.getLineHeight();
    const QRect textArea = m_view.viewport()->rect().adjusted(m_view.getMarginsWidth(), 0, 0, 0);
    const std::vector<int> lines = m_view.getLinesInArea(area.adjusted(0, -lineHeight, 0, 0));
    QPainter painter(m_view.viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    QColor dimColor = m_view.palette().color(QPalette::Active, QPalette::Base);
    dimColor.setAlpha(160);
    for (const int line : lines) {
        const int top = m_view.mapOffsetToPoint(m_view.getLineStart(line)).y();
        if ((m_view.sendMessage(TextView::SCI_MARKERGET, line) & 1 << dimMarker) != 0)
            painter.fillRect(textArea.left(), top, textArea.width(),
                             lineHeight * int(m_view.sendMessage(TextView::SCI_WRAPCOUNT, line)), dimColor);
        const QRectF iconBox(3, top + lineHeight / 2.0 - 5, 10, 10);
        if (const auto found = m_annotationsByLine.find(line); found != m_annotationsByLine.end())
            if (const std::optional<Severity> severity = found->second.front().severity)
                paintSeverityIcon(painter, iconBox, *severity, m_view.palette());
        paintDebuggerIcons(painter, line, iconBox);
    }
    painter.setClipRect(textArea);
    for (const int line : lines)
        if (const auto found = m_annotationsByLine.find(line); found != m_annotationsByLine.end())
            found->second.front().severity ? paintProblems(painter, annotationPainter, line)
                                           : paintValues(painter, annotationPainter, line);
}

void InlineAnnotations::paintDebuggerIcons(QPainter& painter, int line, const QRectF& box) const
{
    const QColor breakpointColor = getSeverityColor(Severity::Error, m_view.palette());
    for (const Breakpoint& breakpoint : m_annotations.breakpoints) {
        if (breakpoint.location.line != line + 1)
            continue;
        painter.setPen(QPen(breakpointColor, 2));
        painter.setBrush(breakpoint.condition.isEmpty() ? QBrush(breakpointColor) : QBrush());
        painter.drawEllipse(box - QMarginsF(1, 1, 1, 1));
    }
    if ((m_view.sendMessage(TextView::SCI_MARKERGET, line) & 1 << executionMarker) != 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(getSeverityColor(Severity::Warning, m_view.palette()));
        painter.drawPolygon(
            QPolygonF({box.topLeft(), {box.right(), box.center().y()}, box.bottomLeft()}).translated(3, 0));
    }
}

void InlineAnnotations::paintProblems(QPainter& painter, const AnnotationPainter& annotationPainter, int line) const
{
    const std::vector<InlineAnnotation>& lineAnnotations = m_annotationsByLine.at(line);
    const int right = m_view.viewport()->width();
    const int lineHeight = m_view.getLineHeight();
    const QPoint inlinePosition = computeAnnotationPosition(m_view.getLineEnd(line));
    if (const auto firstValue = std::ranges::find_if(
            lineAnnotations, [](const InlineAnnotation& annotation) { return !annotation.severity; });
        firstValue != lineAnnotations.end() && hasAnnotationRow(line)) {
        // A message is longer than the values that it would otherwise hide, so it takes the row.
        annotationPainter.paint(painter, inlinePosition, {firstValue, lineAnnotations.end()});
        annotationPainter.paint(painter, computeRowPosition(line), {lineAnnotations.begin(), firstValue});
        return;
    }
    const int maxX =
        right - std::min({annotationPainter.computeWidth(lineAnnotations), 12 * lineHeight, right / 2});
    if (inlinePosition.x() <= maxX || m_annotationsByLine.contains(line + 1) ||
        m_view.getLineIndex(m_view.caretOffset()) == line + 1) {
        annotationPainter.paint(painter, inlinePosition, lineAnnotations);
        return;
    }
    // The message does not fit on its line, so draw it at the end of the next line with an up arrow.
    InlineAnnotation nextLineAnnotation = lineAnnotations.front();
    nextLineAnnotation.text.prepend("↑ ");
    const int nextLineEndX =
        computeAnnotationPosition(m_view.getLineEnd(std::min(line + 1, m_view.lineCount() - 1))).x();
    const int minX =
        std::max(right - annotationPainter.computeWidth({&nextLineAnnotation, 1}), m_view.getMarginsWidth());
    const int x = line + 1 < m_view.lineCount() ? std::max(std::min(nextLineEndX, maxX), minX) : minX;
    annotationPainter.paint(painter, {x, inlinePosition.y() + lineHeight}, {&nextLineAnnotation, 1});
}

void InlineAnnotations::paintValues(QPainter& painter, const AnnotationPainter& annotationPainter, int line) const
{
    const std::vector<InlineAnnotation>& lineAnnotations = m_annotationsByLine.at(line);
    const int right = m_view.viewport()->width();
    const long end = m_view.getLineEnd(line);
    const long codeEnd = findCodeEnd(m_view, line);
    const bool isEditingComment =
        m_view.hasFocus() && m_view.caretOffset() > codeEnd && m_view.caretOffset() <= end;
    QPoint topLeft = computeAnnotationPosition(end);
    if (hasAnnotationRow(line)) {
        topLeft = computeRowPosition(line);
    } else if (topLeft.x() + annotationPainter.computeWidth(lineAnnotations) > right && codeEnd < end &&
               !isEditingComment) {
        topLeft = computeAnnotationPosition(codeEnd);
        painter.fillRect(
            QRect(m_view.mapOffsetToPoint(codeEnd) + QPoint(3, 0), QSize(right, m_view.getLineHeight())),
            m_view.palette().brush(QPalette::Active, QPalette::Base));
    }
    annotationPainter.paint(painter, topLeft, lineAnnotations);
}

QPoint InlineAnnotations::computeRowPosition(int line) const
{
    const int indentX = std::max(m_view.mapOffsetToPoint(m_view.getIndentEnd(line)).x(), m_view.getMarginsWidth());
    return {indentX + m_view.getLineHeight(),
            m_view.mapOffsetToPoint(m_view.getLineEnd(line)).y() + m_view.getLineHeight()};
}

QPoint InlineAnnotations::computeAnnotationPosition(long offset) const
{
    const QPoint end = m_view.mapOffsetToPoint(offset);
    return {std::max(end.x() + m_view.getLineHeight() * 3 / 4, m_view.getMarginsWidth() + 4), end.y()};
}

QStringList InlineAnnotations::getAnnotationTexts(int line) const
{
    QStringList texts;
    if (const auto found = m_annotationsByLine.find(line); found != m_annotationsByLine.end())
        for (const InlineAnnotation& annotation : found->second)
            texts << annotation.text;
    return texts;
}

QuickFixes InlineAnnotations::getQuickFixes(int line) const
{
    QuickFixes fixes;
    for (const Diagnostic& diagnostic : m_annotations.diagnostics)
        for (const QuickFix& fix : diagnostic.fixes)
            if (const Location& edited = fix.edits.front().location;
                diagnostic.location.line == line + 1 ||
                (edited.line == line + 1 && edited.file == diagnostic.location.file))
                fixes.push_back(fix);
    return fixes;
}

std::optional<int> InlineAnnotations::findNextProblemLine(int line, bool isBackward) const
{
    std::vector<int> lines;
    for (const auto& [annotatedLine, lineAnnotations] : m_annotationsByLine)
        if (lineAnnotations.front().severity)
            lines.push_back(annotatedLine);
    if (lines.empty())
        return std::nullopt;
    if (isBackward)
        std::ranges::reverse(lines);
    const auto next = std::ranges::find_if(
        lines, [&](int annotatedLine) { return isBackward ? annotatedLine < line : annotatedLine > line; });
    return next == lines.end() ? lines.front() : *next;
}

} // namespace lampwork
