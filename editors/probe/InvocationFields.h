#pragma once

#include "core/session/debugger/LiveProbe.h"

#include <QWidget>

class QSpinBox;

namespace lampwork {

/// The number fields that select an invocation of the probed stage: a pixel; a vertex, or a patch or primitive and
/// an index within it, and an instance; or a global invocation ID.
class InvocationFields : public QWidget {
    Q_OBJECT

public:
    explicit InvocationFields(LiveProbe& probe, QWidget* parent = nullptr);

private:
    void updateFields();
    void applyFields();

    LiveProbe& m_probe;
    std::array<QSpinBox*, 3> m_fields{};
};

} // namespace lampwork
