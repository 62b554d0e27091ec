#include "editors/viewer/TextureViewer.h"

#include "editors/inspector/controls/DirectSlider.h"
#include "editors/viewer/TextureCanvas.h"
#include "editors/viewer/ValueRangePanel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace lampwork {
namespace {

constexpr QLatin1StringView channelLetters("RGBA");

QString formatTexel(const debugger::SelectedTexel& texel, PixelFormat format)
{
    QString text = QString("(%1, %2)").arg(texel.position.x).arg(texel.position.y);
    for (int channel = 0; channel < getPixelFormatInfo(format).channelCount; ++channel)
        text += QString("   %1 %2")
                    .arg(channelLetters[channel])
                    .arg(debugger::formatTexelValue(texel.value[channel], format));
    return text;
}

} // namespace

TextureViewer::TextureViewer(Document& document, TextureViewModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_canvas(new TextureCanvas(model)), m_textureBox(new QComboBox),
      m_texelLabel(new QLabel), m_formatLabel(new QLabel)
{
    m_textureBox->setAccessibleName(tr("Texture"));
    m_textureBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_textureBox->setMinimumContentsLength(8);
    m_textureBox->setMaxVisibleItems(24);
    connect(m_textureBox, &QComboBox::activated, this,
            [this](int index) { m_model.selectTexture(m_model.textures().at(index).id); });
    m_texelLabel->setAccessibleName(tr("Texel"));
    m_texelLabel->setTextFormat(Qt::PlainText);
    m_texelLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_texelLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_formatLabel->setAccessibleName(tr("Texture size and format"));
    m_formatLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* toolBar = new QHBoxLayout;
    toolBar->addWidget(m_textureBox, 2);
    addChannelButtons(*toolBar);
    addMipLevelControl(*toolBar);
    addLayerControls(*toolBar);
    addZoomButton(*toolBar);

    QWidget* rangePanel = createValueRangePanel(document, model);
    rangePanel->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    auto* sideLayout = new QVBoxLayout;
    sideLayout->addWidget(m_formatLabel);
    sideLayout->addWidget(rangePanel, 1);
    auto* body = new QHBoxLayout;
    body->addWidget(m_canvas, 1);
    body->addLayout(sideLayout);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(toolBar);
    layout->addLayout(body, 1);
    layout->addWidget(m_texelLabel);
    connect(&model, &TextureViewModel::changed, this, &TextureViewer::updateTextureList);
    connect(&model, &TextureViewModel::changed, this, &TextureViewer::updateLabels);
    emit model.changed();
}

void TextureViewer::addChannelButtons(QBoxLayout& toolBar)
{
    for (int channel = 0; channel < channelLetters.size(); ++channel) {
        auto* button = new QToolButton;
        button->setText(channelLetters.sliced(channel, 1));
        button->setAccessibleName(tr("Channel %1").arg(button->text()));
        button->setToolTip(tr("Show or hide this channel. With Shift, show it alone."));
        button->setCheckable(true);
        toolBar.addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, channel](bool isChecked) {
            debugger::TexelDisplayOptions options = m_model.getDisplayOptions();
            const bool isAlone = QApplication::keyboardModifiers() & Qt::ShiftModifier;
            if (isAlone)
                options.channels.reset();
            options.channels[channel] = isChecked || isAlone;
            m_model.setDisplayOptions(options);
        });
        connect(&m_model, &TextureViewModel::changed, button, [this, button, channel] {
            const debugger::TextureInfo* texture = m_model.findSelectedTexture();
            button->setEnabled(texture && channel < getPixelFormatInfo(texture->format).channelCount);
            button->setChecked(texture && m_model.getDisplayOptions().channels[channel]);
        });
    }
}

void TextureViewer::addMipLevelControl(QBoxLayout& toolBar)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(tr("Mip level"));
    box->setPrefix(tr("Mip") + ' ');
    toolBar.addWidget(box);
    connect(box, &QSpinBox::valueChanged, &m_model, &TextureViewModel::setMipLevel);
    connect(&m_model, &TextureViewModel::changed, box, [this, box] {
        const debugger::TextureInfo* texture = m_model.findSelectedTexture();
        const int levelCount = texture ? texture->mipLevelCount : 1;
        const QSignalBlocker blocker(box);
        if (box->maximum() != levelCount - 1 || box->value() != m_model.getMipLevel()) {
            box->setMaximum(levelCount - 1);
            box->setValue(m_model.getMipLevel());
        }
        box->setEnabled(levelCount > 1);
    });
}

