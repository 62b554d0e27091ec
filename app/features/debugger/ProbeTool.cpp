// The probe's user interface: its marker and diagram in the viewport, its inline values, and its dock.

#include "app/features/Features.h"
#include "app/features/ToolDock.h"
#include "app/features/debugger/NonFiniteMonitor.h"
#include "app/features/debugger/StepCommands.h"
#include "app/features/debugger/VariableView.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/session/debugger/LineValues.h"
#include "core/session/debugger/ProblemSet.h"
#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/probe/DiagramPainting.h"
#include "editors/probe/OverlayLayout.h"
#include "editors/probe/PathPainting.h"
#include "editors/probe/ProbePanel.h"
#include "editors/probe/TraceView.h"

namespace lampwork {
namespace {

/// Keeps an Escape that closes a popup from also activating a shortcut. A combo box closes its list on the
/// ShortcutOverride event without accepting it.
class PopupEscapeFilter : public QObject {
public:
    explicit PopupEscapeFilter(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            event->accept();
        return false;
    }
};

class ProbeTool : public QObject, public ViewportTool {
public:
    ProbeTool(MainWindow& mainWindow, ProblemSet& problems, QDockWidget& problemsDock)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_problems(problems),
          m_probe(mainWindow.document(), mainWindow.preview()), m_stepper(mainWindow.document(), m_probe, this),
          m_dock(mainWindow, problemsDock, "probe", Tr::tr("Probe"), [this] { return createPanel(); })
    {
        mainWindow.viewport().addTool(*this);
        m_dock.setExtraLineCount(4);
        addCommands();
        m_variableView = new VariableView(mainWindow);
        addNonFiniteMonitor(mainWindow, *m_variableView, [this](glm::ivec2 pixel) {
            m_shouldGoToNonFiniteSource = true;
            m_probe.moveToPixel(pixel, Stage::Fragment);
        });
        connect(&m_probe, &LiveProbe::locationChanged, this, &ProbeTool::updateState);
        connect(m_variableView, &VariableView::activeChanged, this, &ProbeTool::updateState);
        connect(&m_probe, &LiveProbe::snapshotChanged, this, &ProbeTool::handleProbeResult);
        connect(&m_probe, &LiveProbe::contextChanged, &mainWindow.viewport(), &Viewport::refresh);
        connect(&m_stepper, &TraceStepper::positionChanged, this, &ProbeTool::updateAnnotations);
        connect(&mainWindow.codeArea(), &CodeArea::caretMoved, this, &ProbeTool::followEditorTab);
    }

    bool handleMouseClick(const QMouseEvent& event, const ViewGeometry& view) override
    {
        if (event.button() != Qt::LeftButton)
            return false;
        Stage stage = m_probe.isActive() ? m_probe.stage() : getDefaultStage();
        if (stage == Stage::Compute && !isImageWriterSelected())
            stage = Stage::Fragment;
        const Stage toggledStage = stage == Stage::Vertex ? Stage::Fragment : Stage::Vertex;
        m_probe.moveToPixel(view.mapToPixel(event.position()),
                            event.modifiers().testFlag(Qt::ControlModifier) ? toggledStage : stage);
        return true;
    }

    bool handleMousePress(const QMouseEvent& event, const ViewGeometry& view) override
    {
        const bool isHandled =
            event.button() == Qt::LeftButton && !event.modifiers() && handleMouseHover(event.position(), view);
        if (isHandled)
            handleMouseDrag(event, view);
        return isHandled;
    }

    void handleMouseDrag(const QMouseEvent& event, const ViewGeometry& view) override
    {
        m_probe.moveToPixel(
            glm::clamp(view.mapToPixel(event.position()), glm::ivec2(0), m_probe.getImageSize() - 1),
            m_probe.stage());
    }

    std::optional<Qt::CursorShape> handleMouseHover(QPointF point, const ViewGeometry& view) override
    {
        const bool isOverMarker = hasMarker() && (point - computeMarkerPosition(view)).manhattanLength() < 12;
        return isOverMarker ? std::optional(Qt::CrossCursor) : std::nullopt;
    }

    bool hasOverlay(const ViewGeometry& /*view*/) const override { return m_probe.isActive(); }

    void reserveAreas(const ViewGeometry& view) const override
    {
        if (hasMarker())
            view.overlayLayout->reserve(QRectF(computeMarkerPosition(view), QSizeF(0, 0)) + (QMarginsF() + 20));
    }

