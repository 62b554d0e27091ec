#include "app/features/debugger/FrameDiagnostics.h"

#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/debugger/undefined/UndefinedBehavior.h"
#include "core/session/debugger/FrameAnalyzer.h"
#include "core/session/debugger/ProblemSet.h"

namespace lampwork {
namespace {

class UndefinedBehaviorCommand : public QObject {
public:
    UndefinedBehaviorCommand(MainWindow& mainWindow, FrameAnalyzer& analyzer, ProblemSet& problems,
                             QDockWidget& problemsDock)
        : QObject(&analyzer), m_mainWindow(mainWindow), m_analyzer(analyzer), m_problems(problems),
          m_problemsDock(problemsDock)
    {
        mainWindow.addCommand(MenuSection::Inspect, Tr::tr("Find &Undefined Behavior"), Qt::CTRL | Qt::Key_F9,
                              [this] { startCheck(); });
        connect(&mainWindow.document(), &Document::textEdited, this, &UndefinedBehaviorCommand::stopCheck);
        connect(&mainWindow.document(), &Document::projectReplaced, this, &UndefinedBehaviorCommand::stopCheck);
    }

private:
    static constexpr auto topic = "undefinedBehavior";

    void startCheck()
    {
        m_problems.setWarnings(this, {});
        m_mainWindow.notificationBar().showMessage(topic, Tr::tr("Checking the frame for undefined behavior…"),
                                                   {{Tr::tr("Cancel"), [this] { m_analyzer.cancel(this); }}});
        const auto findWarnings = [this](Engine& engine, const RenderJob& job, const FramePlan& plan,
                                         const WaitOptions& waitOptions) {
            debugger::DebugSession session(engine, job, plan, waitOptions);
            return [this, warnings = diagnoseUndefinedBehavior(session)] { showWarnings(warnings); };
        };
        m_analyzer.submit(this, findWarnings, [this] {
            m_mainWindow.notificationBar().showMessage(
                topic, Tr::tr("Fix the errors before checking for undefined behavior."));
        });
    }

    void stopCheck()
    {
        m_analyzer.cancel(this);
        m_mainWindow.notificationBar().removeMessage(topic);
    }

    void showWarnings(const Diagnostics& warnings)
    {
        m_problems.setWarnings(this, warnings);
        if (warnings.empty()) {
            m_mainWindow.notificationBar().showMessage(topic,
                                                       Tr::tr("No undefined behavior was found in this frame."));
        } else {
            m_mainWindow.notificationBar().removeMessage(topic);
            m_mainWindow.showDock(m_problemsDock);
        }
    }

    MainWindow& m_mainWindow;
    FrameAnalyzer& m_analyzer;
    ProblemSet& m_problems;
    QDockWidget& m_problemsDock;
};

} // namespace

void addFrameDiagnostics(MainWindow& mainWindow, ProblemSet& problems, QDockWidget& problemsDock)
{
    auto* analyzer = new FrameAnalyzer(mainWindow.document(), mainWindow.preview(), &mainWindow);
    new UndefinedBehaviorCommand(mainWindow, *analyzer, problems, problemsDock);
    addEmptyDrawMonitor(mainWindow, *analyzer, problems);
    addCostOverlays(mainWindow, *analyzer);
}

} // namespace lampwork
