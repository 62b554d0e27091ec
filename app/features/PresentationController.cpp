// Presentation mode, and the snapshots that a presenter steps through.

#include "app/features/Features.h"
#include "app/viewport/Viewport.h"
#include "app/window/DocumentFileController.h"
#include "app/window/ExperimentController.h"
#include "app/window/MainWindow.h"
#include "core/base/Mnemonic.h"
#include "core/base/Translate.h"
#include "core/document/commands/Snapshots.h"
#include "editors/code/CodeArea.h"
#include "editors/notes/SlideHeader.h"

#include <QDockWidget>
#include <QInputDialog>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

namespace lampwork {
namespace {

class PresentationController : public QObject {
public:
    PresentationController(MainWindow& mainWindow, QDockWidget& inspectorDock)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_inspectorDock(inspectorDock),
          m_document(mainWindow.document())
    {
        using enum MenuSection;
        QAction* presentAction =
            mainWindow.addToggle(TeachPresentation, Tr::tr("P&resent"), Qt::Key_F11,
                                 [this](bool isChecked) { isChecked ? beginPresentation() : endPresentation(); });
        presentAction->setShortcuts({presentAction->shortcut(), Qt::CTRL | Qt::Key_F11});
        connect(&mainWindow, &MainWindow::aboutToClose, presentAction,
                [presentAction] { presentAction->setChecked(false); });
        mainWindow.addCommand(TeachPresentation, Tr::tr("&Take Snapshot…"), {},
                              [this] { promptAndTakeSnapshot(); });
        mainWindow.addCommand(TeachPresentation, Tr::tr("Next Snapshot"), Qt::Key_F10,
                              [this] { activateAdjacentSnapshot(1); });
        mainWindow.addCommand(TeachPresentation, Tr::tr("Previous Snapshot"), Qt::CTRL | Qt::Key_F10,
                              [this] { activateAdjacentSnapshot(-1); });
        QMenu* menu = mainWindow.addSubmenu(TeachPresentation, Tr::tr("&Snapshots"));
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { populateSnapshotMenu(*menu); });
        connect(&m_document, &Document::projectReplaced, this, [this] { m_snapshotIndex = -1; });
    }

private:
    const std::vector<Snapshot>& getSnapshots() const { return m_document.preset().teaching.snapshots; }
    void showStatusMessage(const QString& text) { m_mainWindow.statusBar()->showMessage(text, 6000); }

    /// Sets the font of everything that the audience reads, apart from the code. An empty `font` restores it.
    void setPanelFont(const QFont& font)
    {
        for (QDockWidget* dock : m_mainWindow.getDocks())
            dock->setFont(font);
        m_mainWindow.viewport().setFont(font);
        m_slideHeader->setFont(font);
    }

    void beginPresentation()
    {
        // Text has the same share of any screen: a third larger than normal at 1280x720.
        const QSize screenSize = m_mainWindow.screen()->size();
        const double scale = std::max(std::min(screenSize.width() / 960.0, screenSize.height() / 540.0), 4.0 / 3);
        QFont font = QApplication::font();
        const int zoomIncrement = qRound(10 * (scale - 1));
        font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
        if (!m_slideHeader) {
            m_slideHeader = new SlideHeader(m_document, [](const Project& project) {
                return project.preset.title.isEmpty() ? getProjectDisplayName(project) : project.preset.title;
            });
            m_mainWindow.addAboveCode(m_slideHeader);
        }
        m_mainWindow.fileController().experiments().hideNotification();
        m_mainWindow.viewportDock().uncoverPanels();
        m_savedLayout = m_mainWindow.saveState();
        m_savedZoom = m_mainWindow.codeArea().zoom();
        m_wasWrapping = m_mainWindow.codeArea().isWrapping();
        for (QDockWidget* dock : m_mainWindow.getDocks())
            if (dock != &m_inspectorDock)
                dock->hide();
        m_mainWindow.menuBar()->hide();
        setPanelFont(font);
        m_slideHeader->show();
        m_mainWindow.codeArea().setZoom(m_savedZoom + zoomIncrement);
        m_mainWindow.codeArea().setWrapping(true); // Keeps long lines visible without scrolling.
        m_mainWindow.setWindowState(m_mainWindow.windowState() | Qt::WindowFullScreen);
        emit m_mainWindow.presentingChanged(true);
        QDockWidget* viewportDock = &m_mainWindow.viewportDock();
        m_mainWindow.resizeDocks({viewportDock}, {m_mainWindow.width() * 36 / 100}, Qt::Horizontal);
        m_mainWindow.resizeDocks({viewportDock}, {m_mainWindow.height() * 55 / 100}, Qt::Vertical);
        showStatusMessage(Tr::tr("F11 ends the presentation. F7 and F8 change the lesson, and F10 the snapshot."));
    }

