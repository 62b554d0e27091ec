#include "editors/probe/InvocationFields.h"

#include "core/base/Limits.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace lampwork {
namespace {

struct IndexField {
    QString name; ///< Empty if the field is hidden.
    int value = 0;
    int count = 1;
};

/// The path that the user has just selected, until the probe has described it.
debugger::PipelinePath getCurrentPath(const LiveProbe& probe, const debugger::PathDetails& details)
{
    const auto* selected = std::get_if<debugger::PipelinePath>(&probe.selection());
    return selected ? *selected : details.path;
}

using IndexFields = std::array<IndexField, 3>;

IndexFields describeComputeFields(const LiveProbe& probe)
{
    const auto* selected = std::get_if<debugger::InvocationLocation>(&probe.selection());
    const glm::ivec3 id = selected ? selected->globalId : glm::ivec3(0);
    const glm::ivec3 counts = probe.snapshot()->invocationCounts;
    return {{{"x", id.x, counts.x},
             {counts.y > 1 ? "y" : "", id.y, counts.y},
             {counts.z > 1 ? "z" : "", id.z, counts.z}}};
}

IndexField describeInstanceField(const LiveProbe& probe)
{
    const std::optional<debugger::PathDetails>& details = probe.context()->details;
    if (!details || !details->numbering.isInstanced())
        return {};
    const auto* vertex = std::get_if<debugger::VertexLocation>(&probe.selection());
    return {InvocationFields::tr("instance"),
            vertex ? vertex->instance
                   : details->numbering.getInstance(getCurrentPath(probe, *details).inputPrimitive),
            details->numbering.instanceCount};
}

/// The index within a patch or primitive, for a stage that `details` has.
IndexField describeInnerField(const debugger::PathDetails& details, const debugger::PipelinePath& path, Stage stage)
{
    const int invocationCount = details.layouts[stage]->invocationCount;
    if (stage == Stage::TessControl || invocationCount > 1)
        return {InvocationFields::tr("invocation"),
                stage == Stage::Geometry ? path.geometryInvocation : path.controlInvocation, invocationCount};
    if (!details.patch)
        return {};
    return {InvocationFields::tr("primitive"),
            int(path.generatedPrimitive.value_or(details.path.generatedPrimitive.value_or(0))),
            int(details.patch->generated.countPrimitives())};
}

IndexFields describeFields(const LiveProbe& probe)
{
    const Stage stage = probe.stage();
    if (stage == Stage::Compute)
        return describeComputeFields(probe);
    if (stage == Stage::Fragment)
        return {
            {{"x", probe.getPixel().x, probe.getImageSize().x}, {"y", probe.getPixel().y, probe.getImageSize().y}}};
    const std::optional<debugger::PathDetails>& details = probe.context()->details;
    if (stage == Stage::Vertex) {
        const auto* vertex = std::get_if<debugger::VertexLocation>(&probe.selection());
        const bool hasCorner = details && details->path.corner < std::ssize(details->cornerIndices);
        return {{{InvocationFields::tr("vertex"),
                  int(vertex      ? vertex->vertexIndex
                      : hasCorner ? details->cornerIndices[details->path.corner]
                                  : 0),
                  3 * limits::maxMeshTriangles},
                 {},
                 describeInstanceField(probe)}};
    }
    if (!details || !details->layouts[stage])
        return {};
    const debugger::PipelinePath path = getCurrentPath(probe, *details);
    return {{{details->patch ? InvocationFields::tr("patch") : InvocationFields::tr("primitive"),
              int(details->numbering.getIndex(path.inputPrimitive)), int(details->numbering.countPerInstance)},
             describeInnerField(*details, path, stage),
             describeInstanceField(probe)}};
}

} // namespace

InvocationFields::InvocationFields(LiveProbe& probe, QWidget* parent) : QWidget(parent), m_probe(probe)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QSpinBox*& field : m_fields) {
        row->addWidget(field = new QSpinBox);
        connect(field, &QSpinBox::valueChanged, this, &InvocationFields::applyFields);
    }
    setFocusProxy(m_fields[0]);
    connect(&probe, &LiveProbe::locationChanged, this, &InvocationFields::updateFields);
    connect(&probe, &LiveProbe::contextChanged, this, &InvocationFields::updateFields);
    connect(&probe, &LiveProbe::snapshotChanged, this, &InvocationFields::updateFields);
    updateFields();
}

void InvocationFields::updateFields()
{
    for (const auto& [spinBox, field] : std::views::zip(m_fields, describeFields(m_probe))) {
        const QSignalBlocker blocker(spinBox);
        spinBox->setVisible(!field.name.isEmpty());
        spinBox->setAccessibleName(field.name);
        // Setting an unchanged property would move the caret while the user types.
        if (const QString prefix = field.name + ' '; spinBox->prefix() != prefix)
            spinBox->setPrefix(prefix);
        if (const int maxValue = std::max(field.count - 1, 0); spinBox->maximum() != maxValue)
            spinBox->setMaximum(maxValue);
        if (spinBox->value() != field.value)
            spinBox->setValue(field.value);
    }
}

void InvocationFields::applyFields()
{
    const Stage stage = m_probe.stage();
    const glm::ivec3 values(m_fields[0]->value(), m_fields[1]->value(), m_fields[2]->value());
    const std::optional<debugger::PathDetails>& details = m_probe.context()->details;
    if (stage == Stage::Compute) {
        m_probe.select(debugger::InvocationLocation{m_probe.snapshot()->computeDrawId, values}, stage);
    } else if (stage == Stage::Fragment) {
        m_probe.moveToPixel(glm::ivec2(values), stage);
    } else if (stage == Stage::Vertex) {
        m_probe.moveToVertex(values.x, values.z);
    } else if (details && details->layouts[stage]) {
        debugger::PipelinePath path = getCurrentPath(m_probe, *details);
        path.emittedPrimitive.reset();
        if (const quint32 number = details->numbering.getNumber(values.z, values.x);
            std::exchange(path.inputPrimitive, number) != number)
            path.generatedPrimitive.reset();
        else if (stage == Stage::TessControl)
            path.controlInvocation = values.y;
        else if (details->layouts[stage]->invocationCount > 1)
            path.geometryInvocation = values.y;
        else
            path.generatedPrimitive = values.y;
        m_probe.select(path, stage);
    }
}

} // namespace lampwork
