#include "app/OpenWindow.h"
#include "app/window/RecentFiles.h"

#include "app/commands/CommandLine.h"
#include "app/commands/SceneOptions.h"
#include "app/features/Features.h"
#include "app/window/DocumentFileController.h"
#include "app/window/ExperimentController.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "app/window/Theme.h"
#include "core/base/Language.h"
#include "core/base/Translate.h"
#include "core/document/io/ProjectLoader.h"
#include "core/platform/Display.h"

#include <QImageReader>
#include <QTextStream>

namespace lampwork {
namespace {

/// Returns the inputs of the last session, unless the command line specifies inputs or changes the scene.
QStringList findInputsToReopen(const CommandArguments& arguments)
{
    const auto changesScene = [](const QString& option) { return option != "size" && option != "samples"; };
    return arguments.inputs.isEmpty() && std::ranges::none_of(arguments.options.optionNames(), changesScene)
               ? loadLastInputs()
               : QStringList();
}

/// Compiles the first program while the window is being constructed. Image loading requires the QApplication.
void warmUpRenderer(EngineTaskSlot& slot, RenderJob job)
{
    job.size = {64, 64};
    job.sampleCount = 1;
    slot.submit([job](Engine& engine, const WaitOptions& waitOptions) {
        engine.renderFrame(job, waitOptions);
        return nullptr;
    });
}

QIcon loadWindowIcon()
{
    QImageReader reader(":/resources/lampwork.png", "png");
    reader.setAutoDetectImageFormat(false); // Detection would load every image plugin before the first frame.
    return QPixmap::fromImageReader(&reader);
}

CommandResult runWindow(int& argc, char** argv, const CommandArguments& parsedArguments)
{
    setProcessLanguage(loadLanguage());
    std::optional<QApplication> application; // Outlives `scheduler`, which starts the driver before it exists.
    EngineScheduler scheduler;
    const QStringList reopenedInputs = findInputsToReopen(parsedArguments);
    CommandArguments arguments{parsedArguments.options, parsedArguments.inputs + reopenedInputs};
    if (arguments.inputs.isEmpty())
        arguments.inputs << defaultLessonInput;
    const auto scene = openScene(arguments);
    if (!scene && (scene.error().isUsageError || (!hasDisplay() && reopenedInputs.isEmpty())))
        return scene.error();
    if (!hasDisplay())
        return CommandResult::makeInputError(
            makeError({}, Tr::tr("cannot open a window: no display is available; the commands in "
                                 "`lampwork --help` run without one")));
    // A launch from a file manager has no terminal, so the window opens and displays the load error.
    RenderJob job;
    if (scene) {
        job = scene->job;
    } else {
        job.project = openInputs({defaultLessonInput}).value_or(Project{});
        QTextStream(stderr) << scene.error().diagnostics[0].toString() << '\n';
    }

    application.emplace(argc, argv);
    installTranslations();
    EngineTaskSlot warmUpSlot(scheduler, {TaskPriority::Low});
    warmUpRenderer(warmUpSlot, job);
    QApplication::setDesktopFileName("lampwork");
    QApplication::setWindowIcon(loadWindowIcon());
    applyTheme(loadTheme());
    MainWindow mainWindow(job.project, scheduler);
    mainWindow.preview().setSampleCount(job.sampleCount);
    addFeatures(mainWindow);
    if (scene)
        QObject::connect(&mainWindow, &MainWindow::ready, [&] { addToRecentFiles(arguments.inputs); });
    else if (reopenedInputs.isEmpty())
        mainWindow.notificationBar().reportError(scene.error().diagnostics[0]);
    else
        mainWindow.notificationBar().showMessage(
            "error", Tr::tr("Your last work cannot be reopened. %1").arg(scene.error().diagnostics[0].toString()));
    if (scene && !reopenedInputs.isEmpty())
        mainWindow.fileController().experiments().resumeExperiment();
    mainWindow.restoreLayoutAndShow(
        parsedArguments.options.isSet("size") ? std::optional(QSize(job.size.x, job.size.y)) : std::nullopt);
    QApplication::exec();
    return {};
}

} // namespace

ExitStatus openWindow(int& argc, char** argv, const QStringList& commandLineArguments)
{
    const auto runHandler = [&](const CommandArguments& arguments) { return runWindow(argc, argv, arguments); };
    return runCommand({.options = createSceneOptions(), .minInputCount = 0, .run = runHandler},
                      commandLineArguments);
}

} // namespace lampwork
