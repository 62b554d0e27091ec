#pragma once

#include "app/viewport/ViewportTool.h"
#include "core/platform/Display.h"

#include <QTimer>
#include <QWidget>

namespace lampwork {

class Document;
class LivePreview;
class GlPresenter;

/// Displays the live preview with the tools' overlays, and handles camera navigation.
class Viewport : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize minViewportSize{160, 120};

    Viewport(Document& document, LivePreview& preview, QWidget* parent = nullptr);

    ~Viewport() override;

    /// Creates the GlPresenter asynchronously. Until it exists, the viewport paints the images itself.
    void startPresenter();
    /// Also true on a system where the viewport has no presenter.
    bool isPresenterReady() const { return m_presenter || !canEmbedOpenGlWindow(); }
    /// `tool` must remain valid while the viewport is visible. Tools added later are on top.
    void addTool(ViewportTool& tool) { m_tools.insert(m_tools.begin(), &tool); }
    /// Schedules a recomposition of the displayed image.
    void refresh();
    void frameAll();
    /// Displays `text` over the image for a few seconds.
    void showHint(const QString& text);
    /// Undoes setFixedSize().
    void releaseFixedSize();
    ViewGeometry getViewGeometry() const;
    /// Reads the displayed image back from the framebuffer.
    QImage grabDisplayedImage();

    QSize sizeHint() const override { return {520, 420}; }

signals:
    /// Emitted after a rendered frame is passed to the presenter.
    void presented();
    /// Emitted on Escape.
    void dismissed();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<ViewportTool*> getActiveTools() const;
    void createPresenter();
    void presentFrame();
    QImage composeFrame();
    void updateMouseUniforms(const QMouseEvent& event);
    bool updateKeyStates(QKeyEvent& event);
    void setCamera(const Camera& camera);

    Document& m_document;
    LivePreview& m_preview;
    GlPresenter* m_presenter = nullptr;
    QThread* m_preloadThread = nullptr;
    bool m_isDriverLoaded = false;
    bool m_isRefreshPending = false;
    QImage m_displayedImage;
    std::vector<ViewportTool*> m_tools; ///< Ordered from top to bottom.
    ViewportTool* m_mouseGrabber = nullptr;
    QPointF m_pressPosition;
    QPointF m_lastPosition;
    bool m_isDragging = false;
    MouseState m_mouse;
    QString m_hint;
    QTimer m_hintTimer;
};

} // namespace lampwork
