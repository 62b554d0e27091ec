#include "editors/timeline/Timeline.h"

#include "core/session/LivePreview.h"
#include "editors/icons/Icons.h"
#include "editors/inspector/controls/DirectSlider.h"

namespace lampwork {
namespace {

constexpr int scrubberStepCount = 1000;

} // namespace

Timeline::Timeline(Document& document, LivePreview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview)
{
    setAccessibleName(tr("Timeline"));
    hide();
    connect(&preview, &LivePreview::frameUpdated, this, &Timeline::refresh);
    connect(&preview, &LivePreview::playingChanged, this, &Timeline::refresh);
}

std::optional<int> Timeline::findDrawWithClips() const
{
    if (!m_preview.findSelectedDraw())
        return std::nullopt;
    const std::vector<PlannedDraw>& draws = m_preview.frameResult().draws;
    const auto hasClips = [](const PlannedDraw& draw) {
        return draw.mesh && !draw.mesh->mesh().skeleton.clips.empty();
    };
    if (hasClips(draws[m_document.drawIndex()]))
        return m_document.drawIndex();
    const auto found = std::ranges::find_if(draws, hasClips);
    return found == draws.end() ? std::nullopt : std::optional(int(found - draws.begin()));
}

const Skeleton& Timeline::getSkeleton(int drawIndex) const
{
    return m_preview.frameResult().draws[drawIndex].mesh->mesh().skeleton;
}

const AnimationClip* Timeline::findPlayingClip() const
{
    const auto drawIndex = findDrawWithClips();
    return drawIndex ? findActiveClip(getSkeleton(*drawIndex), m_document.preset().getModel(*drawIndex).pose)
                     : nullptr;
}

bool Timeline::isLooping() const
{
    const auto drawIndex = findDrawWithClips();
    return drawIndex && m_document.preset().getModel(*drawIndex).pose.isLooping;
}

void Timeline::modifyPose(const QString& undoText, const std::function<void(Pose&)>& modify)
{
    if (const auto drawIndex = findDrawWithClips())
        m_document.changePreset(undoText, [&](Preset& preset) { modify(preset.getModel(*drawIndex).pose); });
}

void Timeline::togglePlayback()
{
    if (!m_preview.isPlaying() && findPlayingClip() && !isLooping() &&
        m_document.project().view.timeSeconds >= findPlayingClip()->durationSeconds)
        m_preview.seek(0);
    m_preview.setPlaying(!m_preview.isPlaying());
}

void Timeline::createControls()
{
    auto* rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins(4, 2, 4, 2);
    rowLayout->setSpacing(4);
    const auto addControl = [rowLayout]<class Control>(Control* control, const QString& name) {
        control->setAccessibleName(name);
        control->setToolTip(name);
        rowLayout->addWidget(control);
        return control;
    };
    m_rewindButton = addControl(new QToolButton, tr("Rewind"));
    m_playButton = addControl(new QToolButton, tr("Play or pause"));
    m_clipComboBox = addControl(new QComboBox, tr("Clip"));
    m_scrubber = addControl(new DirectSlider, tr("Time"));
    m_timeLabel = new QLabel;
    rowLayout->addWidget(m_timeLabel);
    m_loopButton = addControl(new QToolButton, tr("Loop"));

    for (QToolButton* button : {m_rewindButton, m_playButton})
        button->setAutoRaise(true);
    m_clipComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_clipComboBox->setMinimumContentsLength(6);
    m_scrubber->setMaximum(scrubberStepCount);
    m_scrubber->setSingleStep(scrubberStepCount / 100);
    m_scrubber->setPageStep(scrubberStepCount / 10);
    // A fixed size, so that updating the text does not trigger a window layout on every frame.
    m_timeLabel->setFixedSize(fontMetrics().horizontalAdvance("000.00 s"), fontMetrics().height());
    m_timeLabel->setAlignment(Qt::AlignRight);
    m_loopButton->setText(tr("Loop"));
    m_loopButton->setCheckable(true);
    m_rewindButton->setIcon(getIcon("rewind"));

    connect(m_rewindButton, &QToolButton::clicked, this, [this] { m_preview.seek(0); });
    connect(m_playButton, &QToolButton::clicked, this, &Timeline::togglePlayback);
    connect(m_clipComboBox, &QComboBox::activated, this, [this](int index) {
        modifyPose(tr("Select clip"), [&](Pose& pose) { pose.clipName = m_clipNames.value(index, ""); });
        m_preview.seek(0);
    });
    connect(m_loopButton, &QToolButton::clicked, this, [this](bool checked) {
        if (const AnimationClip* activeClip = findPlayingClip();
            activeClip && activeClip->durationSeconds > 0 && !checked)
            m_preview.seek(std::fmod(m_document.project().view.timeSeconds, activeClip->durationSeconds));
        modifyPose(tr("Toggle looping"), [checked](Pose& pose) { pose.isLooping = checked; });
    });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int position) {
        // Stop short of the end of a looping clip, which would wrap to its start.
        m_preview.seek(m_sliderDuration * std::min(position + 0.0, scrubberStepCount - (isLooping() ? 0.01 : 0)) /
                       scrubberStepCount);
    });
    connect(m_scrubber, &QSlider::sliderPressed, this, [this] {
        m_shouldResumeAfterScrub = m_preview.isPlaying();
        m_preview.setPlaying(false);
    });
    connect(m_scrubber, &QSlider::sliderReleased, this, [this] { m_preview.setPlaying(m_shouldResumeAfterScrub); });
}

