#pragma once

#include "core/engine/RenderJob.h"
#include "core/engine/export/ExportOptions.h"
#include "editors/export/FrameExportDialog.h"

class QCheckBox;
class QDoubleSpinBox;

namespace lampwork {

/// Also asks for the frame rate and the content: the whole clip, a time range or a turntable.
class AnimationExportDialog : public FrameExportDialog {
    Q_OBJECT

public:
    /// `plan` is the viewport's latest frame of `project`.
    AnimationExportDialog(const Project& project, const FramePlan& plan, glm::ivec2 viewportSize, QWidget* parent);

    /// The result has no `path`.
    ExportOptions getExportOptions() const;
    /// The shader time of the first frame.
    double getStartSeconds() const;

private:
    enum class Content { WholeClip, TimeRange, Turntable };

    struct ClipInfo {
        QString name;
        double durationSeconds = 0;
        bool isLooping = false;
    };

    static std::optional<ClipInfo> findLongestClip(const Project& project, const FramePlan& plan);
    QDoubleSpinBox* addNumberRow(const QString& label, double minValue, double maxValue, double value);
    Content getContent() const;
    void updateControls();

    std::optional<ClipInfo> m_clip;
    double m_currentSeconds;
    QComboBox* m_contentComboBox;
    QDoubleSpinBox* m_frameRateSpinBox = nullptr;
    QDoubleSpinBox* m_startSpinBox = nullptr;
    QDoubleSpinBox* m_endSpinBox = nullptr;
    QDoubleSpinBox* m_revolutionSpinBox = nullptr;
    QCheckBox* m_playClipCheckBox;
};

} // namespace lampwork
