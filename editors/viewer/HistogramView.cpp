#include "editors/viewer/HistogramView.h"

#include "core/base/Translate.h"

#include <QMouseEvent>
#include <QPainter>

namespace lampwork {
namespace {

/// The heights are square roots, so that rare values are visible. A count above `maxCount` is clipped.
QPolygonF createHistogramOutline(std::span<const int> counts, int maxCount, const QRectF& area)
{
    QPolygonF outline{area.bottomLeft()};
    for (const auto& [bin, count] : std::views::enumerate(counts)) {
        const double barHeight =
            count == 0 ? 0 : std::max(area.height() * std::sqrt(std::min(double(count) / maxCount, 1.0)), 2.0);
        for (const auto edge : {bin, bin + 1})
            outline.append(
                {area.left() + area.width() * double(edge) / double(counts.size()), area.bottom() - barHeight});
    }
    return outline << area.bottomRight();
}

} // namespace

HistogramView::HistogramView(TextureViewModel& model, QWidget* parent) : QWidget(parent), m_model(model)
{
    setAccessibleName(Tr::tr("Histogram"));
    setToolTip(Tr::tr("The histogram of the displayed range. Drag to narrow the range."));
    connect(&model, &TextureViewModel::changed, this, qOverload<>(&QWidget::update));
}

void HistogramView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().mid());
    painter.fillRect(rect().adjusted(1, 1, -1, -1), palette().base());
    if (!m_model.view())
        return;
    const debugger::Histogram& histogram = m_model.view()->histogram;
    // The first or the last bin often holds a background, which would flatten all the others.
    int maxCount = 1;
    for (const std::span<const int> counts : histogram)
        maxCount = std::max(maxCount, std::ranges::max(counts.subspan(1, counts.size() - 2)));
    const debugger::ChannelSet channels = m_model.getDisplayOptions().channels;
    const QColor grayColor = palette().color(QPalette::PlaceholderText);
    const std::array colors{QColor(230, 70, 70), QColor(60, 180, 80), QColor(70, 125, 245), grayColor};
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t channel = 0; channel < histogram.size(); ++channel) {
        if (!channels[channel])
            continue;
        QColor color = channels.count() == 1 ? grayColor : colors[channel];
        painter.setPen(color);
        color.setAlpha(80);
        painter.setBrush(color);
        painter.drawPolygon(createHistogramOutline(histogram[channel], maxCount, rect().adjusted(2, 3, -2, -1)));
    }
    if (m_selection) {
        painter.setOpacity(0.3);
        painter.fillRect(*m_selection, palette().highlight());
    }
}

void HistogramView::mousePressEvent(QMouseEvent* event)
{
    m_pressX = event->position().x();
}

void HistogramView::mouseMoveEvent(QMouseEvent* event)
{
    m_selection = QRectF(QPointF(m_pressX, 0), QPointF(event->position().x(), height())).normalized() & rect();
    update();
}

void HistogramView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    constexpr double minSelectionWidth = 3;
    const QRectF selection = std::exchange(m_selection, std::nullopt).value_or(QRectF());
    update();
    if (selection.width() < minSelectionWidth || !m_model.view())
        return;
    const debugger::ValueRange range = m_model.view()->range;
    debugger::TexelDisplayOptions options = m_model.getDisplayOptions();
    options.range = {std::lerp(range.min, range.max, selection.left() / width()),
                     std::lerp(range.min, range.max, selection.right() / width())};
    m_model.setDisplayOptions(options);
}

} // namespace lampwork