    void paint(QPainter& painter, const ViewGeometry& view) override
    {
        const QPointF markerPosition = computeMarkerPosition(view);
        const Stage stage = m_probe.stage();
        const auto& details = m_probe.context()->details;
        if (details && (stage != Stage::Fragment || !std::holds_alternative<std::monostate>(m_probe.selection())))
            paintPath(painter, view.size, *details, stage);
        if (!hasMarker())
            return;
        if (m_probe.isDiagramVisible())
            paintLightingDiagram(painter, *view.overlayLayout, markerPosition, *m_probe.snapshot());
        paintProbeMarker(painter, markerPosition, stage == Stage::Vertex);
    }

private:
    void addCommands()
    {
        const auto setProbeEnabled = [this](bool isChecked) {
            if (!isChecked)
                m_probe.stop();
            else if (!m_probe.isActive())
                startInDock(getDefaultStage());
        };
        m_toggleAction =
            m_mainWindow.addToggle(MenuSection::Inspect, Tr::tr("&Probe"), Qt::CTRL | Qt::Key_P, setProbeEnabled);
        m_toggleAction->setToolTip(Tr::tr(
            "Trace the shader values of a pixel. Click the image to move the probe; Ctrl-click selects a vertex."));
        m_mainWindow.viewportToolBar().addTool(m_toggleAction, "probe");
        m_mainWindow.addCommand(MenuSection::Inspect, Tr::tr("Probe Nearest &Vertex"), {},
                                [this] { startInDock(Stage::Vertex); });
        m_mainWindow
            .addToggle(MenuSection::Inspect, Tr::tr("&Lighting Diagram"), {},
                       [this](bool isChecked) { m_probe.setDiagramVisible(isChecked); })
            ->setChecked(true);

        // A control that accepts the ShortcutOverride event for Escape takes precedence over this shortcut.
        m_escapeAction = new QAction(this);
        m_escapeAction->setShortcut(Qt::Key_Escape);
        m_escapeAction->setEnabled(false);
        m_mainWindow.addAction(m_escapeAction);
        new PopupEscapeFilter(this);
        connect(m_escapeAction, &QAction::triggered, this, [this] {
            if (m_variableView->isActive())
                m_variableView->stop();
            else if (m_stepper.stop())
                m_stepper.endStepping();
            else
                m_probe.stop();
        });
        m_stepActions = addStepCommands(m_mainWindow, m_stepper, [this](bool startsEditing) {
            if (!m_probe.isActive())
                m_probe.setStage(getDefaultStage());
            m_dock.show();
            m_panel->showWatches(startsEditing);
        });
    }

    /// Returns nullopt for an included file, and for a disabled stage.
    std::optional<Stage> findEditedStage()
    {
        const std::optional<Stage> stage = m_mainWindow.codeArea().currentPage().getStage();
        return stage && m_mainWindow.document().getSelectedDraw().isStageEnabled(*stage) ? stage : std::nullopt;
    }

    bool isImageWriterSelected() const
    {
        const PlannedDraw* draw = m_mainWindow.preview().findSelectedDraw();
        return draw && draw->activeBuild &&
               std::ranges::any_of(draw->activeBuild->program.uniforms, &glsl::MemoryAccess::isWritten,
                                   &glsl::Uniform::access);
    }

    /// A click asks for the color of a pixel, unless a tessellation, geometry or compute shader is being edited.
    Stage getDefaultStage()
    {
        const Stage stage = findEditedStage().value_or(Stage::Fragment);
        return stage == Stage::Vertex ? Stage::Fragment : stage;
    }

    void followEditorTab()
    {
        const std::optional<Stage> stage = m_probe.isActive() ? findEditedStage() : std::nullopt;
        // Until the first result selects its tab, the tab is not the user's choice.
        if (stage && m_stage && std::exchange(m_stage, stage) != stage && *stage != m_probe.stage())
            m_probe.setStage(*stage);
    }

    /// Starts the probe without a click, and focuses the dock's coordinate field.
    void startInDock(Stage stage)
    {
        m_probe.moveToPixel(m_probe.getPixel(), stage);
        m_stage = stage;
        m_mainWindow.codeArea().showStage(stage);
        m_dock.show();
        m_panel->focusLocationInput();
    }

    /// Shows `stage`, which focuses its pane, then restores the focus if it was outside the code editor.
    void showStage(Stage stage)
    {
        QWidget* focusedWidget = m_mainWindow.focusWidget();
        m_mainWindow.codeArea().showStage(stage);
        if (focusedWidget && !m_mainWindow.codeArea().isAncestorOf(focusedWidget))
            focusedWidget->setFocus();
    }

    QWidget* createPanel()
    {
        m_panel = new ProbePanel(m_mainWindow.document(), m_probe, m_stepper, m_stepActions);
        const TraceView* view = &m_panel->traceView();
        connect(view, &TraceView::selectedScopeChanged, this, &ProbeTool::updateAnnotations);
        connect(view, &TraceView::lineActivated, &m_mainWindow.codeArea(), &CodeArea::goToLocation);
        connect(view, &TraceView::visualizationRequested, this, [this](const debugger::TraceValue& value) {
            const auto& probeResult = m_probe.snapshot()->probeResult;
            m_variableView->showExpression(probeResult ? probeResult->drawId
                                                       : m_mainWindow.document().getSelectedDraw().id(),
                                           {value.location, value.identifier, value.member});
        });
        // Connected after the panel's own slot, which determines the focused row from the new result.
        connect(&m_probe, &LiveProbe::snapshotChanged, this, &ProbeTool::updateAnnotations);
        return m_panel;
    }

