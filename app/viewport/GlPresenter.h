#pragma once

#include <QBackingStore>
#include <QOpenGLWidget>

namespace lampwork {

/// Presents images through OpenGL, scaled to the widget's size. Input events pass through to the host widget.
class GlPresenter : public QOpenGLWidget {
public:
    /// Creates a presenter that fills `host` and is owned by it. Returns null if OpenGL is unavailable.
    static GlPresenter* createOver(QWidget& host);
    /// Deletes the presenter that createOver() gave to `host`.
    static void removeFrom(QWidget& host);
    /// Loads the OpenGL driver, which is most of the cost of createOver(). Callable from any thread.
    static void preloadDriver();

    /// `image` must be Format_RGB32. `isTransient` means that another image will replace it soon.
    void present(const QImage& image, bool isTransient);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    GlPresenter() = default;

    QImage createScaledImage() const;

    QImage m_image;
    /// Only for a software driver, where compositing the window takes as long as rendering the scene. Transient
    /// images are blitted through it instead.
    std::unique_ptr<QBackingStore> m_backingStore;
};

} // namespace lampwork
