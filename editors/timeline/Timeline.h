#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace lampwork {

class Document;
class LivePreview;
struct AnimationClip;
struct Pose;
struct Skeleton;

/// Playback controls for the time and the clip. Visible only if the frame is animated or a mesh has clips.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, LivePreview& preview, QWidget* parent = nullptr);

    /// Restarts from time 0 if a non-looping clip has ended.
    void togglePlayback();

signals:
    void availabilityChanged(bool isAvailable);

private:
    /// Returns the selected draw call's index if its mesh has clips, otherwise that of the first one with clips.
    std::optional<int> findDrawWithClips() const;
    const Skeleton& getSkeleton(int drawIndex) const;
    const AnimationClip* findPlayingClip() const;
    bool isLooping() const;
    void modifyPose(const QString& undoText, const std::function<void(Pose&)>& modify);
    void createControls();
    void refresh();

    Document& m_document;
    LivePreview& m_preview;
    bool m_isAvailable = false;
    bool m_shouldResumeAfterScrub = false;
    double m_sliderDuration = 1; ///< In seconds.
    QStringList m_clipNames;
    QToolButton* m_rewindButton = nullptr;
    QToolButton* m_playButton = nullptr;
    QComboBox* m_clipComboBox = nullptr;
    QSlider* m_scrubber = nullptr;
    QLabel* m_timeLabel = nullptr;
    QToolButton* m_loopButton = nullptr;
};

} // namespace lampwork
