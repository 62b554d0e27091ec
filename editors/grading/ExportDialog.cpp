#include "editors/grading/ExportDialog.h"

#include "core/base/Translate.h"
#include "core/document/io/ProjectSaver.h"
#include "core/engine/Engine.h"
#include "core/grading/bundle/Handout.h"
#include "core/grading/bundle/PackContents.h"
#include "editors/grading/CommonWidgets.h"
#include "editors/grading/ModalTask.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace lampwork {
namespace {

/// Returns std::nullopt if the user cancels.
std::optional<Result<Pack>> packWithProgress(QWidget* window, const Project& project, const QString& path,
                                             ExportKind kind)
{
    std::optional<Result<Pack>> pack;
    const bool isFinished =
        runModalTask(window,
                     {kind == ExportKind::Exercise ? Tr::tr("Testing the tasks with faulty solutions…")
                                                   : Tr::tr("Collecting files…")},
                     [&](const TaskContext& context) {
                         if (kind == ExportKind::SingleFile) {
                             pack = packProject(project, path);
                         } else {
                             Engine engine;
                             pack = createHandout(engine, project, path, {}, {.stopToken = context.stopToken});
                         }
                     });
    return isFinished ? pack : std::nullopt;
}

QTreeWidget* createContentsList(std::span<const PackItem> items)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Packed files"));
    list->setHeaderLabels({Tr::tr("File"), Tr::tr("Size"), Tr::tr("Origin")});
    list->setRootIsDecorated(false);
    list->setTextElideMode(Qt::ElideMiddle);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const PackItem& item : items) {
        const QString description = item.getDescription();
        new QTreeWidgetItem(list, {description.isEmpty() ? item.name : '(' + description + ')',
                                   QLocale().formattedDataSize(item.content.size(), 1),
                                   isBuiltIn(item.origin) ? Tr::tr("built-in lesson")
                                   : item.needsConsent    ? Tr::tr("⚠ outside: %1").arg(item.origin)
                                                          : item.origin});
    }
    return list;
}

bool confirmPack(QWidget* window, const Pack& pack, const Project& original, const QString& summary)
{
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Export %1").arg(QFileInfo(pack.project.path).fileName()));
    dialog.setMinimumWidth(720);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(createPlainLabel(summary));
    layout->addWidget(createContentsList(listPackContents(pack, original)), 1);
    auto* warningList = new WarningList;
    layout->addWidget(warningList);
    Diagnostics warnings = pack.solutionCopies;
    mergeDiagnostics(warnings, pack.warnings);
    warningList->setWarnings(warnings);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* exportButton = buttons->addButton(Tr::tr("Export"), QDialogButtonBox::AcceptRole);
    const auto updateExportButton = [&] {
        exportButton->setEnabled(std::ranges::all_of(dialog.findChildren<QCheckBox*>(), &QCheckBox::isChecked));
    };
    const auto requireConsent = [&](const QString& text) {
        auto* checkBox = new QCheckBox(text);
        layout->addWidget(checkBox);
        QObject::connect(checkBox, &QCheckBox::toggled, exportButton, updateExportButton);
    };
    if (std::ranges::any_of(pack.files, &PackedFile::needsConsent))
        requireConsent(Tr::tr("Include files ou&tside the preset's directory"));
    if (!pack.solutionCopies.empty())
        requireConsent(Tr::tr("Include text t&hat repeats a solution"));
    updateExportButton();
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

Result<bool> exportPack(QWidget* window, const Project& project, const QString& path, ExportKind kind)
{
    const std::optional<Result<Pack>> pack = packWithProgress(window, project, path, kind);
    if (!pack)
        return false;
    const QString summary =
        kind == ExportKind::Exercise ? Tr::tr("Students get the tasks, the notes, the starter code and the "
                                              "expected images. Everything "
                                              "that they get is listed here. Keep this preset for grading.")
        : hasSolutions(project)
            ? Tr::tr("⚠ This file will contain the task solutions. To create the student copy, "
                     "use Teach → Export for Students.")
            : Tr::tr("The file contains the shaders, the uniform values and all other dependencies.");
    return pack->and_then([&](const Pack& createdPack) -> Result<bool> {
        if (!confirmPack(window, createdPack, project, summary))
            return false;
        Result<bool> isWritten;
        runModalTask(window, {.label = Tr::tr("Saving…"), .isCancellable = false}, [&](const TaskContext&) {
            isWritten = saveProject(createdPack.project, path).transform([](const Project&) { return true; });
        });
        return isWritten;
    });
}

} // namespace lampwork
