#pragma once

#include "core/base/TaskScheduler.h"

class QWidget;

namespace lampwork {

struct ModalTaskOptions {
    QString label;
    bool reportsProgress = false; ///< Otherwise the dialog shows a busy indicator.
    bool isCancellable = true;
};

/// Runs `function` as a task behind a modal progress dialog, and returns after it has returned. If the user
/// cancels, requests a stop and returns false; `function` may have completed its work regardless.
bool runModalTask(QWidget* window, const ModalTaskOptions& options,
                  const std::function<void(const TaskContext& context)>& function);

} // namespace lampwork
