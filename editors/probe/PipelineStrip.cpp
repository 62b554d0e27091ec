#include "editors/probe/PipelineStrip.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lampwork {
namespace {

/// `details` must have `stage`.
QString describeInvocation(const debugger::PathDetails& details, Stage stage)
{
    const debugger::PipelinePath& path = details.path;
    const debugger::PrimitiveNumbering& numbering = details.numbering;
    if (stage == Stage::Vertex)
        return path.corner < std::ssize(details.cornerIndices)
                   ? PipelineStrip::tr("vertex %1")
                         .arg(numbering.formatIndex(details.cornerIndices[path.corner],
                                                    numbering.getInstance(path.inputPrimitive)))
                   : QString();
    if (stage == Stage::TessControl)
        return PipelineStrip::tr("patch %1, point %2")
            .arg(numbering.getIndex(path.inputPrimitive))
            .arg(path.controlInvocation);
    if (details.patch && details.patch->generated.countRows() == 0)
        return PipelineStrip::tr("discarded");
    if (stage == Stage::TessEvaluation)
        return QString("(%1, %2)").arg(path.tessCoord.x, 0, 'g', 3).arg(path.tessCoord.y, 0, 'g', 3);
    return PipelineStrip::tr("primitive %1")
        .arg(path.generatedPrimitive.value_or(numbering.getIndex(path.inputPrimitive)));
}

} // namespace

PipelineStrip::PipelineStrip(LiveProbe& probe, QWidget* parent) : QWidget(parent), m_probe(probe)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (const Stage stage : allStages) {
        QToolButton* button = m_buttons[stage] = new QToolButton;
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setAutoRaise(true);
        button->setToolTip(tr("Trace this invocation of the %1").arg(getStageDisplayName(stage)));
        connect(button, &QToolButton::clicked, this, [this, stage] { m_probe.setStage(stage); });
        row->addWidget(button);
        row->addWidget(m_arrows[stage] = new QLabel("›"));
    }
    row->addStretch();
    connect(&probe, &LiveProbe::locationChanged, this, &PipelineStrip::updateButtons);
    connect(&probe, &LiveProbe::contextChanged, this, &PipelineStrip::updateButtons);
    updateButtons();
}

void PipelineStrip::updateButtons()
{
    const std::optional<debugger::PathDetails>& details = m_probe.context()->details;
    for (const Stage stage : allStages) {
        const bool isFragment = stage == Stage::Fragment;
        const auto* invocation = std::get_if<debugger::InvocationLocation>(&m_probe.selection());
        const bool hasStage = details && details->layouts[stage];
        const QString description =
            isFragment ? QString("%1, %2").arg(m_probe.getPixel().x).arg(m_probe.getPixel().y)
            : stage == Stage::Compute && invocation
                ? tr("invocation %1").arg(debugger::formatInvocationId(invocation->globalId))
            : hasStage ? describeInvocation(*details, stage)
                       : QString();
        const bool isShown = isFragment || hasStage || stage == m_probe.stage();
        m_buttons[stage]->setText(getStageTitle(stage) + '\n' + description);
        m_buttons[stage]->setVisible(isShown);
        m_arrows[stage]->setVisible(isShown && stage < Stage::Fragment);
    }
    m_buttons[m_probe.stage()]->setChecked(true);
}

} // namespace lampwork
