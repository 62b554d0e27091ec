#pragma once

#include "app/window/ViewportDock.h"
#include "app/window/ViewportToolBar.h"
#include "app/window/WindowGeometry.h"
#include "core/session/LivePreview.h"

#include <QMainWindow>

namespace lampwork {

class CodeArea;
class DockTitleBar;
class DocumentFileController;
class NotificationBar;
class Viewport;

/// Menus have sections, so that the order of their entries does not depend on the order of the features.
enum class MenuSection {
    FileOpen,
    FileExport,
    FileClose,
    Edit,
    ViewCode,
    ViewImage,
    ViewViewport,
    ViewPanels,
    ViewWindow,
    Scene,
    Inspect,
    TeachLessons,
    TeachPresentation,
    TeachGrading,
    Help
};

enum class DockArea {
    Left,
    BelowCode,
    BelowViewport,
};

struct DockSpec {
    QString name; ///< The object name, under which the layout is saved.
    QString title;
    DockArea area = DockArea::BelowViewport;
    QDockWidget* tabbedWith = nullptr; ///< The dock that this one is tabbed with, if any.
    bool isVisibleByDefault = false;   ///< In the default layout.
    /// Called when the dock is first shown, and never before the first frame.
    std::function<QWidget*()> createWidget;
};

/// The main window and its extension interface. It owns the code editor and the viewport; the files in
/// app/features add everything else.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Project project, EngineScheduler& scheduler);
    ~MainWindow() override;

    Document& document() { return m_document; }
    LivePreview& preview() { return m_preview; }
    CodeArea& codeArea() { return *m_codeArea; }
    Viewport& viewport() { return *m_viewport; }
    NotificationBar& notificationBar() { return *m_notificationBar; }
    DocumentFileController& fileController() { return *m_fileController; }

    QAction* addCommand(MenuSection section, const QString& text, const QKeySequence& shortcut,
                        std::function<void()> callback);
    QAction* addToggle(MenuSection section, const QString& text, const QKeySequence& shortcut,
                       std::function<void(bool)> callback);
    void addToMenu(MenuSection section, QAction* action);
    QMenu* addSubmenu(MenuSection section, const QString& title);
    QMenu* getMenu(MenuSection section) { return m_sections.at(section).first; }
    /// The toolbar above the viewport. It displays each action's iconText().
    ViewportToolBar& viewportToolBar() { return m_viewportDock->toolBar(); }
    void addAboveCode(QWidget* widget);
    void addBelowViewport(QWidget* widget) { m_viewportDock->addBelowViewport(widget); }
    /// Registers the dock. Call showDock() to show it later.
    QDockWidget* addDock(const DockSpec& spec);
    /// Shows and raises `dock`, and returns its widget, which is created on first use.
    QWidget* showDock(QDockWidget& dock);
    /// Like showDock(), but leaves a maximized viewport in front and the active window unchanged.
    QWidget* showDockInBackground(QDockWidget& dock);
    /// Returns the docks that addDock() has created, which excludes viewportDock().
    QList<QDockWidget*> getDocks() const;
    /// Whether `dock` is docked, open, and not behind another tab.
    static bool isDockInFront(const QDockWidget& dock);
    ViewportDock& viewportDock() { return *m_viewportDock; }

    /// Restores the saved geometry and dock layout, and shows the window. Call it after addFeatures().
    void restoreLayoutAndShow(std::optional<QSize> viewportSize = {});
    void resetLayout();

signals:
    /// Emitted after the first frame is presented, or after a 400 ms timeout. Deferred initialization may run now.
    void ready();
    void aboutToClose();
    /// Emitted after the default or the stored layout is applied.
    void layoutRestored();
    /// A file that is neither a shader nor a preset was dropped on the window.
    void assetDropped(const QString& path);
    void directoryDropped(const QString& path);
    /// A link in the notes requests that `input`, such as `lesson:gouraud`, be opened.
    void lessonRequested(const QString& input);
    /// A link in the notes requests a comparison with `input`, such as `lesson:gouraud`.
    void compareRequested(const QString& input);
    /// While `isPresenting` is true, docks show only the controls meant for the audience.
    void presentingChanged(bool isPresenting);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Dock {
        DockSpec spec;
        QDockWidget* widget = nullptr;
        DockTitleBar* titleBar = nullptr;
    };

    void createMenus();
    void applyDefaultLayout();
    void applyDefaultSizes();
    void scaleSideDocks(double scale);
    void updateTitleBars();
    void ensureDockWidget(Dock& dock);
    void finishStartup();

    Document m_document;
    LivePreview m_preview;
    Viewport* m_viewport;
    CodeArea* m_codeArea;
    NotificationBar* m_notificationBar;
    DocumentFileController* m_fileController = nullptr;
    ViewportDock* m_viewportDock = nullptr;
    WindowGeometry m_geometry{*this};
    std::map<MenuSection, std::pair<QMenu*, QAction*>> m_sections; ///< Each ends at a separator.
    std::vector<std::unique_ptr<Dock>> m_docks;
    bool m_isReady = false;
};

} // namespace lampwork
