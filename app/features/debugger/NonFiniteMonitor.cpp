#include "app/features/debugger/NonFiniteMonitor.h"

#include "app/features/debugger/VariableView.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/debugger/NonFinitePixels.h"
#include "editors/icons/Icons.h"

#include <QStatusBar>

namespace lampwork {
namespace {

/// Draws stripes for NaN and dots for infinity, so that they differ by more than color.
QImage createOverlayImage(const QImage& mask)
{
    QImage overlay(mask.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < mask.height(); ++y) {
        const uchar* maskRow = mask.constScanLine(y);
        auto* row = reinterpret_cast<QRgb*>(overlay.scanLine(y));
        for (int x = 0; x < mask.width(); ++x) {
            const QRgb nanColor = (x + y) % 8 < 5 ? 0xffff2bd6 : 0xff70105e;
            const QRgb infinityColor = x % 6 < 2 && y % 6 < 2 ? 0xff0a4a55 : 0xff2be8ff;
            row[x] = maskRow[x] == debugger::NonFinitePixelStats::Finite ? 0
                     : maskRow[x] == debugger::NonFinitePixelStats::Nan  ? nanColor
                                                                         : infinityColor;
        }
    }
    return overlay;
}

class NonFiniteMonitor : public QObject, public ViewportTool {
public:
    NonFiniteMonitor(MainWindow& mainWindow, const VariableView& variableView,
                     std::function<void(glm::ivec2)> probePixel)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_variableView(variableView),
          m_probePixel(std::move(probePixel))
    {
        mainWindow.viewport().addTool(*this);
        mainWindow.preview().setPlanModifier(this, debugger::enableNonFiniteDetection);
        m_overlayAction = mainWindow.addCommand(MenuSection::Inspect, Tr::tr("&Mark NaN and Infinity"), {},
                                                [&] { mainWindow.viewport().refresh(); });
        m_overlayAction->setCheckable(true);
        m_overlayAction->setChecked(true);
        m_probeAction = mainWindow.addCommand(MenuSection::Inspect, Tr::tr("Probe a &NaN or Infinity"), {},
                                              [this] { m_probePixel(m_examplePixel); });
        m_probeAction->setEnabled(false);
        // Counting renders a floating-point image, so it is debounced to keep it from running between keystrokes.
        m_debounceTimer.setSingleShot(true);
        m_debounceTimer.setInterval(200);
        connect(&m_debounceTimer, &QTimer::timeout, this, &NonFiniteMonitor::requestPixelStats);
        connect(&mainWindow.preview(), &LivePreview::frameUpdated, this, &NonFiniteMonitor::handlePreviewUpdate);
    }

    void processImage(QImage& image) override
    {
        if (m_overlayAction->isChecked() && !m_variableView.isActive() && m_overlayImageKey == image.cacheKey() &&
            !m_overlay.isNull())
            QPainter(&image).drawImage(0, 0, m_overlay);
    }

private:
    void handlePreviewUpdate()
    {
        const LivePreview& preview = m_mainWindow.preview();
        const FrameResult& frameResult = preview.frameResult();
        m_debounceTimer.stop();
        if (preview.isFinalFrame() && frameResult.isRenderable && preview.displayedTarget().isEmpty() &&
            debugger::mayHaveNonFinite(frameResult))
            m_debounceTimer.start();
        else if (preview.isFinalFrame() || (preview.isPlaying() && frameResult.isAnimated))
            showPixelStats({}, 0);
    }

    void requestPixelStats()
    {
        LivePreview& preview = m_mainWindow.preview();
        if (!preview.isFinalFrame())
            return;
        RenderJob job = preview.createJob();
        job.sampleCount = 1;
        // The float image is large and never reused. A temporary owner lets releaseSurfaces() free it.
        job.cacheOwner = CacheOwner().getRef();
        m_taskSlot.submit([this, job, imageKey = preview.frameResult().image.cacheKey()](
                              Engine& engine, const WaitOptions& waitOptions) -> std::function<void()> {
            const FramePlan plan = engine.planFrame(job, waitOptions);
            if (!plan.isRenderable)
                return nullptr;
            debugger::DebugSession session(engine, job, plan, waitOptions);
            const Result<debugger::NonFinitePixelStats> statsResult = countNonFinitePixels(session);
            engine.releaseSurfaces(waitOptions);
            if (!statsResult)
                return nullptr;
            return [this, imageKey, stats = *statsResult] {
                if (imageKey == m_mainWindow.preview().frameResult().image.cacheKey())
                    showPixelStats(stats, imageKey);
            };
        });
    }

    void showPixelStats(const debugger::NonFinitePixelStats& stats, qint64 imageKey)
    {
        const bool hasNonFinitePixels = stats.getTotalCount() > 0;
        m_overlay = hasNonFinitePixels ? createOverlayImage(stats.mask) : QImage();
        m_overlayImageKey = imageKey;
        m_examplePixel = stats.examplePixel;
        m_probeAction->setEnabled(hasNonFinitePixels);
        if (hasNonFinitePixels && !m_statusButton) {
            m_statusButton = new QToolButton;
            m_statusButton->setAutoRaise(true);
            m_statusButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            m_statusButton->setIcon(getIcon("warning"));
            m_statusButton->setIconSize({12, 12});
            // Otherwise the status bar would grow and resize the viewport.
            m_statusButton->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
            m_statusButton->setToolTip(
                Tr::tr("Probe a non-finite pixel and go to the line that produced the value"));
            connect(m_statusButton, &QToolButton::clicked, m_probeAction, &QAction::trigger);
            m_mainWindow.statusBar()->insertPermanentWidget(1, m_statusButton);
        }
        if (m_statusButton) {
            m_statusButton->setText(stats.formatSummary());
            m_statusButton->setVisible(hasNonFinitePixels);
        }
        if (hasNonFinitePixels)
            m_mainWindow.viewport().refresh();
    }

    MainWindow& m_mainWindow;
    const VariableView& m_variableView;
    std::function<void(glm::ivec2)> m_probePixel;
    QAction* m_overlayAction = nullptr;
    QAction* m_probeAction = nullptr;
    QToolButton* m_statusButton = nullptr;
    QTimer m_debounceTimer;
    EngineTaskSlot m_taskSlot{m_mainWindow.preview().scheduler(), {TaskPriority::Low}};
    QImage m_overlay;
    qint64 m_overlayImageKey = 0; ///< QImage::cacheKey() of the image that `m_overlay` belongs to.
    glm::ivec2 m_examplePixel{0};
};

} // namespace

void addNonFiniteMonitor(MainWindow& mainWindow, const VariableView& variableView,
                         std::function<void(glm::ivec2 pixel)> probePixel)
{
    new NonFiniteMonitor(mainWindow, variableView, std::move(probePixel));
}

} // namespace lampwork