    void endPresentation()
    {
        m_mainWindow.setWindowState(m_mainWindow.windowState() & ~Qt::WindowFullScreen);
        m_mainWindow.menuBar()->show();
        m_slideHeader->hide();
        setPanelFont({});
        m_mainWindow.codeArea().setZoom(m_savedZoom);
        m_mainWindow.codeArea().setWrapping(m_wasWrapping);
        m_mainWindow.statusBar()->clearMessage();
        emit m_mainWindow.presentingChanged(false);
        m_mainWindow.restoreState(std::exchange(m_savedLayout, {}));
    }

    void promptAndTakeSnapshot()
    {
        const QString name = QInputDialog::getText(
            &m_mainWindow, Tr::tr("Take Snapshot"), Tr::tr("Name for the current uniforms, lights and camera:"),
            QLineEdit::Normal, Tr::tr("Step %1").arg(getSnapshots().size() + 1));
        if (name.isEmpty())
            return;
        const Snapshot snapshot = createSnapshot(m_document.project(), name);
        m_document.changePreset(Tr::tr("Take Snapshot"), [&](Preset& preset) {
            std::vector<Snapshot>& snapshots = preset.teaching.snapshots;
            const auto existingSnapshot = std::ranges::find(snapshots, name, &Snapshot::name);
            m_snapshotIndex = int(existingSnapshot - snapshots.begin());
            (existingSnapshot == snapshots.end() ? snapshots.emplace_back() : *existingSnapshot) = snapshot;
        });
    }

    void activateAdjacentSnapshot(int delta)
    {
        if (getSnapshots().empty())
            showStatusMessage(Tr::tr("No snapshots. Use Teach → Take Snapshot to create one."));
        else
            activateSnapshot(std::clamp(m_snapshotIndex + delta, 0, int(getSnapshots().size()) - 1));
    }

    void activateSnapshot(int index)
    {
        m_snapshotIndex = index;
        const Snapshot snapshot = getSnapshots()[index];
        applySnapshot(m_document, snapshot);
        showStatusMessage(
            Tr::tr("%1 (%2 of %3)")
                .arg(snapshot.name, QString::number(index + 1), QString::number(getSnapshots().size())));
    }

    void populateSnapshotMenu(QMenu& menu)
    {
        menu.clear();
        for (int i = 0; i < std::ssize(getSnapshots()); ++i) {
            QAction* action =
                menu.addAction(escapeMnemonic(getSnapshots()[i].name), this, [this, i] { activateSnapshot(i); });
            action->setCheckable(true);
            action->setChecked(i == m_snapshotIndex);
        }
        menu.addSeparator();
        QAction* deleteAction = menu.addAction(Tr::tr("Delete Current Snapshot"), this, [this] {
            m_document.changePreset(Tr::tr("Delete Snapshot"), [this](Preset& preset) {
                preset.teaching.snapshots.erase(preset.teaching.snapshots.begin() +
                                                std::exchange(m_snapshotIndex, -1));
            });
        });
        deleteAction->setEnabled(m_snapshotIndex >= 0 && m_snapshotIndex < std::ssize(getSnapshots()));
    }

    MainWindow& m_mainWindow;
    QDockWidget& m_inspectorDock;
    Document& m_document;
    SlideHeader* m_slideHeader = nullptr;
    QByteArray m_savedLayout; ///< The dock layout before the presentation.
    int m_savedZoom = 0;
    bool m_wasWrapping = false;
    int m_snapshotIndex = -1;
};

} // namespace

void addPresentationMode(MainWindow& mainWindow, QDockWidget& inspectorDock)
{
    new PresentationController(mainWindow, inspectorDock);
}

} // namespace lampwork
