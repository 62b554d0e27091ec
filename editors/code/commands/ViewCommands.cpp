#include "editors/code/commands/ViewCommands.h"

#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"

#include <QAction>
#include <QSettings>

namespace lampwork {
namespace {

constexpr auto zoomSettingsKey = "editor/zoom";

/// Toggles the fold of the block that starts on or contains the caret's line.
void toggleFold(CodePane& pane)
{
    const auto isFoldHeader = [&](long line) {
        return (pane.sendMessage(CodePane::SCI_GETFOLDLEVEL, line) & CodePane::SC_FOLDLEVELHEADERFLAG) != 0;
    };
    long line = pane.getLineIndex(pane.caretOffset());
    // A brace on a line of its own belongs to the line above it.
    if (!isFoldHeader(line) && isFoldHeader(line + 1) && pane.getCharacter(pane.getIndentEnd(int(line) + 1)) == '{')
        ++line;
    if (!isFoldHeader(line))
        line = pane.sendMessage(CodePane::SCI_GETFOLDPARENT, line);
    if (line < 0)
        return;
    pane.sendMessage(CodePane::SCI_GOTOPOS, pane.getLineEnd(int(line)));
    pane.sendMessage(CodePane::SCI_TOGGLEFOLD, line);
}

} // namespace

ViewCommands::ViewCommands(CodeArea& area) : QObject(&area), m_area(area), m_actionList(area)
{
    for (const Stage stage : graphicsStages)
        m_actionList.addAction(tr("%1 Stage").arg(getStageTitle(stage)),
                               {Qt::ALT | Qt::Key(Qt::Key_1 + int(stage))},
                               [this, stage] { m_area.showStage(stage); });
    m_actionList.addAction(tr("Next Tab"), {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab},
                           [this] { m_area.cycleTab(1); });
    m_actionList.addAction(tr("Previous Tab"), {Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab},
                           [this] { m_area.cycleTab(-1); });
    m_actionList.addAction(tr("Enable or Disable Stage"), {Qt::ALT | Qt::Key_0}, [this] {
        const CodePage& page = m_area.currentPage();
        if (const std::optional<Stage> stage = page.getStage())
            m_area.setStageEnabled(*stage, !page.document().getSelectedDraw().isStageEnabled(*stage));
    });
    m_actionList.addSeparator();
    addPersistentToggle(tr("Two Stages &Side by Side"), Qt::CTRL | Qt::Key_Backslash, "editor/sideBySide",
                        [this](bool isChecked) { m_area.setSideBySide(isChecked); });
    m_wrapAction =
        addPersistentToggle(tr("&Wrap Lines"), Qt::ALT | Qt::Key_Z, "editor/wrap", [this](bool isChecked) {
            m_isWrapping = isChecked;
            for (CodePane* pane : m_area.findChildren<CodePane*>())
                pane->setWrapping(isChecked);
        });
    m_actionList.addAction(tr("Fold or Unfold Block"), {Qt::CTRL | Qt::Key_Period},
                           [this] { toggleFold(getCurrentPane()); });
    m_actionList.addAction(tr("Fold All"), {Qt::CTRL | Qt::Key_BracketLeft}, [this] {
        getCurrentPane().sendMessage(CodePane::SCI_FOLDALL, CodePane::SC_FOLDACTION_CONTRACT);
    });
    m_actionList.addAction(tr("Unfold All"), {Qt::CTRL | Qt::Key_BracketRight}, [this] {
        getCurrentPane().sendMessage(CodePane::SCI_FOLDALL, CodePane::SC_FOLDACTION_EXPAND);
    });
    m_actionList.addSeparator();
    m_actionList.addAction(tr("&Larger Text"),
                           getStandardShortcuts(QKeySequence::ZoomIn) << QKeySequence(Qt::CTRL | Qt::Key_Equal),
                           [this] { setAndSaveZoom(m_zoom + 1); });
    m_actionList.addAction(tr("S&maller Text"), getStandardShortcuts(QKeySequence::ZoomOut),
                           [this] { setAndSaveZoom(m_zoom - 1); });
    m_actionList.addAction(tr("&Normal Text Size"), {Qt::CTRL | Qt::Key_0}, [this] { setAndSaveZoom(0); });
    setZoom(QSettings().value(zoomSettingsKey).toInt());
}

void ViewCommands::attachPane(CodePane& pane)
{
    pane.setZoom(m_zoom);
    pane.setWrapping(m_isWrapping);
    connect(&pane, &CodePane::zoomRequested, this, [this](int steps) { setAndSaveZoom(m_zoom + steps); });
}

void ViewCommands::setZoom(int points)
{
    points = std::clamp(points, -4, 20);
    if (std::exchange(m_zoom, points) != points)
        for (CodePane* pane : m_area.findChildren<CodePane*>())
            pane->setZoom(points);
}

QAction* ViewCommands::addPersistentToggle(const QString& text, const QKeySequence& shortcut,
                                           const char* settingsKey, const std::function<void(bool)>& applySetting)
{
    QAction* action = m_actionList.addAction(text, {shortcut}, [] {});
    connect(action, &QAction::triggered, this,
            [settingsKey](bool isChecked) { QSettings().setValue(settingsKey, isChecked); });
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, applySetting);
    action->setChecked(QSettings().value(settingsKey).toBool());
    return action;
}

CodePane& ViewCommands::getCurrentPane() const
{
    return m_area.currentPage().pane();
}

void ViewCommands::setAndSaveZoom(int points)
{
    setZoom(points);
    QSettings().setValue(zoomSettingsKey, m_zoom);
}

} // namespace lampwork