void TextureViewer::addLayerControls(QBoxLayout& toolBar)
{
    auto* faceBox = new QComboBox;
    faceBox->setAccessibleName(tr("Cube map face"));
    for (int face = 0; face < cubeFaceCount; ++face)
        faceBox->addItem(tr("Face %1").arg(getCubeFaceName(face)));
    auto* layerBox = new QSpinBox;
    layerBox->setAccessibleName(tr("Layer"));
    layerBox->setPrefix(tr("Layer") + ' ');
    auto* slider = new DirectSlider;
    slider->setAccessibleName(tr("Layer slider"));
    toolBar.addWidget(faceBox);
    toolBar.addWidget(layerBox);
    toolBar.addWidget(slider, 1);
    connect(faceBox, &QComboBox::activated, &m_model, &TextureViewModel::setLayer);
    connect(layerBox, &QSpinBox::valueChanged, &m_model, &TextureViewModel::setLayer);
    connect(slider, &QSlider::valueChanged, &m_model, &TextureViewModel::setLayer);
    connect(&m_model, &TextureViewModel::changed, this, [this, faceBox, layerBox, slider] {
        const debugger::TextureInfo* texture = m_model.findSelectedTexture();
        const TextureKind kind = texture ? texture->kind : TextureKind::Texture2D;
        faceBox->setVisible(kind == TextureKind::CubeMap);
        faceBox->setCurrentIndex(m_model.getLayer());
        const auto updateControl = [&](auto* control) {
            const QSignalBlocker blocker(control);
            const int lastLayer = std::max(m_model.getLevelSize().z - 1, 0);
            if (control->maximum() != lastLayer || control->value() != m_model.getLayer()) {
                control->setMaximum(lastLayer);
                control->setValue(m_model.getLayer());
            }
            control->setVisible(kind == TextureKind::Texture3D || kind == TextureKind::Texture2DArray);
        };
        updateControl(layerBox);
        updateControl(slider);
    });
}

void TextureViewer::addZoomButton(QBoxLayout& toolBar)
{
    auto* button = new QToolButton;
    button->setAccessibleName(tr("Zoom"));
    button->setToolTip(tr("Switch between the whole texture and one pixel per texel"));
    button->setFixedWidth(fontMetrics().horizontalAdvance("000000%"));
    toolBar.addWidget(button);
    connect(button, &QToolButton::clicked, this, [this] {
        if (m_canvas->isFitted())
            m_canvas->setZoom(1, QRectF(m_canvas->rect()).center());
        else
            m_canvas->fitToWidget();
    });
    connect(&m_model, &TextureViewModel::changed, button, [this, button] {
        button->setEnabled(m_model.findSelectedTexture());
        button->setText(button->isEnabled() ? QString("%1%").arg(std::lround(100 * m_canvas->getZoom()))
                                            : QString());
    });
}

void TextureViewer::updateTextureList()
{
    const auto titles =
        m_model.textures() | std::views::transform(&debugger::TextureInfo::title) | std::ranges::to<QStringList>();
    if (std::exchange(m_textureTitles, titles) != titles) {
        m_textureBox->clear();
        m_textureBox->addItems(titles);
    }
    const debugger::TextureInfo* texture = m_model.findSelectedTexture();
    m_textureBox->setEnabled(texture);
    if (const int index = texture ? int(texture - m_model.textures().data()) : -1;
        index != m_textureBox->currentIndex())
        m_textureBox->setCurrentIndex(index);
}

void TextureViewer::updateLabels()
{
    const debugger::TextureInfo* texture = m_model.findSelectedTexture();
    const std::optional<debugger::TextureView>& view = m_model.view();
    m_formatLabel->setText(texture ? formatTextureSize(texture->kind, m_model.getLevelSize()) + "  " +
                                         getEnumKey(texture->format)
                                   : QString());
    const bool showsTexel = m_model.statusMessage().isEmpty() && texture && view && view->texel;
    m_texelLabel->setForegroundRole(showsTexel ? QPalette::WindowText : QPalette::PlaceholderText);
    m_texelLabel->setText(showsTexel ? formatTexel(*view->texel, texture->format)
                          : texture && m_model.statusMessage().isEmpty() ? tr("Point at a texel to read it.")
                                                                         : m_model.statusMessage());
}

} // namespace lampwork
