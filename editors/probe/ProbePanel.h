#pragma once

#include "core/session/debugger/TraceStepper.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace lampwork {

class InvocationFields;
class PatchDiagram;
class StepPanel;
class TraceView;

/// The probe's dock widget: the selected invocations, and tabs of traced values, fragments and vertices.
class ProbePanel : public QWidget {
    Q_OBJECT

public:
    ProbePanel(const Document& document, LiveProbe& probe, TraceStepper& stepper,
               const QList<QAction*>& stepActions, QWidget* parent = nullptr);

    const TraceView& traceView() const { return *m_traceView; }
    /// Moves the keyboard focus to the first field that selects the invocation.
    void focusLocationInput();
    void showWatches(bool startsEditing);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* createControls();
    QWidget* createValuesPage();
    void updateResults();
    void updateSidePanes();
    void updateContextView();

    LiveProbe& m_probe;
    TraceStepper& m_stepper;
    TraceView* m_traceView;
    PatchDiagram* m_patchDiagram;
    StepPanel* m_stepPanel;
    InvocationFields* m_fields;
    QTabWidget* m_tabs; ///< In the order of LiveProbe::ContextView.
    QLabel* m_summaryLabel;
    QLabel* m_notesLabel;
    bool m_isWatchRequested = false; ///< Shows the step panel although it is empty.
};

} // namespace lampwork
