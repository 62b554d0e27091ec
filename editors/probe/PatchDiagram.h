#pragma once

#include "core/session/debugger/LiveProbe.h"
#include "editors/inspector/controls/DomainDiagram.h"

namespace lampwork {

/// The domain of the probed patch, with its levels and its generated primitives. A click or an arrow key traces a
/// generated vertex.
class PatchDiagram : public DomainDiagram {
    Q_OBJECT

public:
    explicit PatchDiagram(LiveProbe& probe, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Returns null unless the probed draw call has tessellation.
    const debugger::PatchDetails* findPatch() const;
    void updateLevels();
    /// Traces the generated vertex with the lowest finite `computeCost` of its position in the widget.
    void selectVertex(const std::function<double(QPointF)>& computeCost);

    LiveProbe& m_probe;
};

} // namespace lampwork
