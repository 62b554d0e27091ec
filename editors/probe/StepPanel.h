#pragma once

#include "core/session/debugger/TraceStepper.h"

#include <QTreeWidget>

namespace lampwork {

/// The call stack at the current stop, then the watches and an empty row for adding one.
class StepPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit StepPanel(TraceStepper& stepper, QWidget* parent = nullptr);

    /// Starts editing a new watch.
    void beginAddingWatch();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateCallStack();
    void updateWatches();
    void applyWatchEdit();

    TraceStepper& m_stepper;
    QTreeWidgetItem* m_stackGroup;
    QTreeWidgetItem* m_watchGroup;
};

} // namespace lampwork
