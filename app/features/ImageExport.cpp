// Exports an image or an animation of any size, and copies an image to the clipboard.

#include "app/features/Features.h"
#include "app/window/DocumentFileController.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/engine/FrameExport.h"
#include "editors/export/AnimationExportDialog.h"
#include "editors/grading/ModalTask.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QStatusBar>

namespace lampwork {
namespace {

constexpr int exportMessageMilliseconds = 5000;

bool confirmOverwriteOutputs(QWidget& window, const QString& title, const ExportOptions& options)
{
    const auto existingFileCount =
        std::ranges::count_if(options.listOutputPaths(), [](const QString& path) { return QFile::exists(path); });
    if (existingFileCount == 0)
        return true;
    const QString fileName = QFileInfo(options.path).fileName();
    QMessageBox box(
        QMessageBox::NoIcon, title,
        options.isImageSequence()
            ? Tr::tr("%1 of the files %2 already exist. Replace them?").arg(existingFileCount).arg(fileName)
            : Tr::tr("%1 already exists. Replace it?").arg(fileName),
        QMessageBox::Yes | QMessageBox::No, &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

/// Sets `options.path`. A typed suffix takes precedence over the format in `settings`. Returns false if the user
/// cancels.
bool promptForExportPath(MainWindow& mainWindow, const FrameExportDialog& settings, ExportOptions& options)
{
    const auto needsNumbers = [&](ExportFormat format) { return options.frameCount > 1 && !isVideoFormat(format); };
    const QString suffix = getEnumKey(settings.getFormat());
    const QString defaultFileName =
        QFileInfo(getProjectDisplayName(mainWindow.document().project())).completeBaseName() + '.' + suffix;
    QFileDialog dialog(&mainWindow, settings.windowTitle(),
                       QDir(mainWindow.fileController().getDialogDirectory()).filePath(defaultFileName),
                       QString("%1 (*.%2)").arg(getEnumTitle(settings.getFormat()), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, needsNumbers(settings.getFormat()));
    if (dialog.exec() != QDialog::Accepted)
        return false;

    const QString selectedPath = dialog.selectedFiles().value(0);
    const bool hasValidSuffix = std::ranges::contains(settings.formats(), findExportFormat(selectedPath));
    options.path = hasValidSuffix ? selectedPath : selectedPath + '.' + suffix;
    if (needsNumbers(options.getFormat()))
        options.path.insert(options.path.lastIndexOf('.'), "-#####");
    const bool isConfirmed = options.path == selectedPath && !dialog.testOption(QFileDialog::DontConfirmOverwrite);
    return isConfirmed || confirmOverwriteOutputs(mainWindow, settings.windowTitle(), options);
}

/// Calls `render` behind a progress dialog. Returns nullopt if it is cancelled, or fails with an error that is then
/// reported.
std::optional<FrameResult> renderModally(MainWindow& mainWindow,
                                         const std::function<FrameResult(Engine&, const WaitOptions&)>& render)
{
    FrameResult frameResult;
    runModalTask(
        &mainWindow, {.label = Tr::tr("Rendering…"), .reportsProgress = true}, [&](const TaskContext& context) {
            // A separate Engine, so that the export neither blocks the live preview nor is preempted by it.
            Engine engine;
            frameResult = render(engine, {.stopToken = context.stopToken, .onProgress = context.reportProgress});
        });
    if (const Diagnostic* error = findFirstError(frameResult.diagnostics)) {
        mainWindow.notificationBar().reportError(*error);
        return std::nullopt;
    }
    return frameResult.image.isNull() ? std::nullopt : std::optional(frameResult);
}

void exportToFile(MainWindow& mainWindow, const FrameExportDialog& settings, const RenderJob& job,
                  ExportOptions options)
{
    if (!promptForExportPath(mainWindow, settings, options))
        return;
    // A playing preview would take half of the rendering time.
    LivePreview& preview = mainWindow.preview();
    const auto playbackGuard =
        qScopeGuard([&preview, wasPlaying = preview.isPlaying()] { preview.setPlaying(wasPlaying); });
    preview.setPlaying(false);
    const std::optional<FrameResult> frameResult =
        renderModally(mainWindow, [&](Engine& engine, const WaitOptions& waitOptions) {
            return exportFrames(engine, job, options, waitOptions);
        });
    if (!frameResult)
        return;
    QStringList messages{Tr::tr("Wrote %1").arg(options.path)};
    for (const Diagnostic& warning : frameResult->diagnostics)
        if (warning.location.file == options.path)
            messages << warning.message;
    mainWindow.statusBar()->showMessage(messages.join("; "), exportMessageMilliseconds);
}

void copyImageToClipboard(MainWindow& mainWindow, const QImage& image)
{
    if (image.isNull()) {
        mainWindow.statusBar()->showMessage(Tr::tr("There is no image to copy"), exportMessageMilliseconds);
        return;
    }
    QGuiApplication::clipboard()->setImage(image.copy()); // `image` refers to the renderer's shared memory.
    mainWindow.statusBar()->showMessage(
        Tr::tr("Copied an image of %1x%2 pixels").arg(image.width()).arg(image.height()),
        exportMessageMilliseconds);
}

void runImageExport(MainWindow& mainWindow)
{
    constexpr int copyResultCode = QDialog::Accepted + 1;
    RenderJob job{.project = mainWindow.document().project()};
    FrameExportDialog dialog(Tr::tr("Export Image"), {ExportFormat::Png, ExportFormat::Jpeg, ExportFormat::Exr},
                             "export/imageFormat", mainWindow.preview().size(), &mainWindow);
    dialog.addResultButton(Tr::tr("Cop&y to Clipboard"), copyResultCode);
    const int resultCode = dialog.exec();
    job.size = dialog.getImageSize();
    if (resultCode == QDialog::Accepted) {
        exportToFile(mainWindow, dialog, job, {});
    } else if (resultCode == copyResultCode) {
        if (const auto frameResult = renderModally(mainWindow, [&](Engine& engine, const WaitOptions& waitOptions) {
                return engine.renderFrame(job, waitOptions);
            }))
            copyImageToClipboard(mainWindow, frameResult->image);
    }
}

void runAnimationExport(MainWindow& mainWindow)
{
    RenderJob job{.project = mainWindow.document().project()};
    AnimationExportDialog dialog(job.project, mainWindow.preview().frameResult(), mainWindow.preview().size(),
                                 &mainWindow);
    if (dialog.exec() != QDialog::Accepted)
        return;
    job.size = dialog.getImageSize();
    job.project.view.timeSeconds = dialog.getStartSeconds();
    exportToFile(mainWindow, dialog, job, dialog.getExportOptions());
}

} // namespace

void addImageExport(MainWindow& mainWindow)
{
    mainWindow.addCommand(MenuSection::FileExport, Tr::tr("Ex&port Image…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                          [&] { runImageExport(mainWindow); });
    mainWindow.addCommand(MenuSection::FileExport, Tr::tr("Export Ani&mation…"), {},
                          [&] { runAnimationExport(mainWindow); });
    mainWindow.addCommand(MenuSection::FileExport, Tr::tr("Cop&y Image"), {},
                          [&] { copyImageToClipboard(mainWindow, mainWindow.preview().frameResult().image); });
}

} // namespace lampwork
