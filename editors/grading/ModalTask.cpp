#include "editors/grading/ModalTask.h"

#include "core/base/Translate.h"

#include <QEventLoop>
#include <QProgressDialog>

namespace lampwork {

bool runModalTask(QWidget* window, const ModalTaskOptions& options,
                  const std::function<void(const TaskContext& context)>& function)
{
    constexpr int stepCount = 1000;
    QProgressDialog dialog(options.label, options.isCancellable ? Tr::tr("Cancel") : QString(), 0,
                           options.reportsProgress ? stepCount : 0, window);
    dialog.setAutoReset(false);
    QEventLoop stopLoop;
    TaskScheduler scheduler;
    TaskSlot slot(scheduler, {.onProgress = [&](float fraction) {
                      if (dialog.isVisible())
                          dialog.setValue(int(fraction * (stepCount - 1)));
                  }});
    slot.submit([&](const TaskContext& context) {
        function(context);
        return [&] {
            dialog.accept();
            stopLoop.quit();
        };
    });
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    if (slot.isBusy()) {
        slot.requestStop();
        stopLoop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return isAccepted;
}

} // namespace lampwork
