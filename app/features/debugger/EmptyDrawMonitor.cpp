#include "app/features/debugger/FrameDiagnostics.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/debugger/coverage/EmptyDraws.h"
#include "core/session/debugger/FrameAnalyzer.h"
#include "core/session/debugger/ProblemSet.h"

namespace lampwork {
namespace {

class EmptyDrawMonitor : public QObject {
public:
    EmptyDrawMonitor(MainWindow& mainWindow, FrameAnalyzer& analyzer, ProblemSet& problems)
        : QObject(&analyzer), m_mainWindow(mainWindow), m_analyzer(analyzer), m_problems(problems)
    {
        connect(&mainWindow.preview(), &LivePreview::frameUpdated, this, &EmptyDrawMonitor::updateEmptyDraws);
        connect(&analyzer, &FrameAnalyzer::frameSettled, this, &EmptyDrawMonitor::requestCauses);
        connect(&mainWindow.document(), &Document::textEdited, this, [this] { m_analyzer.cancel(this); });
        connect(&mainWindow.document(), &Document::projectReplaced, this, [this] {
            m_hasOfferedFraming = false;
            m_mainWindow.notificationBar().removeMessage(topic);
        });
    }

private:
    static constexpr auto topic = "outOfView";

    void updateEmptyDraws()
    {
        std::vector<DrawId> drawIds = debugger::findEmptyDraws(m_mainWindow.preview().frameResult());
        if (drawIds == m_drawIds)
            return;
        m_drawIds = std::move(drawIds);
        m_analyzer.cancel(this);
        m_analyzer.scheduleSettledSignal();
        m_problems.setWarnings(this, {});
        if (m_drawIds.empty())
            m_mainWindow.notificationBar().removeMessage(topic);
    }

    void requestCauses()
    {
        updateEmptyDraws();
        if (m_drawIds.empty())
            return;
        m_analyzer.submit(this, [this, drawIds = m_drawIds](Engine& engine, const RenderJob& job,
                                                            const FramePlan& plan, const WaitOptions& waitOptions) {
            debugger::DebugSession session(engine, job, plan, waitOptions);
            return [this, losses = explainEmptyDraws(session, drawIds)] { showCauses(losses); };
        });
    }

    void showCauses(std::span<const debugger::EmptyDraw> losses)
    {
        Diagnostics warnings;
        for (const debugger::EmptyDraw& loss : losses) {
            if (!loss.framingCamera)
                warnings.push_back(loss.warning);
            else if (!std::exchange(m_hasOfferedFraming, true))
                offerFraming(loss.drawId, *loss.framingCamera);
        }
        m_problems.setWarnings(this, std::move(warnings));
    }

    void offerFraming(DrawId drawId, const Camera& camera)
    {
        Document& document = m_mainWindow.document();
        const Preset& preset = document.preset();
        const std::optional<int> drawIndex = preset.findDrawIndex(drawId);
        m_mainWindow.notificationBar().showMessage(
            topic,
            drawIndex && preset.draws.size() > 1
                ? Tr::tr("The mesh of %1 is out of view.").arg(preset.getTitle(*drawIndex))
                : Tr::tr("The mesh is out of view."),
            {{Tr::tr("Frame It"),
              [&document, camera] { document.setView({camera, document.project().view.timeSeconds}); }},
             {Tr::tr("Close")}});
    }

    MainWindow& m_mainWindow;
    FrameAnalyzer& m_analyzer;
    ProblemSet& m_problems;
    std::vector<DrawId> m_drawIds; ///< The draw calls that cover no pixel in the latest frame.
    bool m_hasOfferedFraming = false;
};

} // namespace

void addEmptyDrawMonitor(MainWindow& mainWindow, FrameAnalyzer& analyzer, ProblemSet& problems)
{
    new EmptyDrawMonitor(mainWindow, analyzer, problems);
}

} // namespace lampwork
