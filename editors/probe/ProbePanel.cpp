#include "editors/probe/ProbePanel.h"

#include "editors/probe/FragmentList.h"
#include "editors/probe/InvocationFields.h"
#include "editors/probe/PatchDiagram.h"
#include "editors/probe/PipelineStrip.h"
#include "editors/probe/StepPanel.h"
#include "editors/probe/TraceView.h"
#include "editors/probe/VertexTable.h"

#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>

namespace lampwork {
namespace {

QString formatProbeSummary(const LiveProbe& liveProbe)
{
    const ProbeSnapshot& snapshot = *liveProbe.snapshot();
    if (!liveProbe.isActive())
        return ProbePanel::tr("Click a pixel in the image");
    if (!snapshot.probeResult)
        return snapshot.errorMessage.isEmpty() ? ProbePanel::tr("No primitive covers this pixel") : QString();
    const debugger::Trace& trace = snapshot.probeResult->trace;
    if (!trace.hasResult)
        return {};
    return (trace.stage >= Stage::Fragment ? ProbePanel::tr("Color %1") : ProbePanel::tr("Position %1"))
        .arg(formatTraceValue(trace.getResultValue(), 3));
}

QString formatProbeNotes(const ProbeSnapshot& snapshot)
{
    if (!snapshot.probeResult)
        return snapshot.errorMessage;
    const debugger::Trace& trace = snapshot.probeResult->trace;
    QStringList messages;
    if (const auto& origin = trace.nonFiniteOrigin)
        messages << ProbePanel::tr("%1:%2 produced the non-finite output: %3 = %4.")
                        .arg(QFileInfo(origin->location.file).fileName(), QString::number(origin->location.line),
                             origin->name, formatTraceValue(*origin, 3));
    for (const Diagnostic& warning : trace.undefinedBehavior)
        messages << (warning.location.line > 0
                         ? ProbePanel::tr("Line %1: %2.").arg(warning.location.line).arg(warning.message)
                         : warning.message);
    if (const auto& stopLocation = trace.stopLocation)
        messages
            << ProbePanel::tr(
                   "The trace is truncated at %1:%2 by the driver's loop iteration limit. The outputs are those "
                   "of the complete invocation.")
                   .arg(QFileInfo(stopLocation->file).fileName(), QString::number(stopLocation->line));
    else if (trace.isTruncated())
        messages << ProbePanel::tr("Of %L1 steps the first %L2 are listed, then each line's last value.")
                        .arg(trace.stepCount)
                        .arg(debugger::maxTracedSteps);
    if (const auto& discardLocation = trace.discardLocation)
        messages << ProbePanel::tr("Line %1 discards this fragment.").arg(discardLocation->line);
    if (!snapshot.errorMessage.isEmpty())
        messages << snapshot.errorMessage;
    if (snapshot.isStale)
        messages << ProbePanel::tr("Showing the last successful build.");
    return messages.join("  ");
}

} // namespace

ProbePanel::ProbePanel(const Document& document, LiveProbe& probe, TraceStepper& stepper,
                       const QList<QAction*>& stepActions, QWidget* parent)
    : QWidget(parent), m_probe(probe), m_stepper(stepper), m_traceView(new TraceView(probe)),
      m_patchDiagram(new PatchDiagram(probe)), m_stepPanel(new StepPanel(stepper)),
      m_fields(new InvocationFields(probe)), m_tabs(new QTabWidget), m_summaryLabel(new QLabel),
      m_notesLabel(new QLabel)
{
    for (QLabel* label : {m_summaryLabel, m_notesLabel}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(6, 0, 6, 0);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_notesLabel->setWordWrap(true);
    auto* strip = new PipelineStrip(probe);
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* stepBar = new QToolBar;
    stepBar->setToolButtonStyle(Qt::ToolButtonIconOnly);
    stepBar->addActions(stepActions);
    m_tabs->setDocumentMode(true);
    m_tabs->setCornerWidget(stepBar);
    m_tabs->addTab(createValuesPage(), tr("Values"));
    m_tabs->addTab(new FragmentList(document, probe), tr("Fragments"));
    m_tabs->addTab(new VertexTable(probe), tr("Vertices"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addWidget(strip);
    column->addLayout(createControls());
    column->addWidget(m_notesLabel);
    column->addWidget(m_tabs, 1);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ProbePanel::updateContextView);
    connect(&probe, &LiveProbe::snapshotChanged, this, &ProbePanel::updateResults);
    connect(&probe, &LiveProbe::contextChanged, this, &ProbePanel::updateSidePanes);
    connect(&stepper, &TraceStepper::settingsChanged, this, &ProbePanel::updateSidePanes);
    connect(&stepper, &TraceStepper::positionChanged, this, [this](bool isByCommand) {
        m_traceView->showStop(m_stepper.stop(), isByCommand);
        updateSidePanes();
    });
    updateSidePanes();
}

void ProbePanel::focusLocationInput()
{
    m_fields->setFocus(Qt::TabFocusReason);
}

void ProbePanel::showWatches(bool startsEditing)
{
    m_tabs->setCurrentIndex(0);
    m_isWatchRequested = true;
    updateSidePanes();
    if (startsEditing)
        m_stepPanel->beginAddingWatch();
}

void ProbePanel::showEvent(QShowEvent* /*event*/)
{
    updateResults();
    updateContextView();
}

void ProbePanel::hideEvent(QHideEvent* /*event*/)
{
    m_isWatchRequested = false;
    m_probe.setContextView(LiveProbe::ContextView::None);
}

QLayout* ProbePanel::createControls()
{
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter"));
    filter->setAccessibleName(tr("Filter by name"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, m_traceView, &TraceView::setFilter);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(m_fields);
    row->addWidget(m_summaryLabel, 3);
    row->addWidget(filter, 1);
    return row;
}

QWidget* ProbePanel::createValuesPage()
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    for (QWidget* pane : std::initializer_list<QWidget*>{m_traceView, m_patchDiagram, m_stepPanel})
        splitter->addWidget(pane);
    splitter->setSizes({5000, 4000, 4000});
    return splitter;
}

void ProbePanel::updateResults()
{
    if (!isVisible() && m_probe.isActive())
        return;
    m_summaryLabel->setText(formatProbeSummary(m_probe));
    m_notesLabel->setText(formatProbeNotes(*m_probe.snapshot()));
    m_notesLabel->setHidden(m_notesLabel->text().isEmpty());
    m_traceView->updateTrace();
}

void ProbePanel::updateSidePanes()
{
    const std::optional<debugger::PathDetails>& details = m_probe.context()->details;
    const bool isTessellationStage =
        m_probe.stage() == Stage::TessControl || m_probe.stage() == Stage::TessEvaluation;
    m_patchDiagram->setVisible(isTessellationStage && details && details->patch && !m_stepper.stop());
    m_stepPanel->setVisible(m_stepper.stop() || !m_stepper.watches().isEmpty() || m_isWatchRequested);
}

void ProbePanel::updateContextView()
{
    m_probe.setContextView(LiveProbe::ContextView(m_tabs->currentIndex()));
}

} // namespace lampwork
