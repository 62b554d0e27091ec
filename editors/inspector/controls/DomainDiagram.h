#pragma once

#include "core/glsl/reflection/TessellationLayout.h"

#include <QWidget>

#include <glm/glm.hpp>

namespace lampwork {

/// Displays the abstract patch, with each edge labeled by the outer tessellation level that subdivides it.
class DomainDiagram : public QWidget {
public:
    using QWidget::QWidget;

    /// If `outerLevels` has a value, each edge displays its subdivision.
    void setDomain(glsl::Domain domain, const std::optional<glm::vec4>& outerLevels);

protected:
    /// Replaces the labels of the levels, and the subdivision, with these texts of two lines each.
    void setLevelLabels(glsl::Domain domain, const QStringList& outerLabels, const QStringList& innerLabels);
    /// Returns the position in the widget of a gl_TessCoord.
    QPointF mapTessCoord(glm::vec2 tessCoord) const;
    void paintEvent(QPaintEvent* event) override;

private:
    QFont getLabelFont() const;
    /// From the unit square, with v pointing up.
    QTransform computeTransform() const;

    glsl::Domain m_domain = glsl::Domain::Triangles;
    std::optional<glm::vec4> m_outerLevels;
    QStringList m_outerLabels, m_innerLabels;
};

} // namespace lampwork
