#include "editors/export/FrameExportDialog.h"

#include "core/base/Limits.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace lampwork {

FrameExportDialog::FrameExportDialog(const QString& title, std::vector<ExportFormat> formats,
                                     const QString& settingsKey, glm::ivec2 viewportSize, QWidget* parent)
    : QDialog(parent), m_formats(std::move(formats)), m_form(new QFormLayout), m_formatComboBox(new QComboBox),
      m_statusLabel(new QLabel), m_buttonBox(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    auto* columnLayout = new QVBoxLayout(this);
    columnLayout->setSizeConstraint(QLayout::SetFixedSize);
    columnLayout->addStrut(fontMetrics().averageCharWidth() * 56);
    columnLayout->addLayout(m_form);
    columnLayout->addWidget(m_statusLabel);
    columnLayout->addWidget(m_buttonBox);
    m_statusLabel->setWordWrap(true);
    m_statusLabel->hide();

    for (const ExportFormat format : m_formats)
        m_formatComboBox->addItem(getEnumTitle(format), getEnumKey(format));
    m_formatComboBox->setCurrentIndex(std::max(0, m_formatComboBox->findData(QSettings().value(settingsKey))));
    m_form->addRow(tr("&Format"), m_formatComboBox);
    addSizeRows(viewportSize);

    m_buttonBox->button(QDialogButtonBox::Ok)->setText(tr("&Export…"));
    connect(m_formatComboBox, &QComboBox::currentIndexChanged, this, &FrameExportDialog::formatOrSizeChanged);
    connect(m_buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this, settingsKey] { QSettings().setValue(settingsKey, getEnumKey(getFormat())); });
}

void FrameExportDialog::addSizeRows(glm::ivec2 viewportSize)
{
    auto* presetComboBox = new QComboBox;
    presetComboBox->addItem(tr("Viewport"), QSize(viewportSize.x, viewportSize.y));
    for (const QSize preset :
         {QSize(512, 512), QSize(800, 600), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)})
        presetComboBox->addItem(QString("%1 × %2").arg(preset.width()).arg(preset.height()), preset);
    presetComboBox->addItem(tr("Custom"));
    m_form->addRow(tr("&Size"), presetComboBox);

    const auto addSpinBox = [&](const QString& label, int value) {
        auto* spinBox = new QSpinBox;
        spinBox->setRange(1, limits::maxImageSize);
        spinBox->setValue(value);
        m_form->addRow(label, spinBox);
        connect(spinBox, &QSpinBox::valueChanged, this, [this, presetComboBox] {
            const int index = presetComboBox->findData(QSize(getImageSize().x, getImageSize().y));
            presetComboBox->setCurrentIndex(index < 0 ? presetComboBox->count() - 1 : index);
            emit formatOrSizeChanged();
        });
        return spinBox;
    };
    m_widthSpinBox = addSpinBox(tr("&Width in pixels"), viewportSize.x);
    m_heightSpinBox = addSpinBox(tr("&Height in pixels"), viewportSize.y);
    connect(presetComboBox, &QComboBox::activated, this, [this, presetComboBox](int index) {
        const QSize preset = presetComboBox->itemData(index).toSize();
        if (!preset.isValid())
            return;
        m_widthSpinBox->setValue(preset.width());
        m_heightSpinBox->setValue(preset.height());
        presetComboBox->setCurrentIndex(index); // The viewport can have the size of another item.
    });
}

ExportFormat FrameExportDialog::getFormat() const
{
    return m_formats[m_formatComboBox->currentIndex()];
}

glm::ivec2 FrameExportDialog::getImageSize() const
{
    return {m_widthSpinBox->value(), m_heightSpinBox->value()};
}

void FrameExportDialog::addResultButton(const QString& text, int resultCode)
{
    connect(m_buttonBox->addButton(text, QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this, resultCode] { done(resultCode); });
}

void FrameExportDialog::setStatus(const QString& text, bool canExport)
{
    m_statusLabel->setText(text);
    m_statusLabel->show();
    m_buttonBox->button(QDialogButtonBox::Ok)->setEnabled(canExport);
}

} // namespace lampwork
