#include "app/window/FileDialogs.h"

#include "core/base/Translate.h"

#include <QAbstractButton>
#include <QFileInfo>

namespace lampwork {

QMessageBox::StandardButton promptToSave(QWidget* parent, const QString& question,
                                         QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::NoIcon, "Lampwork", question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    return QMessageBox::StandardButton(box.exec());
}

QString describeConflict(const FileConflict& conflict)
{
    const QString name = QFileInfo(conflict.diskFile.path).fileName();
    if (conflict.baseVersion.isEmpty())
        return Tr::tr("%1 already exists.").arg(name);
    if (conflict.baseVersion == FileVersion::makeUnknown())
        return Tr::tr("%1 may have changed on disk since the recovered changes were made.").arg(name);
    return Tr::tr("%1 has changed on disk since this window read it.").arg(name);
}

bool confirmOverwrite(QWidget* parent, const FileConflict& conflict)
{
    const QString question = describeConflict(conflict) + "\n\n" +
                             Tr::tr("Replace it? The version on disk will be kept under File → Backups.");
    QMessageBox box(QMessageBox::NoIcon, "Lampwork", question, QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(Tr::tr("&Replace"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace lampwork
