#include "editors/inspector/controls/ColorPopup.h"

#include "core/base/Translate.h"
#include "editors/inspector/controls/Fields.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace lampwork {
namespace {

constexpr QRect saturationValueRect(10, 10, 220, 120);
constexpr QRect hueRect(10, 138, 220, 14);

float computeClampedFraction(double position, int first, int last)
{
    return float(std::clamp((position - first) / (last - first), 0.0, 1.0));
}

} // namespace

std::pair<QColor, float> splitIntensity(const glm::vec3& rgb)
{
    const float intensity = std::max({1.0F, rgb.r, rgb.g, rgb.b});
    const glm::vec3 normalizedRgb = glm::clamp(rgb / intensity, 0.0F, 1.0F);
    return {QColor::fromRgbF(normalizedRgb.r, normalizedRgb.g, normalizedRgb.b), intensity};
}

ColorPopup::ColorPopup(Document& document, Accessor<NumberList> accessor, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_accessor(std::move(accessor)), m_originalValue(m_accessor.get()),
      m_undoGroup(std::in_place, document), m_hexEdit(new QLineEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(Tr::tr("Color picker"));
    setFixedWidth(saturationValueRect.width() + 2 * saturationValueRect.left());
    const auto [color, intensity] = splitIntensity(toVector<3>(m_originalValue));
    m_intensity = intensity;
    setColor(color);

    const Accessor<double> intensityAccessor{[this] { return m_intensity; },
                                             [this](double factor) {
                                                 m_intensity = factor;
                                                 applyColor();
                                             }};
    const Field slider =
        makeSliderField(intensityAccessor, {.range = glsl::Range{1, 16}, .isLogarithmic = true})(document);
    prefixAccessibleNames(*slider.widget, Tr::tr("Intensity"));
    m_refreshIntensity = slider.refresh;
    m_refreshIntensity();
    m_hexEdit->setAccessibleName(Tr::tr("Hex code"));
    m_hexEdit->setText(color.name());
    connect(m_hexEdit, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const QString code = text.startsWith('#') ? text : '#' + text;
            code.size() == 7 && QColor(code).isValid()) {
            setColor(QColor(code));
            applyColor();
        }
    });
    connect(m_hexEdit, &QLineEdit::returnPressed, this, &QWidget::close);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(saturationValueRect.left(), hueRect.bottom() + 8, saturationValueRect.left(),
                             saturationValueRect.top());
    form->addRow(Tr::tr("Hex"), m_hexEdit);
    form->addRow(Tr::tr("Intensity"), slider.widget);
}

void ColorPopup::showNextToWidget(const QWidget& anchor)
{
    // Open to the left of `anchor`, so that the number fields and the viewport stay visible.
    adjustSize();
    const QRect screenRect = anchor.screen()->availableGeometry();
    const QPoint preferredPosition = anchor.mapToGlobal(QPoint(-width() - 4, 0));
    move(std::max(preferredPosition.x(), screenRect.left()),
         std::min(preferredPosition.y(), screenRect.bottom() - height()));
    show();
    m_hexEdit->setFocus();
    m_hexEdit->selectAll();
}

void ColorPopup::setColor(const QColor& color)
{
    m_hsv = {std::max(color.hsvHueF(), 0.0F), color.hsvSaturationF(), color.valueF()};
}

void ColorPopup::applyColor()
{
    const QColor color = QColor::fromHsvF(std::min(m_hsv.x, 0.9999F), m_hsv.y, m_hsv.z);
    NumberList rgb{color.redF(), color.greenF(), color.blueF()};
    for (double& component : rgb)
        component = std::round(component * m_intensity * 1000) / 1000;
    m_accessor.set(rgb);
    if (m_dragRegion != DragRegion::None)
        m_hexEdit->setText(color.name());
    m_refreshIntensity();
    update();
}

void ColorPopup::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    const auto fillGradient = [&](const QRect& area, const QPoint& gradientEnd, const QGradientStops& stops) {
        QLinearGradient gradient(area.topLeft(), gradientEnd);
        gradient.setStops(stops);
        painter.fillRect(area, gradient);
    };
    fillGradient(saturationValueRect, saturationValueRect.topRight(),
                 {{0, Qt::white}, {1, QColor::fromHsvF(m_hsv.x, 1, 1)}});
    fillGradient(saturationValueRect, saturationValueRect.bottomLeft(), {{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
    QGradientStops hues;
    for (int i = 0; i <= 6; ++i)
        hues.append({i / 6.0, QColor::fromHsv(i * 60 % 360, 255, 255)});
    fillGradient(hueRect, hueRect.topRight(), hues);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(saturationValueRect.topLeft() + QPointF(m_hsv.y * saturationValueRect.width(),
                                                                    (1 - m_hsv.z) * saturationValueRect.height()),
                            5, 5);
        painter.drawEllipse(hueRect.topLeft() + QPointF(m_hsv.x * hueRect.width(), hueRect.height() / 2.0), 5, 5);
    }
}

void ColorPopup::mousePressEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    m_dragRegion = saturationValueRect.contains(position) ? DragRegion::SaturationValue
                   : hueRect.contains(position)           ? DragRegion::Hue
                                                          : DragRegion::None;
    if (m_dragRegion == DragRegion::None)
        QFrame::mousePressEvent(event);
    else
        mouseMoveEvent(event);
}

void ColorPopup::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragRegion == DragRegion::None)
        return;
    const float xFraction =
        computeClampedFraction(event->position().x(), saturationValueRect.left(), saturationValueRect.right());
    if (m_dragRegion == DragRegion::Hue)
        m_hsv.x = xFraction;
    else
        m_hsv = {m_hsv.x, xFraction,
                 1 - computeClampedFraction(event->position().y(), saturationValueRect.top(),
                                            saturationValueRect.bottom())};
    applyColor();
}

void ColorPopup::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragRegion = DragRegion::None;
}

void ColorPopup::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_accessor.get() != m_originalValue)
        m_accessor.set(m_originalValue);
    QFrame::keyPressEvent(event);
}

void ColorPopup::hideEvent(QHideEvent* /*event*/)
{
    m_undoGroup.reset();
}

} // namespace lampwork
