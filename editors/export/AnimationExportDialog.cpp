#include "editors/export/AnimationExportDialog.h"

#include "core/engine/export/VideoWriter.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace lampwork {
namespace {

constexpr double maxExportSeconds = 1'000'000;
constexpr int maxExportFrameCount = 99'999; ///< A numbered file has five digits.

/// Returns `message`, which is in the style of a diagnostic, as a sentence.
QString formatAsSentence(const QString& message)
{
    return message.first(1).toUpper() + message.sliced(1) + '.';
}

} // namespace

AnimationExportDialog::AnimationExportDialog(const Project& project, const FramePlan& plan, glm::ivec2 viewportSize,
                                             QWidget* parent)
    : FrameExportDialog(tr("Export Animation"),
                        {ExportFormat::Mp4, ExportFormat::WebM, ExportFormat::Gif, ExportFormat::Png,
                         ExportFormat::Jpeg, ExportFormat::Exr},
                        "export/animationFormat", viewportSize, parent),
      m_clip(findLongestClip(project, plan)), m_currentSeconds(project.view.timeSeconds),
      m_contentComboBox(new QComboBox), m_playClipCheckBox(new QCheckBox(tr("&Play the clip while rotating")))
{
    m_frameRateSpinBox = addNumberRow(tr("Frames pe&r second"), 1, getMaxFrameRate(ExportFormat::Mp4), 30);
    if (m_clip)
        m_contentComboBox->addItem(tr("Whole clip: %1").arg(m_clip->name), int(Content::WholeClip));
    m_contentComboBox->addItem(tr("Time range"), int(Content::TimeRange));
    m_contentComboBox->addItem(tr("Turntable"), int(Content::Turntable));
    if (!m_clip && !plan.isAnimated)
        m_contentComboBox->setCurrentIndex(m_contentComboBox->findData(int(Content::Turntable)));
    form().addRow(tr("C&ontent"), m_contentComboBox);
    m_startSpinBox = addNumberRow(tr("S&tart in seconds"), -maxExportSeconds, maxExportSeconds, 0);
    m_endSpinBox = addNumberRow(tr("E&nd in seconds"), -maxExportSeconds, maxExportSeconds, 5);
    m_revolutionSpinBox = addNumberRow(tr("Seconds per re&volution"), 0.1, maxExportSeconds, 4);
    m_playClipCheckBox->setChecked(true);
    form().addRow(QString(), m_playClipCheckBox);

    connect(this, &FrameExportDialog::formatOrSizeChanged, this, &AnimationExportDialog::updateControls);
    connect(m_contentComboBox, &QComboBox::currentIndexChanged, this, &AnimationExportDialog::updateControls);
    updateControls();
}

std::optional<AnimationExportDialog::ClipInfo> AnimationExportDialog::findLongestClip(const Project& project,
                                                                                      const FramePlan& plan)
{
    std::optional<ClipInfo> longestClip;
    for (const PlannedDraw& draw : plan.draws) {
        const std::optional<int> drawIndex = project.preset.findDrawIndex(draw.id);
        if (!drawIndex || !draw.mesh || !draw.call || !plan.isAnimated)
            continue;
        const Pose& pose = project.preset.getModel(*drawIndex).pose;
        if (const AnimationClip* clip = findActiveClip(draw.mesh->mesh().skeleton, pose);
            clip && clip->durationSeconds > (longestClip ? longestClip->durationSeconds : 0))
            longestClip = {clip->name, clip->durationSeconds, pose.isLooping};
    }
    return longestClip;
}

QDoubleSpinBox* AnimationExportDialog::addNumberRow(const QString& label, double minValue, double maxValue,
                                                    double value)
{
    auto* spinBox = new QDoubleSpinBox;
    spinBox->setRange(minValue, maxValue);
    spinBox->setValue(value);
    form().addRow(label, spinBox);
    connect(spinBox, &QDoubleSpinBox::valueChanged, this, &AnimationExportDialog::updateControls);
    return spinBox;
}

AnimationExportDialog::Content AnimationExportDialog::getContent() const
{
    return Content(m_contentComboBox->currentData().toInt());
}

double AnimationExportDialog::getStartSeconds() const
{
    if (getContent() == Content::Turntable)
        return m_currentSeconds;
    return getContent() == Content::TimeRange ? m_startSpinBox->value() : 0;
}

ExportOptions AnimationExportDialog::getExportOptions() const
{
    ExportOptions options{.framesPerSecond = m_frameRateSpinBox->value()};
    const auto countFrames = [&](double seconds) {
        return int(std::clamp(std::round(seconds * options.framesPerSecond), 1.0, maxExportFrameCount + 1.0));
    };
    switch (getContent()) {
    case Content::WholeClip: {
        // A looping clip omits its end, which equals its start. Any other clip ends on its last pose.
        const int intervalCount = countFrames(m_clip->durationSeconds);
        options.frameCount = intervalCount + (m_clip->isLooping ? 0 : 1);
        options.timeSpanSeconds = m_clip->durationSeconds * options.frameCount / intervalCount;
        break;
    }
    case Content::TimeRange:
        options.frameCount = countFrames(m_endSpinBox->value() - m_startSpinBox->value());
        break;
    case Content::Turntable:
        options.isTurntable = true;
        options.frameCount = countFrames(m_revolutionSpinBox->value());
        // An integer number of cycles, so that the clip loops with the rotation.
        if (m_clip && m_clip->isLooping && m_playClipCheckBox->isChecked())
            options.timeSpanSeconds =
                m_clip->durationSeconds *
                std::max(1.0, std::round(m_revolutionSpinBox->value() / m_clip->durationSeconds));
        break;
    }
    return options;
}

void AnimationExportDialog::updateControls()
{
    const Content content = getContent();
    form().setRowVisible(m_startSpinBox, content == Content::TimeRange);
    form().setRowVisible(m_endSpinBox, content == Content::TimeRange);
    form().setRowVisible(m_revolutionSpinBox, content == Content::Turntable);
    form().setRowVisible(m_playClipCheckBox, content == Content::Turntable && m_clip && m_clip->isLooping);
    if (const double maxFrameRate = getMaxFrameRate(getFormat()); maxFrameRate != m_frameRateSpinBox->maximum())
        m_frameRateSpinBox->setMaximum(maxFrameRate); // It also reformats the text, which would disturb typing.

    const ExportOptions options = getExportOptions();
    if (const Result<QString> ffmpeg = findFfmpeg(); !ffmpeg && isVideoFormat(getFormat())) {
        setStatus(formatAsSentence(ffmpeg.error().message), false);
    } else if (content == Content::TimeRange && m_endSpinBox->value() <= m_startSpinBox->value()) {
        setStatus(tr("The end must be after the start."), false);
    } else if (options.frameCount > maxExportFrameCount) {
        setStatus(tr("The animation has more than %L1 frames.").arg(maxExportFrameCount), false);
    } else {
        QStringList sentences{(isVideoFormat(getFormat()) ? tr("Frames: %1. Duration: %2 s.")
                                                          : tr("Numbered files: %1. Duration: %2 s."))
                                  .arg(options.frameCount)
                                  .arg(options.frameCount / options.framesPerSecond, 0, 'f', 2)};
        for (const QString& message : listFormatAdjustments(getFormat(), getImageSize(), options.framesPerSecond))
            sentences << formatAsSentence(message);
        setStatus(sentences.join('\n'), true);
    }
}

} // namespace lampwork
