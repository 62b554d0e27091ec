#pragma once

namespace lampwork {

class MainWindow;

/// Runs the modal dialog of File → Backups.
void showBackupDialog(MainWindow& mainWindow);

} // namespace lampwork
