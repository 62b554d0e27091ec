#include "editors/code/assist/EditorMouseHandler.h"

#include "core/glsl/ide/WordKind.h"
#include "editors/code/CodePage.h"
#include "editors/code/assist/HelpText.h"
#include "editors/code/view/KeyInterceptor.h"
#include "editors/code/view/SyntaxHighlighting.h"

#include <QToolTip>

namespace lampwork {
namespace {

bool canHaveDefinition(const QByteArray& word)
{
    const glsl::ide::WordKind kind = glsl::ide::classifyWord(word.constData());
    return !word.isEmpty() && (kind == glsl::ide::WordKind::Identifier || kind == glsl::ide::WordKind::LayoutName);
}

} // namespace

EditorMouseHandler::EditorMouseHandler(CodePage& page) : QObject(&page.pane()), m_page(page)
{
    page.pane().viewport()->installEventFilter(this);
    connect(&page.pane(), &CodePane::SCN_FOCUSOUT, this, [this] { m_drag.reset(); });
    new KeyInterceptor(
        page.pane(), [this](const QKeyEvent& keyEvent) { return m_drag && keyEvent.key() == Qt::Key_Escape; },
        [this](const QKeyEvent&) {
            m_drag->edit->cancel();
            m_drag.reset();
        });
}

bool EditorMouseHandler::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip: showHoverToolTip(*static_cast<QHelpEvent*>(event)); return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_isPressHandled = handleMousePress(*static_cast<QMouseEvent*>(event));
        return m_isPressHandled;
    case QEvent::MouseMove: {
        const auto& mouseEvent = *static_cast<QMouseEvent*>(event);
        if (m_drag)
            handleMouseDrag(mouseEvent);
        if (mouseEvent.buttons() != Qt::NoButton)
            return m_isPressHandled;
        return highlightClickTarget(getClickTargetOffset(mouseEvent));
    }
    case QEvent::MouseButtonRelease: m_drag.reset(); return std::exchange(m_isPressHandled, false);
    case QEvent::Leave: highlightClickTarget(-1); return false;
    default: return false;
    }
}

void EditorMouseHandler::showHoverToolTip(const QHelpEvent& helpEvent)
{
    CodePane& pane = m_page.pane();
    const std::vector<int> lines = pane.getLinesInArea({helpEvent.pos(), QSize(1, 1)});
    const long offset = pane.mapPointToOffset(helpEvent.pos());
    const int lineHeight = pane.getLineHeight();
    QRect toolTipArea(0, helpEvent.y() / lineHeight * lineHeight, pane.viewport()->width(), lineHeight);
    if (offset >= 0) {
        toolTipArea.setLeft(pane.mapOffsetToPoint(pane.getWordStart(offset)).x());
        toolTipArea.setRight(std::max(pane.mapOffsetToPoint(pane.getWordEnd(offset)).x(), helpEvent.x()));
    }
    const QString text = lines.empty() || m_drag ? QString() : formatHoverText(m_page, offset, lines.front());
    QToolTip::showText(helpEvent.globalPos(), text, pane.viewport(),
                       toolTipArea.contains(helpEvent.pos()) ? toolTipArea : QRect(),
                       std::numeric_limits<int>::max());
}

bool EditorMouseHandler::handleMousePress(const QMouseEvent& mouseEvent)
{
    m_drag.reset();
    const long offset = getClickTargetOffset(mouseEvent);
    if (mouseEvent.button() != Qt::LeftButton || !highlightClickTarget(offset))
        return false;
    m_page.pane().setFocus();
    m_page.pane().sendMessage(CodePane::SCI_SETEMPTYSELECTION, offset);
    if (const std::optional<glsl::ide::NumberLiteral> number = findNumberInLine(m_page, offset)) {
        m_drag = {*number, std::make_unique<LiveEdit>(m_page, number->offset, number->text),
                  mouseEvent.position().x()};
        m_page.pane().clearIndicator(CodePane::linkIndicator);
        return true;
    }
    highlightClickTarget(-1);
    if (findColorInLine(m_page, offset))
        showColorPicker(m_page);
    else
        emit m_page.definitionRequested();
    return true;
}

void EditorMouseHandler::handleMouseDrag(const QMouseEvent& mouseEvent)
{
    const bool isFineStep = mouseEvent.modifiers().testFlag(Qt::ShiftModifier);
    const double pixelsPerStep = (m_drag->number.isInteger ? 8 : 2) * (isFineStep ? 10 : 1);
    m_drag->stepCount +=
        (mouseEvent.position().x() - std::exchange(m_drag->lastX, mouseEvent.position().x())) / pixelsPerStep;
    const bool usesTenths = isFineStep && !m_drag->number.isInteger;
    m_drag->edit->setText(
        m_drag->number.formatAfterSteps(int(std::lround(m_drag->stepCount * (usesTenths ? 10 : 1))), usesTenths));
}

bool EditorMouseHandler::highlightClickTarget(long offset)
{
    CodePane& pane = m_page.pane();
    if (std::exchange(m_isTargetHighlighted, false)) {
        pane.clearIndicator(CodePane::linkIndicator);
        pane.viewport()->setCursor(Qt::IBeamCursor);
    }
    if (offset < 0)
        return false;
    const QByteArray word = pane.getWord(offset);
    if (const std::optional<glsl::ide::NumberLiteral> number = findNumberInLine(m_page, offset)) {
        pane.fillIndicator(CodePane::linkIndicator, number->offset, number->offset + number->text.size());
        pane.viewport()->setCursor(Qt::SizeHorCursor);
    } else if (findColorInLine(m_page, offset) || (canHaveDefinition(word) && !isInComment(pane, offset))) {
        pane.fillIndicator(CodePane::linkIndicator, pane.getWordStart(offset), pane.getWordEnd(offset));
        pane.viewport()->setCursor(Qt::PointingHandCursor);
    } else {
        return false;
    }
    m_isTargetHighlighted = true;
    return true;
}

long EditorMouseHandler::getClickTargetOffset(const QMouseEvent& mouseEvent) const
{
    return mouseEvent.modifiers().testFlag(Qt::ControlModifier) ? m_page.pane().mapPointToOffset(mouseEvent.pos())
                                                                : -1;
}

} // namespace lampwork
