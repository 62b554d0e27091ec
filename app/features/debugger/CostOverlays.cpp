#include "app/features/debugger/FrameDiagnostics.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/debugger/cost/DrawTimes.h"
#include "core/debugger/cost/HeatMap.h"
#include "core/debugger/visualization/VariableVisualizer.h"
#include "core/session/debugger/FrameAnalyzer.h"
#include "editors/probe/OverlayPainting.h"

namespace lampwork {
namespace {

/// Replaces the image with the latest heat map, and computes another whenever a newer frame exists.
class HeatMapOverlay : public QObject, public ViewportTool {
public:
    HeatMapOverlay(MainWindow& mainWindow, FrameAnalyzer& analyzer)
        : QObject(&analyzer), m_mainWindow(mainWindow), m_analyzer(analyzer)
    {
        mainWindow.viewport().addTool(*this);
        m_action = mainWindow.addToggle(MenuSection::Inspect, Tr::tr("&Heat Map of Loop Iterations"),
                                        Qt::SHIFT | Qt::Key_F4, [this](bool) {
                                            m_analyzer.cancel(this);
                                            showResult({}, {});
                                            requestHeatMap();
                                        });
        connect(&mainWindow.preview(), &LivePreview::frameUpdated, this, &HeatMapOverlay::requestHeatMap);
        connect(&mainWindow.document(), &Document::textEdited, this, [this] { m_analyzer.cancel(this); });
    }

    void processImage(QImage& image) override
    {
        if (m_image.isNull())
            return;
        if (m_mainWindow.preview().displayedTarget().isEmpty()) {
            image = m_image;
            return;
        }
        // A render target is displayed with its own aspect ratio.
        QRect area({}, m_image.size().scaled(image.size(), Qt::KeepAspectRatio));
        area.moveCenter(image.rect().center());
        QPainter(&image).drawImage(area, m_image);
    }

    bool hasOverlay(const ViewGeometry& /*view*/) const override { return m_legend.has_value(); }

    void paint(QPainter& painter, const ViewGeometry& view) override
    {
        if (m_legend)
            paintLegend(painter, *view.overlayLayout, Tr::tr("Loop iterations"), *m_legend,
                        Tr::tr("%1 to exit").arg(m_action->shortcut().toString(QKeySequence::NativeText)));
    }

private:
    void requestHeatMap()
    {
        m_isOutdated = m_analyzer.isBusy(this);
        if (m_isOutdated || !m_action->isChecked())
            return;
        m_analyzer.submit(this,
                          [this, targetName = m_mainWindow.preview().displayedTarget()](
                              Engine& engine, const RenderJob& job, const FramePlan& plan,
                              const WaitOptions& waitOptions) -> TaskCompletion {
                              debugger::DebugSession session(engine, job, plan, waitOptions);
                              const Result<debugger::HeatMap> heatMap = computeHeatMap(session, targetName);
                              debugger::VisualizationLegend legend{heatMap ? QString() : heatMap.error().message,
                                                                   1};
                              if (heatMap)
                                  legend.maxValue = legend.rangeMax = double(heatMap->maxCount);
                              return [this, legend, image = heatMap ? heatMap->createImage() : QImage()] {
                                  showResult(image, legend);
                                  if (m_isOutdated)
                                      requestHeatMap();
                              };
                          });
    }

    void showResult(const QImage& image, const std::optional<debugger::VisualizationLegend>& legend)
    {
        m_image = image;
        m_legend = legend;
        m_mainWindow.viewport().refresh();
    }

    MainWindow& m_mainWindow;
    FrameAnalyzer& m_analyzer;
    QAction* m_action = nullptr;
    QImage m_image;
    std::optional<debugger::VisualizationLegend> m_legend;
    bool m_isOutdated = false; ///< A frame has arrived since the running analysis was submitted.
};

class DrawTimeOverlay : public QObject, public ViewportTool {
public:
    DrawTimeOverlay(MainWindow& mainWindow, FrameAnalyzer& analyzer)
        : QObject(&analyzer), m_mainWindow(mainWindow), m_analyzer(analyzer)
    {
        mainWindow.viewport().addTool(*this);
        m_action =
            mainWindow.addToggle(MenuSection::Inspect, Tr::tr("Draw Call &Times"), {}, [this](bool isChecked) {
                m_analyzer.cancel(this);
                showText(isChecked ? Tr::tr("Measuring…") : QString());
                requestTimes();
            });
        connect(&analyzer, &FrameAnalyzer::frameSettled, this, &DrawTimeOverlay::requestTimes);
        connect(&mainWindow.document(), &Document::textEdited, this, [this] { m_analyzer.cancel(this); });
    }

    bool hasOverlay(const ViewGeometry& /*view*/) const override { return !m_text.isEmpty(); }

    void paint(QPainter& painter, const ViewGeometry& view) override
    {
        paintBanner(painter, *view.overlayLayout, Qt::AlignBottom | Qt::AlignRight, m_text);
    }

private:
    void requestTimes()
    {
        if (!m_action->isChecked())
            return;
        const auto measure = [this](Engine& engine, const RenderJob& job, const FramePlan& plan,
                                    const WaitOptions& waitOptions) {
            const auto times = debugger::measureDrawTimes(engine, job, plan, waitOptions);
            return [this, text = times ? formatDrawTimes(*times).join('\n') : times.error().message] {
                showText(text);
            };
        };
        m_analyzer.submit(this, measure, [this] { showText({}); });
    }

    void showText(const QString& text)
    {
        m_text = text;
        m_mainWindow.viewport().refresh();
    }

    MainWindow& m_mainWindow;
    FrameAnalyzer& m_analyzer;
    QAction* m_action = nullptr;
    QString m_text;
};

} // namespace

void addCostOverlays(MainWindow& mainWindow, FrameAnalyzer& analyzer)
{
    new HeatMapOverlay(mainWindow, analyzer);
    new DrawTimeOverlay(mainWindow, analyzer);
}

} // namespace lampwork
