// Platform code: how an OpenGL widget is embedded without making Qt composite the whole window through OpenGL,
// which would cost 20 ms for each key typed.

#include "app/viewport/GlPresenter.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QWindow>

namespace lampwork {
namespace {

std::optional<QSurfaceFormat> findSupportedFormat()
{
    QSurfaceFormat format;
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSwapInterval(0);
    for (const auto& [major, minor] : {std::pair(4, 0), std::pair(3, 3)}) {
        format.setVersion(major, minor);
        QOpenGLContext context;
        context.setFormat(format);
        if (context.create() && context.format().version() >= format.version())
            return format;
    }
    return std::nullopt;
}

} // namespace

GlPresenter* GlPresenter::createOver(QWidget& host)
{
    const auto format = findSupportedFormat();
    if (!format)
        return nullptr;
    auto* presenter = new GlPresenter;
    presenter->setFormat(*format);
    presenter->setUpdateBehavior(PartialUpdate); // Every pixel is painted, so none needs clearing.
    auto* layout = new QVBoxLayout(&host);
    layout->setContentsMargins({});
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    presenter->setAttribute(Qt::WA_DontCreateNativeAncestors);
    presenter->setAttribute(Qt::WA_TransparentForMouseEvents);
    layout->addWidget(presenter);
    presenter->setAttribute(Qt::WA_NativeWindow);
#else
    presenter->setWindowFlags(Qt::Window | Qt::FramelessWindowHint | Qt::WindowTransparentForInput |
                              Qt::WindowDoesNotAcceptFocus);
    presenter->setAttribute(Qt::WA_QuitOnClose, false);
    presenter->setAttribute(Qt::WA_ShowWithoutActivating);
    presenter->resize(host.size());
    presenter->winId();
    // The container would delete the widget's window, so the layout, which is deleted earlier, deletes the widget.
    connect(layout, &QObject::destroyed, [presenter] { delete presenter; });
    QWidget* container = QWidget::createWindowContainer(presenter->windowHandle(), &host);
    container->setAttribute(Qt::WA_TransparentForMouseEvents);
    container->setAcceptDrops(false);
    container->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(container);
    container->show();
    layout->activate();
#endif
    presenter->show();
    // Qt 6.4 ignores WindowTransparentForInput on Wayland. There a mask is only the surface's input region, and an
    // empty one means the whole surface, so this one lies outside it.
    if (QGuiApplication::platformName().startsWith("wayland"))
        presenter->windowHandle()->setMask(QRegion(-1, -1, 1, 1));
    return presenter;
}

void GlPresenter::removeFrom(QWidget& host)
{
    QLayout* layout = host.layout();
    const QWidget* embeddedWidget = layout->itemAt(0)->widget();
    delete layout;
    delete embeddedWidget;
}

void GlPresenter::preloadDriver()
{
    findSupportedFormat();
}

QImage GlPresenter::createScaledImage() const
{
    return m_image.scaled(size() * devicePixelRatio());
}

void GlPresenter::present(const QImage& image, bool isTransient)
{
    m_image = image;
    if (!isTransient || !m_backingStore || !windowHandle()->isExposed()) {
        update();
        return;
    }
    if (m_backingStore->size() != size())
        m_backingStore->resize(size());
    m_backingStore->beginPaint(rect());
    QPainter painter(m_backingStore->paintDevice());
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(rect(), image);
    painter.end();
    m_backingStore->endPaint();
    m_backingStore->flush(rect());
}

void GlPresenter::initializeGL()
{
    const QByteArray renderer = reinterpret_cast<const char*>(context()->functions()->glGetString(GL_RENDERER));
    if (renderer.startsWith("llvmpipe") && QGuiApplication::platformName() == "xcb" && !m_backingStore)
        m_backingStore = std::make_unique<QBackingStore>(windowHandle());
}

void GlPresenter::paintGL()
{
    if (m_image.isNull())
        return;
    // Upload directly to the color attachment of the widget's framebuffer, which needs no shader.
    QOpenGLFunctions& gl = *context()->functions();
    GLint texture = 0;
    gl.glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                             GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &texture);
    const QImage flippedImage = createScaledImage().mirrored();
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, flippedImage.width(), flippedImage.height(), GL_BGRA,
                       GL_UNSIGNED_INT_8_8_8_8_REV, flippedImage.constBits());
}

} // namespace lampwork
