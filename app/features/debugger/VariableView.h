#pragma once

#include "app/viewport/ViewportTool.h"
#include "core/base/TextEdit.h"
#include "core/debugger/visualization/VisualizationStages.h"

#include <QObject>

namespace lampwork {

class MainWindow;

namespace debugger {
class VariableVisualizer;
}

/// Visualizes a variable or an expression in the viewport, instead of the fragment color.
class VariableView : public QObject, public ViewportTool {
    Q_OBJECT

public:
    explicit VariableView(MainWindow& mainWindow);

    bool isActive() const { return m_visualizer != nullptr; }
    void showExpression(DrawId drawId, const debugger::VisualizedExpression& expression);
    void stop();

    bool hasOverlay(const ViewGeometry& /*view*/) const override { return isActive(); }
    void paint(QPainter& painter, const ViewGeometry& view) override;

signals:
    void activeChanged();

private:
    /// Returns the selected text, or the identifier at the caret if the selection is empty.
    debugger::VisualizedExpression getExpressionAtCaret();
    void showExpressionAtCaret();
    void handleTextEdit(SourceId sourceId, const TextEdit& edit);

    MainWindow& m_mainWindow;
    debugger::VisualizedExpression m_expression;
    std::shared_ptr<debugger::VariableVisualizer> m_visualizer;
};

} // namespace lampwork
