#include "editors/inspector/controls/TextureButton.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

namespace lampwork {
namespace {

QStringList getLocalFilePaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace

TextureButton::TextureButton(const std::function<void(QMenu&)>& populateMenu,
                             std::function<void(const QStringList&)> onFilesDropped, QWidget* parent)
    : QPushButton(parent), m_onFilesDropped(std::move(onFilesDropped))
{
    setAcceptDrops(true);
    setAttribute(Qt::WA_Hover);
    connect(this, &QPushButton::clicked, this, [this, populateMenu] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        populateMenu(*menu);
        menu->popup(mapToGlobal(rect().bottomLeft()));
    });
}

void TextureButton::setContent(const QString& title, const QImage& thumbnail, const QString& details)
{
    if (title == m_title && details == m_details && thumbnail.cacheKey() == m_thumbnail.cacheKey())
        return;
    m_title = title;
    m_details = details;
    m_thumbnail = thumbnail;
    setAccessibleDescription(title);
    update();
}

void TextureButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() || isDown() ? palette().highlight()
                        : underMouse()         ? palette().placeholderText()
                                               : palette().mid(),
                        1));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.setPen(QPen(palette().placeholderText(), 1.5));
    painter.drawPolyline(QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}).translated(width() - 12, height() / 2.0));
    const QRect thumbnailRect(4, 4, height() - 8, height() - 8);
    // Paint a border, in case the image has the same color as the button.
    painter.fillRect(thumbnailRect.adjusted(-1, -1, 1, 1), palette().mid());
    painter.fillRect(thumbnailRect, palette().base());
    if (!m_thumbnail.isNull()) {
        const int cropSize = std::min(m_thumbnail.width(), m_thumbnail.height());
        const QImage croppedImage = m_thumbnail.copy((m_thumbnail.width() - cropSize) / 2,
                                                     (m_thumbnail.height() - cropSize) / 2, cropSize, cropSize);
        painter.drawImage(thumbnailRect, croppedImage.scaled(thumbnailRect.size() * devicePixelRatioF(),
                                                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    const QRect textRect = rect().adjusted(thumbnailRect.right() + 8, height() / 2 - fontMetrics().height(), -22,
                                           fontMetrics().height() - height() / 2 - 1);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(textRect, m_details.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop,
                     fontMetrics().elidedText(m_title, Qt::ElideMiddle, textRect.width()));
    QFont smallFont = font();
    smallFont.setPointSizeF(QFontInfo(smallFont).pointSizeF() * 0.8);
    painter.setFont(smallFont);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(textRect, Qt::AlignBottom, m_details);
}

void TextureButton::dragEnterEvent(QDragEnterEvent* event)
{
    if (getLocalFilePaths(*event->mimeData()).isEmpty())
        return;
    event->acceptProposedAction();
    setDown(true);
}

void TextureButton::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    setDown(false);
}

void TextureButton::dropEvent(QDropEvent* event)
{
    setDown(false);
    event->acceptProposedAction();
    m_onFilesDropped(getLocalFilePaths(*event->mimeData()));
}

} // namespace lampwork
