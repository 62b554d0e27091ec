#include "app/features/debugger/VariableView.h"

#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/debugger/visualization/VariableVisualizer.h"
#include "editors/code/CodeArea.h"
#include "editors/probe/OverlayPainting.h"

namespace lampwork {

VariableView::VariableView(MainWindow& mainWindow) : QObject(&mainWindow), m_mainWindow(mainWindow)
{
    mainWindow.viewport().addTool(*this);
    QAction* action = mainWindow.addCommand(MenuSection::Inspect, tr("Visualize &Selection"),
                                            Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] { showExpressionAtCaret(); });
    connect(&mainWindow.codeArea(), &CodeArea::contextMenuRequested, this, [this, action](QMenu& menu) {
        if (getExpressionAtCaret().text.isEmpty())
            return;
        menu.addSeparator();
        menu.addAction(action);
    });
    connect(&mainWindow.document(), &Document::projectReplaced, this, &VariableView::stop);
    connect(&mainWindow.document(), &Document::textEdited, this, &VariableView::handleTextEdit);
}

void VariableView::showExpression(DrawId drawId, const debugger::VisualizedExpression& expression)
{
    m_expression = expression;
    m_visualizer = std::make_shared<debugger::VariableVisualizer>(drawId, expression);
    m_mainWindow.preview().setPlanModifier(
        this, std::bind_front(&debugger::VariableVisualizer::modifyPlan, m_visualizer));
    emit activeChanged();
}

void VariableView::stop()
{
    if (!std::exchange(m_visualizer, nullptr))
        return;
    m_mainWindow.preview().setPlanModifier(this, {});
    emit activeChanged();
}

void VariableView::paint(QPainter& painter, const ViewGeometry& view)
{
    if (const std::optional<debugger::VisualizationLegend> legend = m_visualizer->legend())
        paintLegend(painter, *view.overlayLayout, m_expression.getTitle(), *legend);
}

debugger::VisualizedExpression VariableView::getExpressionAtCaret()
{
    CodeArea& codeArea = m_mainWindow.codeArea();
    const QString selectedText = codeArea.getSelectedText().trimmed();
    return {codeArea.getCaretLocation(), selectedText.isEmpty() ? codeArea.getWordAtCaret() : selectedText};
}

void VariableView::showExpressionAtCaret()
{
    const debugger::VisualizedExpression expression = getExpressionAtCaret();
    if (expression.text.isEmpty())
        m_mainWindow.notificationBar().showMessage(
            "variable", tr("Place the cursor on a variable, or select an expression, to visualize it."));
    else
        showExpression(m_mainWindow.document().getSelectedDraw().id(), expression);
}

void VariableView::handleTextEdit(SourceId sourceId, const TextEdit& edit)
{
    const ShaderSource& editedSource = m_mainWindow.document().getSource(sourceId);
    if (!isActive() || editedSource.getName() != m_expression.location.file)
        return;
    const QByteArray precedingText = editedSource.text.first(edit.offset);
    const auto line = precedingText.count('\n') + 1;
    const auto column = precedingText.size() - precedingText.lastIndexOf('\n');
    if (line < m_expression.location.line ||
        (line == m_expression.location.line &&
         column + m_expression.text.size() <= m_expression.location.column + 1))
        m_expression.location.line += int(edit.inserted.count('\n') - edit.removed.count('\n'));
    m_visualizer->setExpressionLine(m_expression.location.line);
}

} // namespace lampwork
