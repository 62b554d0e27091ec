#pragma once

#include <QWidget>

class QDockWidget;
class QLabel;
class QMainWindow;
class QTabBar;

namespace lampwork {

/// The title, and the buttons that float and close a dock. In a group of tabs only the focus indicator remains,
/// since the tab shows the title.
class DockTitleBar : public QWidget {
    Q_OBJECT

public:
    DockTitleBar(QDockWidget& dock, const QMainWindow& mainWindow);

    void updateCollapsedState();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QDockWidget& m_dock;
    const QMainWindow& m_mainWindow;
    QWidget* m_row;
};

/// Adds the float and close buttons to a `tabBar` of the main window. They act on the current tab's dock.
void addDockButtons(QTabBar& tabBar, std::function<QList<QDockWidget*>()> getDocks);

} // namespace lampwork