void Timeline::refresh()
{
    const auto drawIndex = findDrawWithClips();
    if (const bool isAvailable = m_preview.frameResult().isAnimated || drawIndex;
        std::exchange(m_isAvailable, isAvailable) != isAvailable) {
        if (!m_playButton)
            createControls();
        setVisible(isAvailable);
        emit availabilityChanged(isAvailable);
    }
    if (!m_isAvailable)
        return;

    if (const QString iconName = m_preview.isPlaying() ? "pause" : "play"; m_playButton->icon().name() != iconName)
        m_playButton->setIcon(getIcon(iconName));
    QStringList names;
    if (drawIndex)
        names = getSkeleton(*drawIndex).clips | std::views::transform(&AnimationClip::name) |
                std::ranges::to<QStringList>();
    if (std::exchange(m_clipNames, names) != names) {
        m_clipComboBox->clear();
        m_clipComboBox->addItems(names + QStringList(tr("no clip")));
    }
    const AnimationClip* activeClip = findPlayingClip();
    m_clipComboBox->setCurrentIndex(int(activeClip ? names.indexOf(activeClip->name) : names.size()));
    m_clipComboBox->setVisible(drawIndex.has_value());
    m_loopButton->setVisible(drawIndex.has_value());
    m_loopButton->setChecked(isLooping());

    double seconds = m_document.project().view.timeSeconds;
    const bool hasDuration = activeClip && activeClip->durationSeconds > 0;
    if (hasDuration)
        seconds = isLooping() ? glm::mod(seconds, double(activeClip->durationSeconds))
                              : std::min<double>(seconds, activeClip->durationSeconds);
    m_timeLabel->setText(tr("%1 s").arg(seconds, 0, 'f', seconds < 1000 ? 2 : 0));
    if (m_scrubber->isSliderDown())
        return;
    // Without a clip the slider covers 10 s, and the range doubles whenever the time exceeds it.
    m_sliderDuration = hasDuration ? activeClip->durationSeconds
                                   : 10 * std::exp2(std::ceil(std::log2(std::max(seconds / 10, 1.0))));
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setValue(qRound(seconds / m_sliderDuration * scrubberStepCount));
    if (hasDuration && !isLooping() && seconds >= activeClip->durationSeconds)
        m_preview.setPlaying(false);
}

} // namespace lampwork
