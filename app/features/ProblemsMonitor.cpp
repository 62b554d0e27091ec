// Opens the problems dock only while there are problems, and counts them in the status bar.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/session/debugger/ProblemSet.h"
#include "editors/code/CodeArea.h"
#include "editors/icons/Icons.h"

#include <QDockWidget>
#include <QStatusBar>

namespace lampwork {
namespace {

class ProblemsMonitor : public QObject {
public:
    ProblemsMonitor(MainWindow& mainWindow, const ProblemSet& problems, QDockWidget& dock)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_problems(problems), m_dock(dock)
    {
        m_button->setAutoRaise(true);
        m_button->setFocusPolicy(Qt::NoFocus);
        m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_button->setIconSize({14, 14});
        m_button->setToolTip(Tr::tr("Show or hide the problems"));
        m_button->setAccessibleName(Tr::tr("Problem count"));
        // Otherwise the status bar would grow.
        m_button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        mainWindow.statusBar()->addPermanentWidget(m_button);
        connect(m_button, &QToolButton::clicked, this, &ProblemsMonitor::toggleDock);
        updateButton();

        m_buttonTimer.setSingleShot(true);
        m_buttonTimer.setInterval(120);
        connect(&m_buttonTimer, &QTimer::timeout, this, &ProblemsMonitor::updateButton);
        // Most keystrokes leave the source invalid, so the dock changes only after a pause in the typing.
        m_pauseTimer.setSingleShot(true);
        m_pauseTimer.setInterval(2000);
        connect(&m_pauseTimer, &QTimer::timeout, this, &ProblemsMonitor::updateDock);
        connect(&mainWindow.document(), &Document::textEdited, this, [this] { m_pauseTimer.start(); });
        connect(&problems, &ProblemSet::updated, this, &ProblemsMonitor::handleUpdate);
        connect(&mainWindow, &MainWindow::layoutRestored, this, [this] {
            m_hadProblems.reset();
            updateDock();
        });
        connect(&mainWindow, &MainWindow::presentingChanged, this, [this](bool isPresenting) {
            m_isPresenting = isPresenting;
            m_pauseTimer.start();
        });
    }

private:
    void handleUpdate()
    {
        const Diagnostics& diagnostics = m_problems.diagnostics();
        const qsizetype errorCount = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity);
        const std::pair counts(errorCount, std::ssize(diagnostics) - errorCount);
        if (std::exchange(m_counts, counts) == counts)
            return;
        m_buttonTimer.start();
        if (!m_pauseTimer.isActive())
            updateDock();
    }

    void updateButton()
    {
        const auto [errorCount, warningCount] = m_counts;
        QStringList parts;
        if (errorCount > 0)
            parts << Tr::tr("Errors: %1").arg(errorCount);
        if (warningCount > 0)
            parts << Tr::tr("Warnings: %1").arg(warningCount);
        m_button->setText(parts.isEmpty() ? Tr::tr("No problems") : parts.join("   "));
        m_button->setIcon(getIcon(errorCount > 0 ? "error" : warningCount > 0 ? "warning" : "check"));
    }

    /// Acts only when the first problem appears or the last disappears, so the user's choice lasts until then.
    void updateDock()
    {
        const bool hasProblems = !m_problems.diagnostics().empty();
        if (m_isPresenting || std::exchange(m_hadProblems, hasProblems) == hasProblems || m_dock.isFloating())
            return;
        if (hasProblems)
            openDock();
        else
            closeDock();
    }

    /// Returns the dock, such as the probe, that is in front in the problems dock's area.
    QDockWidget* findOtherDockInArea() const
    {
        for (QDockWidget* dock : m_mainWindow.getDocks())
            if (dock != &m_dock && MainWindow::isDockInFront(*dock) &&
                m_mainWindow.dockWidgetArea(dock) == m_mainWindow.dockWidgetArea(&m_dock))
                return dock;
        return nullptr;
    }

    void openDock()
    {
        if (!m_dock.isHidden())
            return;
        QDockWidget* otherDock = findOtherDockInArea();
        m_dock.show();
        if (otherDock)
            otherDock->raise();
        else if (m_mainWindow.dockWidgetArea(&m_dock) == Qt::BottomDockWidgetArea)
            m_mainWindow.resizeDocks({&m_dock}, {m_height.value_or(8 * m_dock.fontMetrics().height())},
                                     Qt::Vertical);
    }

    void closeDock()
    {
        if (m_dock.isAncestorOf(m_mainWindow.focusWidget()))
            m_mainWindow.codeArea().setFocus();
        if (m_dock.isVisible() && m_mainWindow.tabifiedDockWidgets(&m_dock).isEmpty())
            m_height = m_dock.height();
        m_dock.hide();
    }

    void toggleDock()
    {
        if (!m_dock.visibleRegion().isEmpty()) {
            closeDock();
        } else {
            openDock();
            m_mainWindow.showDock(m_dock);
        }
    }

    MainWindow& m_mainWindow;
    const ProblemSet& m_problems;
    QDockWidget& m_dock;
    QToolButton* m_button = new QToolButton;
    QTimer m_buttonTimer; ///< Keeps the status bar's layout out of the keystroke-to-image latency.
    QTimer m_pauseTimer;
    std::pair<qsizetype, qsizetype> m_counts; ///< Of the errors and the warnings.
    std::optional<bool> m_hadProblems;        ///< At the latest updateDock().
    std::optional<int> m_height;
    bool m_isPresenting = false;
};

} // namespace

void addProblemsMonitor(MainWindow& mainWindow, const ProblemSet& problems, QDockWidget& problemsDock)
{
    new ProblemsMonitor(mainWindow, problems, problemsDock);
}

} // namespace lampwork
