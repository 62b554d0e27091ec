#include "editors/probe/PatchDiagram.h"

#include <QKeyEvent>
#include <QPainter>

namespace lampwork {

PatchDiagram::PatchDiagram(LiveProbe& probe, QWidget* parent) : DomainDiagram(parent), m_probe(probe)
{
    setAccessibleName(tr("Tessellation of the probed patch"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&probe, &LiveProbe::contextChanged, this, &PatchDiagram::updateLevels);
    updateLevels();
}

const debugger::PatchDetails* PatchDiagram::findPatch() const
{
    const std::optional<debugger::PathDetails>& details = m_probe.context()->details;
    return details && details->patch ? &*details->patch : nullptr;
}

void PatchDiagram::updateLevels()
{
    const debugger::PatchDetails* patch = findPatch();
    if (!patch)
        return;
    QStringList descriptions;
    const auto formatLevels = [&](const QString& name, std::span<const debugger::TessellationLevel> levels) {
        QStringList labels;
        for (const debugger::TessellationLevel& level : levels) {
            const QString indexedName = QString("%1[%2]").arg(name).arg(labels.size());
            labels << QString("%1\n%2 → %3").arg(indexedName).arg(level.written, 0, 'g', 3).arg(level.segmentCount);
            descriptions << describeLevel(indexedName, level);
        }
        return labels;
    };
    const QStringList outerLabels = formatLevels("outer", patch->levels.outer);
    setLevelLabels(patch->layout.domain, outerLabels, formatLevels("inner", patch->levels.inner));
    setToolTip(descriptions.join('\n'));
    setAccessibleDescription(toolTip());
}

void PatchDiagram::paintEvent(QPaintEvent* event)
{
    const debugger::PatchDetails* patch = findPatch();
    if (!patch)
        return;
    DomainDiagram::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const debugger::StageCapture& generated = patch->generated;
    if (generated.countRows() == 0) {
        painter.drawText(rect(), Qt::AlignCenter, tr("discarded"));
        return;
    }
    QPolygonF points;
    for (size_t row = 0; row < generated.countRows(); ++row)
        points << mapTessCoord(generated.getOrigin(row).tessCoord);
    const int vertexCount = generated.verticesPerPrimitive;
    painter.setPen(QPen(palette().placeholderText(), 0));
    for (qsizetype row = 0; row < points.size(); row += vertexCount)
        painter.drawPolygon(&points[row], vertexCount);
    const bool isSparse = points.size() < 600 || vertexCount == 1;
    painter.setPen(QPen(palette().windowText(), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(isSparse ? points : QPolygonF());

    const debugger::PipelinePath& path = m_probe.context()->details->path;
    QColor fillColor = palette().color(QPalette::Highlight);
    fillColor.setAlpha(110);
    painter.setPen(QPen(palette().highlight(), 1.5));
    painter.setBrush(fillColor);
    painter.drawPolygon(&points[qsizetype(path.generatedPrimitive.value_or(0)) * vertexCount], vertexCount);
    painter.setPen(QPen(palette().windowText(), hasFocus() ? 2.5 : 1.5));
    painter.drawEllipse(mapTessCoord(path.tessCoord), 4.5, 4.5);
}

void PatchDiagram::mousePressEvent(QMouseEvent* event)
{
    selectVertex([&](QPointF point) { return QLineF(point, event->position()).length(); });
}

void PatchDiagram::keyPressEvent(QKeyEvent* event)
{
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down || !findPatch()) {
        DomainDiagram::keyPressEvent(event);
        return;
    }
    const QPointF direction =
        std::array<QPointF, 4>{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}[event->key() - Qt::Key_Left];
    const QPointF origin = mapTessCoord(m_probe.context()->details->path.tessCoord);
    selectVertex([&](QPointF point) {
        const QPointF offset = point - origin;
        const double advance = QPointF::dotProduct(offset, direction);
        return advance > 0.1 ? QPointF::dotProduct(offset, offset) / advance : INFINITY;
    });
}

void PatchDiagram::selectVertex(const std::function<double(QPointF)>& computeCost)
{
    const debugger::PatchDetails* patch = findPatch();
    if (!patch)
        return;
    debugger::PipelinePath path = m_probe.context()->details->path;
    double minCost = INFINITY;
    for (size_t row = 0; row < patch->generated.countRows(); ++row) {
        const glm::vec2 tessCoord = patch->generated.getOrigin(row).tessCoord;
        if (const double cost = computeCost(mapTessCoord(tessCoord)); cost < minCost) {
            minCost = cost;
            path.tessCoord = tessCoord;
        }
    }
    path.generatedPrimitive = path.emittedPrimitive = std::nullopt;
    if (std::isfinite(minCost))
        m_probe.select(path, Stage::TessEvaluation);
}

} // namespace lampwork
