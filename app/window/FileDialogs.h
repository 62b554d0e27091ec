#pragma once

#include "core/files/VersionedWriter.h"

#include <QMessageBox>

namespace lampwork {

/// Shows `question` as plain text in a modal message box whose default button is Save.
QMessageBox::StandardButton promptToSave(QWidget* parent, const QString& question,
                                         QMessageBox::StandardButtons buttons);

/// Returns one sentence that explains why `conflict.diskFile` is in conflict.
QString describeConflict(const FileConflict& conflict);

/// Asks whether to replace `conflict.diskFile`. The default button is Cancel.
bool confirmOverwrite(QWidget* parent, const FileConflict& conflict);

} // namespace lampwork
