#pragma once

#include <QTimer>

class QWidget;

namespace lampwork {

/// Stores the geometry of a window across restarts, and keeps the window within its screen.
class WindowGeometry : public QObject {
public:
    explicit WindowGeometry(QWidget& window);

    /// Applies the stored geometry, or a default one. Call it before the window is shown.
    void restore();
    /// Stores the geometry; for a full-screen window, the one that it had before.
    void save() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitToScreen();

    QWidget& m_window;
    QByteArray m_lastWindowedGeometry;
    QByteArray m_geometryBeforeFullScreen; ///< Empty once the window manager has restored it.
    /// The window manager applies a state change asynchronously, and reports no completion.
    QTimer m_settleTimer;
};

} // namespace lampwork
