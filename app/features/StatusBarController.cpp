// The status bar, and the one-time notification that the driver lacks tessellation support.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"

#include <QProgressBar>
#include <QSettings>
#include <QStatusBar>

namespace lampwork {
namespace {

QString formatFrameStatistics(const FrameResult& frameResult, double buildMilliseconds)
{
    const QLocale locale;
    const auto formatMilliseconds = [&](double milliseconds) {
        return locale.toString(milliseconds, 'f', milliseconds < 10 ? 1 : 0);
    };
    return Tr::tr("Build %1 ms   ·   Frame %2 ms   ·   Primitives %3")
        .arg(formatMilliseconds(buildMilliseconds), formatMilliseconds(frameResult.renderMilliseconds),
             locale.toString(frameResult.getPrimitiveCount()));
}

/// Returns a short message that names the likely bottleneck of a slow frame.
QString describeBottleneck(const FrameResult& frameResult, const Document& document)
{
    constexpr quint64 primitiveCountThreshold = 200'000;
    if (frameResult.getPrimitiveCount() > primitiveCountThreshold)
        return Tr::tr("Slow: %1 primitives. Reduce the tessellation levels or the mesh detail.")
            .arg(QLocale().toString(frameResult.getPrimitiveCount()));
    return document.getSelectedDraw().isStageEnabled(Stage::TessEvaluation) && frameResult.getPrimitiveCount() == 0
               ? Tr::tr("Slow: tessellation shaders.")
               : Tr::tr("Slow: fragment shader. Preview frames use a lower resolution.");
}

class StatusBarController : public QObject {
public:
    explicit StatusBarController(MainWindow& mainWindow) : QObject(&mainWindow), m_mainWindow(mainWindow)
    {
        QStatusBar& statusBar = *mainWindow.statusBar();
        statusBar.setSizeGripEnabled(false);
        for (QLabel* label : {m_statisticsLabel, m_rendererLabel}) {
            label->setTextFormat(Qt::PlainText);
            label->setForegroundRole(QPalette::PlaceholderText);
            label->setContentsMargins(6, 0, 6, 0);
        }
        // Ignore the size hint; otherwise each frame's new text would trigger a layout of the whole window.
        m_statisticsLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_statisticsLabel->setAccessibleName(Tr::tr("Timings"));
        m_progressBar->setAccessibleName(Tr::tr("Progress"));
        m_progressBar->setFixedSize(160, 14);
        m_progressBar->setTextVisible(false);
        statusBar.addWidget(m_statisticsLabel, 1);
        statusBar.addPermanentWidget(m_progressBar);
        statusBar.addPermanentWidget(m_rendererLabel);
        m_progressBar->hide();

        // Label updates are deferred, so that painting them does not add to the keystroke-to-image latency.
        m_updateTimer.setSingleShot(true);
        m_updateTimer.setInterval(120);
        connect(&m_updateTimer, &QTimer::timeout, this, &StatusBarController::updateLabels);
        connect(&mainWindow.preview(), &LivePreview::frameUpdated, this, &StatusBarController::handleFrameResult);
        connect(&mainWindow.preview(), &LivePreview::progressChanged, this, &StatusBarController::showProgress);
    }

private:
    void handleFrameResult()
    {
        const FrameResult& frameResult = m_mainWindow.preview().frameResult();
        const PlannedDraw* draw = m_mainWindow.preview().findSelectedDraw();
        if (draw && frameResult.executedDrawCount > 0)
            m_statisticsText = formatFrameStatistics(frameResult, draw->latestBuild->buildMilliseconds) +
                               (frameResult.renderMilliseconds > 500
                                    ? "   ·   " + describeBottleneck(frameResult, m_mainWindow.document())
                                    : "");
        m_progressBar->hide();
        m_progressTimer.invalidate();
        if (!m_updateTimer.isActive())
            m_updateTimer.start();
    }

    void showProgress(float fraction)
    {
        if (!m_progressTimer.isValid())
            m_progressTimer.start();
        m_progressBar->setValue(int(fraction * 100));
        m_progressBar->setVisible(m_progressTimer.hasExpired(200));
        if (m_progressTimer.hasExpired(1000) &&
            m_mainWindow.document().getSelectedDraw().isStageEnabled(Stage::TessEvaluation))
            m_statisticsLabel->setText(
                Tr::tr("Slow: tessellation. Reduce the tessellation levels or the mesh detail."));
    }

    void updateLabels()
    {
        m_statisticsLabel->setText(m_statisticsText);
        const auto& driver = m_mainWindow.preview().frameResult().driver;
        if (!driver || !m_rendererLabel->text().isEmpty())
            return;
        m_rendererLabel->setText(driver->renderer);
        QSettings settings;
        if (driver->supportsTessellation || settings.value("toldNoTessellation") == driver->version)
            return;
        settings.setValue("toldNoTessellation", driver->version);
        m_mainWindow.notificationBar().showMessage(
            "driver", Tr::tr("This driver supports OpenGL %1 without tessellation. All lighting lessons work; "
                             "two tessellation lessons use CPU subdivision, and the others cannot run.")
                          .arg(driver->version));
    }

    MainWindow& m_mainWindow;
    QLabel* m_statisticsLabel = new QLabel;
    QLabel* m_rendererLabel = new QLabel;
    QProgressBar* m_progressBar = new QProgressBar;
    QTimer m_updateTimer;
    QElapsedTimer m_progressTimer;
    QString m_statisticsText;
};

} // namespace

void addStatusBar(MainWindow& mainWindow)
{
    new StatusBarController(mainWindow);
}

} // namespace lampwork
