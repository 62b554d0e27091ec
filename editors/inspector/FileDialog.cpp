#include "editors/inspector/FileDialog.h"

#include "core/assets/texture/Images.h"
#include "core/base/Translate.h"
#include "core/document/model/Document.h"

#include <QApplication>
#include <QFileDialog>

namespace lampwork {
namespace {

constexpr auto meshPatterns = "*.obj *.gltf *.glb *.fbx *.dae *.ply *.stl";

} // namespace

bool isMeshFile(const QString& path)
{
    return QDir::match(meshPatterns, QFileInfo(path).fileName());
}

void showOpenDialog(FileKind kind, const QString& initialPath, const Document& document, QObject* receiver,
                    const std::function<void(const QStringList&)>& onAccepted)
{
    const bool isMesh = kind == FileKind::Mesh;
    auto* dialog =
        new QFileDialog(QApplication::activeWindow(), isMesh ? Tr::tr("Open Mesh") : Tr::tr("Open Image"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(kind == FileKind::Images ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters({isMesh ? Tr::tr("Meshes (%1)").arg(meshPatterns)
                                   : Tr::tr("Images (%1)").arg(getImageFilePatterns().join(' ')),
                            Tr::tr("All files (*)")});
    if (const QString startPath = initialPath.isEmpty() ? document.project().path : initialPath;
        !startPath.isEmpty() && !isBuiltIn(startPath))
        dialog->setDirectory(QFileInfo(startPath).path());
    QObject::connect(dialog, &QDialog::accepted, receiver,
                     [dialog, onAccepted] { onAccepted(dialog->selectedFiles()); });
    dialog->open();
}

} // namespace lampwork
