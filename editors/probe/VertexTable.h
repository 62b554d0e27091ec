#pragma once

#include "core/session/debugger/CaptureModel.h"
#include "core/session/debugger/LiveProbe.h"

#include <QTableView>

namespace lampwork {

/// The output vertices of the probed stage, or of the last one before a fragment. The selected row is the probed
/// invocation, in both directions.
class VertexTable : public QTableView {
    Q_OBJECT

public:
    explicit VertexTable(LiveProbe& probe, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void updateRows();

    LiveProbe& m_probe;
    CaptureModel m_model;
    bool m_isUpdating = false;
};

} // namespace lampwork