    /// Otherwise paintPath() marks the invocation.
    bool hasMarker() const
    {
        const auto& details = m_probe.context()->details;
        if (m_probe.stage() == Stage::Compute)
            return m_probe.isAtPixel() && isImageWriterSelected();
        return m_probe.isActive() && (m_probe.stage() == Stage::Fragment || !details ||
                                      (m_probe.stage() == Stage::Vertex && !details->patch));
    }

    QPointF computeMarkerPosition(const ViewGeometry& view) const
    {
        const auto& probeResult = m_probe.snapshot()->probeResult;
        if (!probeResult || probeResult->trace.stage != Stage::Vertex ||
            !std::isfinite(probeResult->normalizedPosition.x + probeResult->normalizedPosition.y))
            return view.mapFromPixel(m_probe.getPixel());
        const glm::vec2 position = glm::clamp(probeResult->normalizedPosition, -1.0F, 2.0F);
        return {position.x * view.size.width(), position.y * view.size.height()};
    }

    void updateState()
    {
        m_toggleAction->setChecked(m_probe.isActive());
        m_escapeAction->setEnabled(m_probe.isActive() || m_variableView->isActive());
        m_mainWindow.viewport().refresh();
        m_dock.setActive(m_probe.isActive());
    }

    void handleProbeResult(bool hasMoved)
    {
        m_mainWindow.viewport().refresh();
        const std::shared_ptr<const ProbeSnapshot> snapshot = m_probe.snapshot();
        const auto& probeResult = snapshot->probeResult;
        const std::optional<int> drawIndex =
            probeResult ? m_mainWindow.document().preset().findDrawIndex(probeResult->drawId) : std::nullopt;
        if (hasMoved && drawIndex) {
            m_mainWindow.document().selectDraw(*drawIndex);
            // Switch tabs only when the probed stage changes, since the user may be viewing an included file.
            if (const Stage stage = probeResult->trace.stage;
                stage == m_probe.stage() && std::exchange(m_stage, stage) != stage)
                showStage(probeResult->trace.stage);
            if (const auto& origin = probeResult->trace.nonFiniteOrigin;
                std::exchange(m_shouldGoToNonFiniteSource, false) && origin)
                m_mainWindow.codeArea().goToLocation(origin->location);
        }
        if (!m_probe.isActive())
            m_stage.reset();
    }

    void updateAnnotations()
    {
        const std::shared_ptr<const ProbeSnapshot>& snapshot = m_probe.snapshot();
        // The line numbers of a stale trace do not match the current text.
        const debugger::Trace* trace =
            snapshot->probeResult && !snapshot->isStale ? &snapshot->probeResult->trace : nullptr;
        CodeArea& codeArea = m_mainWindow.codeArea();
        if (std::exchange(m_indexedSnapshot, snapshot) != snapshot) {
            m_lineValues = trace ? std::make_unique<LineValueIndex>(*trace) : nullptr;
            Diagnostics warnings = trace ? trace->undefinedBehavior : Diagnostics();
            // The editor shows a suggestion first, which would leave no room for the operands.
            for (Diagnostic& warning : warnings)
                warning = makeWarning(warning.location, warning.formatText());
            m_problems.setWarnings(this, std::move(warnings));
            codeArea.setDimmedLines(trace ? trace->unexecutedLines : std::vector<Location>());
        }
        const int scope = m_panel && m_panel->isVisible() ? m_panel->traceView().getSelectedScope() : 0;
        codeArea.setLineValues(m_lineValues ? m_lineValues->computeLineValues(scope, m_stepper.stop())
                                            : std::vector<LineValue>());
    }

    MainWindow& m_mainWindow;
    ProblemSet& m_problems;
    LiveProbe m_probe;
    TraceStepper m_stepper;
    QList<QAction*> m_stepActions;
    std::shared_ptr<const ProbeSnapshot> m_indexedSnapshot; ///< Owns the trace of `m_lineValues`.
    std::unique_ptr<LineValueIndex> m_lineValues;
    ToolDock m_dock;
    VariableView* m_variableView = nullptr;
    ProbePanel* m_panel = nullptr; ///< Created when the dock is first shown.
    QAction* m_toggleAction = nullptr;
    QAction* m_escapeAction = nullptr;
    std::optional<Stage> m_stage; ///< The latest one whose tab was shown while probing.
    bool m_shouldGoToNonFiniteSource = false;
};

} // namespace

void addProbeTool(MainWindow& mainWindow, ProblemSet& problems, QDockWidget& problemsDock)
{
    new ProbeTool(mainWindow, problems, problemsDock);
}

} // namespace lampwork
