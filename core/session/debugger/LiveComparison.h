#pragma once

#include "core/assets/image/ImageComparison.h"
#include "core/debugger/comparison/Comparison.h"
#include "core/session/LivePreview.h"

namespace lampwork {

/// Renders a second project, B, in sync with the live project, A. It is idle while there is no target.
class LiveComparison : public QObject {
    Q_OBJECT

public:
    enum class Layout { Wipe, SideBySide, Difference };

    struct ComparisonTarget {
        QString title;
        Project project;
        debugger::SharedState sharedState = debugger::SharedState::ViewOnly;
    };

    explicit LiveComparison(LivePreview& preview, QObject* parent = nullptr);

    /// Returns null while no comparison is active.
    const ComparisonTarget* target() const { return m_target ? &*m_target : nullptr; }
    void setTarget(std::optional<ComparisonTarget> target);
    void setSharedState(debugger::SharedState sharedState);
    Layout layout() const { return m_layout; }
    void setLayout(Layout layout);
    /// The boundary between A and B, from 0 at the left edge to 1 at the right edge.
    double wipePosition() const { return m_wipePosition; }
    void setWipePosition(double wipePosition);

    /// The error that prevented rendering B; otherwise empty.
    const QString& errorMessage() const { return m_errorMessage; }
    /// Returns the difference of the latest matching pair of images, or null if there is no such pair.
    const ImageDifference* getDifference();
    /// Composites B's image into `image`, which is A's, according to layout(). Does nothing while B has no image.
    void compositeImage(QImage& image);

signals:
    /// The target, its shared state, the layout or the wipe position has changed.
    void settingsChanged();
    void imagesChanged();

private:
    struct CachedFrame {
        RenderJob job;
        QImage image;
    };

    void syncWithPreview();
    void setImages(const QImage& imageA, const QImage& imageB);

    LivePreview& m_preview;
    std::optional<ComparisonTarget> m_target;
    Layout m_layout = Layout::Wipe;
    double m_wipePosition = 0.5;
    int m_targetGeneration = 0;              ///< Incremented by setTarget().
    std::map<int, CachedFrame> m_frameCache; ///< By sample count, which differs for preview and final frames.
    CacheOwner m_cacheOwner;
    EngineTaskSlot m_taskSlot{m_preview.scheduler(), {TaskPriority::High}};
    QImage m_imageA;
    QImage m_imageB;
    std::optional<ImageDifference> m_difference;
    QString m_errorMessage;
};

} // namespace lampwork
