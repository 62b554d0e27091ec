#pragma once

#include <QAbstractButton>
#include <QImage>

#include <functional>

namespace lampwork {

/// A live thumbnail of a render target. While it is checked, the viewport displays that target.
class RenderTargetButton : public QAbstractButton {
public:
    /// `openViewer` is called for a double click, and from the context menu.
    explicit RenderTargetButton(const std::function<void()>& openViewer, QWidget* parent = nullptr);

    void setThumbnail(const QImage& thumbnail);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {16, 16}; }

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QAction* m_viewerAction;
    QImage m_thumbnail;
};

} // namespace lampwork
