#include "editors/grading/CommonWidgets.h"

#include "core/base/Translate.h"
#include "core/grading/report/html/HtmlReport.h"

#include "core/grading/evaluation/GradingReference.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace lampwork {
namespace {

constexpr int stripSpacing = 4;

} // namespace

QLabel* createPlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* createBoldLabel(const QString& text)
{
    QLabel* label = createPlainLabel(text);
    QFont boldFont;
    boldFont.setBold(true);
    label->setFont(boldFont);
    return label;
}

QPushButton* createButton(const QString& text, const QObject* context, const std::function<void()>& onClicked)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, context, onClicked);
    return button;
}

WarningList::WarningList()
{
    setAccessibleName(Tr::tr("Warnings"));
    setReadOnly(true);
    setTabChangesFocus(true);
    setFixedHeight(5 * fontMetrics().lineSpacing());
    hide();
}

void WarningList::setWarnings(std::span<const Diagnostic> warnings)
{
    QStringList lines;
    for (const Diagnostic& warning : warnings)
        lines << formatWarning(warning);
    setPlainText(lines.join('\n'));
    setVisible(!lines.isEmpty());
}

ImageStrip::ImageStrip()
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ImageStrip::setImages(const std::array<CaptionedImage, 3>& images)
{
    m_images = images;
    QStringList captions;
    for (const CaptionedImage& entry : images)
        if (!entry.image.isNull())
            captions << entry.caption;
    setAccessibleName(captions.join(", "));
    setVisible(!captions.isEmpty());
    update();
}

QSize ImageStrip::computeImageSize(int width)
{
    const int imageWidth = std::min((width - 2 * stripSpacing) / 3, testViewSize.x);
    return {imageWidth, imageWidth * testViewSize.y / testViewSize.x};
}

int ImageStrip::heightForWidth(int width) const
{
    return computeImageSize(width).height() + fontMetrics().height() + stripSpacing;
}

void ImageStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QSize size = computeImageSize(width());
    const int lineHeight = fontMetrics().height();
    for (int left = 0; const CaptionedImage& entry : m_images) {
        if (!entry.image.isNull()) {
            painter.drawText(QRect(left, 0, size.width(), lineHeight),
                             fontMetrics().elidedText(entry.caption, Qt::ElideRight, size.width()));
            painter.drawImage(
                QRect(QPoint(left, lineHeight + stripSpacing / 2), size),
                entry.image.scaled(size * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        left += size.width() + stripSpacing;
    }
}

} // namespace lampwork
