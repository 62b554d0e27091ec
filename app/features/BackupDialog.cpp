// The dialog that lists, previews and restores backups.

#include "app/features/BackupDialog.h"

#include "app/window/DocumentFileController.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "editors/code/view/CodeFont.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace lampwork {
namespace {

/// A packed preset may be far larger than a text widget can lay out.
constexpr qsizetype maxPreviewBytes = qsizetype(256) << 10;

class BackupDialog : public QDialog {
public:
    explicit BackupDialog(MainWindow& mainWindow)
        : QDialog(&mainWindow), m_mainWindow(mainWindow),
          m_backups(mainWindow.fileController().backupStore().listBackups())
    {
        setWindowTitle(Tr::tr("Backups"));
        resize(820, 560);
        populateList();
        m_preview->setAccessibleName(Tr::tr("Backup contents"));
        m_preview->setReadOnly(true);
        m_preview->setFont(getSystemCodeFont());
        if (m_backups.empty())
            m_preview->setPlaceholderText(Tr::tr("No backups. A backup is created when a conflict, a reload or "
                                                 "Discard replaces a version."));

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        const auto addButton = [&](const QString& text, auto handleClick) {
            QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
            button->setEnabled(!m_backups.empty());
            connect(button, &QPushButton::clicked, this, handleClick);
        };
        addButton(Tr::tr("Restore"), &BackupDialog::restoreOriginal);
        addButton(Tr::tr("Save a Copy…"), &BackupDialog::saveCopy);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->addWidget(m_list, 2);
        column->addWidget(m_preview, 3);
        column->addWidget(buttons);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &BackupDialog::updatePreview);
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

private:
    void populateList()
    {
        m_list->setAccessibleName(Tr::tr("Backups"));
        m_list->setRootIsDecorated(false);
        m_list->setHeaderLabels({Tr::tr("File"), Tr::tr("Time"), Tr::tr("Version"), Tr::tr("Directory")});
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        for (const Backup& backup : m_backups) {
            const QFileInfo originalFile(backup.originalPath);
            m_list->addTopLevelItem(
                new QTreeWidgetItem({originalFile.fileName(), backup.creationTime.toString("yyyy-MM-dd HH:mm:ss"),
                                     getEnumTitle(backup.reason), QDir::toNativeSeparators(originalFile.path())}));
        }
    }

    const Backup& getSelectedBackup() const { return m_backups.at(m_list->currentIndex().row()); }

    void updatePreview()
    {
        const Result<QByteArray> bytes = BackupStore::readBackup(getSelectedBackup());
        if (!bytes)
            return m_preview->setPlainText(bytes.error().toString());
        m_preview->setPlainText(decodeText(bytes->left(maxPreviewBytes)).text);
        if (bytes->size() > maxPreviewBytes)
            m_preview->appendPlainText("…");
    }

    /// Closes the dialog unless the user cancels. Returns whether the file was written.
    bool writeSelectedBackup(const QString& path)
    {
        const Result<bool> isWritten = m_mainWindow.fileController().restoreBackup(getSelectedBackup(), path, this);
        if (!isWritten)
            m_mainWindow.notificationBar().reportError(isWritten.error());
        if (isWritten.value_or(true))
            accept();
        return isWritten.value_or(false);
    }

    void restoreOriginal()
    {
        const QString path = getSelectedBackup().originalPath;
        DocumentFileController& fileController = m_mainWindow.fileController();
        // A file of the open document is reloaded by DiskSync, and an include cannot be opened alone.
        if (writeSelectedBackup(path) && !fileController.diskSync().isDocumentFile(path) &&
            (inferStageFromPath(path) || path.endsWith(".lamp", Qt::CaseInsensitive)))
            fileController.openFiles({path});
    }

    void saveCopy()
    {
        // Default to the original's directory, where a preset's relative paths are valid.
        const QFileInfo originalFile(getSelectedBackup().originalPath);
        const QString path = QFileDialog::getSaveFileName(
            this, Tr::tr("Save a Copy"),
            originalFile.dir().filePath(originalFile.completeBaseName() + "-backup." + originalFile.suffix()), {},
            nullptr, QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            writeSelectedBackup(path);
    }

    MainWindow& m_mainWindow;
    std::vector<Backup> m_backups;
    QTreeWidget* m_list = new QTreeWidget(this);
    QPlainTextEdit* m_preview = new QPlainTextEdit(this);
};

} // namespace

void showBackupDialog(MainWindow& mainWindow)
{
    BackupDialog dialog(mainWindow);
    dialog.exec();
}

} // namespace lampwork
