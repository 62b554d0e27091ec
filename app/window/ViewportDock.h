#pragma once

#include <QDockWidget>

class QBoxLayout;
class QMainWindow;
class QToolBar;

namespace lampwork {

class Viewport;
class ViewportToolBar;

enum class ViewportPlacement {
    Docked,
    Maximized, ///< Covers the other panels, whose layout is unchanged.
    Floating,  ///< In a window of its own, with the system's decorations.
    FullScreen,
};

/// The dock of the viewport and its toolbars.
class ViewportDock : public QDockWidget {
    Q_OBJECT

public:
    ViewportDock(Viewport& viewport, QMainWindow& mainWindow);

    ViewportToolBar& toolBar() { return *m_toolBar; }
    /// The toolbar at the right end of the header.
    QToolBar& placementToolBar() { return *m_placementToolBar; }
    void addBelowViewport(QWidget* widget);

    ViewportPlacement getPlacement() const;
    /// `targetScreen` applies to FullScreen, and defaults to the current screen.
    void setPlacement(ViewportPlacement placement, QScreen* targetScreen = nullptr);
    /// Leaves Maximized or FullScreen. Returns false in any other placement.
    bool restorePlacement();
    /// Leaves Maximized, so that the other panels are visible.
    void uncoverPanels();

    void setVisible(bool isVisible) override;

signals:
    void placementChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void leavePlacement(ViewportPlacement placement);
    void enterPlacement(ViewportPlacement placement, QScreen* targetScreen);
    void setDocked(bool isDocked);
    void coverPanels();

    Viewport& m_viewport;
    QMainWindow& m_mainWindow;
    QWidget* m_panel; ///< The dock's content. It is a child of the main window while maximized.
    QWidget* m_header;
    QBoxLayout* m_column;
    ViewportToolBar* m_toolBar;
    QToolBar* m_placementToolBar;
    QSize m_dockedSize;
    std::optional<QRect> m_floatingGeometry; ///< Set while full screen, if the dock was floating before.
};

} // namespace lampwork
