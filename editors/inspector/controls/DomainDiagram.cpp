#include "editors/inspector/controls/DomainDiagram.h"

#include "core/base/Translate.h"

#include <QPainter>

namespace lampwork {
namespace {

/// An edge in the unit square, with v pointing up.
struct DomainEdge {
    QPointF from;
    QPointF to;
    QString label;
    Qt::Alignment alignment; ///< Position of `label` relative to the edge.
};

/// Returns the edges in the order of gl_TessLevelOuter.
std::vector<DomainEdge> getDomainEdges(glsl::Domain domain)
{
    switch (domain) {
    case glsl::Domain::Triangles:
        return {{{1, 0}, {0.5, 1}, "u = 0", Qt::AlignRight},
                {{0, 0}, {0.5, 1}, "v = 0", Qt::AlignLeft},
                {{0, 0}, {1, 0}, "w = 0", Qt::AlignBottom}};
    case glsl::Domain::Quads:
        return {{{0, 0}, {0, 1}, "u = 0", Qt::AlignLeft},
                {{0, 0}, {1, 0}, "v = 0", Qt::AlignBottom},
                {{1, 0}, {1, 1}, "u = 1", Qt::AlignRight},
                {{0, 1}, {1, 1}, "v = 1", Qt::AlignTop}};
    case glsl::Domain::Isolines: break;
    }
    return {{{0, 0}, {0, 1}, Tr::tr("lines"), Qt::AlignLeft},
            {{0, 0}, {1, 0}, Tr::tr("segments"), Qt::AlignBottom}};
}

} // namespace

void DomainDiagram::setDomain(glsl::Domain domain, const std::optional<glm::vec4>& outerLevels)
{
    if (domain == m_domain && outerLevels == m_outerLevels && !accessibleDescription().isEmpty())
        return;
    m_domain = domain;
    m_outerLevels = outerLevels;
    QStringList lines;
    for (const DomainEdge& edge : getDomainEdges(domain))
        lines.append(QString("outer[%1]: %2").arg(lines.size()).arg(edge.label));
    setAccessibleDescription(lines.join("; "));
    update();
}

void DomainDiagram::setLevelLabels(glsl::Domain domain, const QStringList& outerLabels,
                                   const QStringList& innerLabels)
{
    m_domain = domain;
    m_outerLabels = outerLabels;
    m_innerLabels = innerLabels;
    update();
}

QPointF DomainDiagram::mapTessCoord(glm::vec2 tessCoord) const
{
    const double w = 1 - tessCoord.x - tessCoord.y;
    return computeTransform().map(m_domain == glsl::Domain::Triangles ? QPointF(tessCoord.y + w / 2, w)
                                                                      : QPointF(tessCoord.x, tessCoord.y));
}

QFont DomainDiagram::getLabelFont() const
{
    QFont smallFont = font();
    smallFont.setPointSizeF(fontInfo().pointSizeF() * 0.9);
    return smallFont;
}

QTransform DomainDiagram::computeTransform() const
{
    const double lineHeight = fontMetrics().height() * 0.9;
    const bool hasSideLabels = !m_outerLabels.isEmpty() && m_domain != glsl::Domain::Triangles;
    const double top = m_domain == glsl::Domain::Quads ? lineHeight + 5 : 8;
    const double diagramHeight = std::max(height() - top - lineHeight - 6, 1.0);
    const double diagramWidth =
        std::clamp(width() - lineHeight * (hasSideLabels ? 10 : 6), 1.0, diagramHeight * 1.6 + 1);
    return {diagramWidth, 0, 0, -diagramHeight, (width() - diagramWidth) / 2, top + diagramHeight};
}

void DomainDiagram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(getLabelFont());
    const bool isTriangle = m_domain == glsl::Domain::Triangles;
    const bool hasLevelLabels = !m_outerLabels.isEmpty();
    const QTransform toWidget = computeTransform();
    const auto drawLabel = [&](const QPointF& position, Qt::Alignment alignment, QString text) {
        if (alignment.testAnyFlags(Qt::AlignVertical_Mask))
            text.replace('\n', ' ');
        QRectF box(QPointF(), painter.fontMetrics().size(0, text) + QSize(14, 6));
        box.moveCenter(position + QPointF(alignment.testFlag(Qt::AlignLeft)    ? -box.width() / 2
                                          : alignment.testFlag(Qt::AlignRight) ? box.width() / 2
                                                                               : 0,
                                          alignment.testFlag(Qt::AlignTop)      ? -box.height() / 2
                                          : alignment.testFlag(Qt::AlignBottom) ? box.height() / 2
                                                                                : 0));
        painter.drawText(box, Qt::AlignCenter, text);
    };
    const auto getSegmentCount = [&](int edgeIndex, int defaultCount) {
        return m_outerLevels ? int(std::clamp(std::ceil((*m_outerLevels)[edgeIndex]), 1.0F, 64.0F)) : defaultCount;
    };

    const std::vector<DomainEdge> edges = getDomainEdges(m_domain);
    painter.setPen(QPen(palette().placeholderText(), 1));
    if (m_domain == glsl::Domain::Isolines) {
        for (int i = 1, lineCount = getSegmentCount(0, hasLevelLabels ? 0 : 4); i < lineCount; ++i)
            painter.drawLine(toWidget.map(QLineF(0, double(i) / lineCount, 1, double(i) / lineCount)));
    } else if (isTriangle) {
        drawLabel(toWidget.map(QPointF(0, 0)), Qt::AlignLeft, "u = 1");
        drawLabel(toWidget.map(QPointF(1, 0)), Qt::AlignRight, "v = 1");
        drawLabel(toWidget.map(QPointF(0.5, 1)), Qt::AlignRight, "w = 1");
        if (!hasLevelLabels)
            drawLabel(toWidget.map(QPointF(0.5, 0.24)), {}, Tr::tr("inner[0]"));
    } else if (!hasLevelLabels) {
        drawLabel(toWidget.map(QPointF(0.5, 0.66)), {}, Tr::tr("inner[0] ↔"));
        drawLabel(toWidget.map(QPointF(0.5, 0.34)), {}, Tr::tr("inner[1] ↕"));
    }
    painter.setPen(palette().color(QPalette::WindowText));
    for (int i = 0; i < m_innerLabels.size(); ++i)
        painter.drawText(rect().adjusted(4, 2, -4, 0), i == 0 ? Qt::AlignLeft : Qt::AlignRight, m_innerLabels[i]);
    for (int i = 0; i < std::ssize(edges); ++i) {
        const QLineF edge = toWidget.map(QLineF(edges[i].from, edges[i].to));
        painter.setPen(QPen(palette().highlight(), 1.5));
        painter.setBrush(palette().highlight());
        painter.drawLine(edge);
        for (int k = 0, count = getSegmentCount(i, 1); k <= count && count <= 24; ++k)
            painter.drawEllipse(edge.pointAt(double(k) / count), 1.6, 1.6);
        painter.setPen(palette().color(QPalette::WindowText));
        // A label of two lines would cross a slanted edge at its middle.
        const bool isRaised = isTriangle && hasLevelLabels && i < 2;
        drawLabel(edge.center() - QPointF(0, isRaised ? painter.fontMetrics().height() * 0.7 : 0),
                  edges[i].alignment, m_outerLabels.value(i, QString("outer[%1] · %2").arg(i).arg(edges[i].label)));
    }
}

} // namespace lampwork
