// Opens the editor on the lines that a lesson teaches or on an exercise's task, and highlights them.

#include "app/features/teaching/CodeFocusController.h"

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/grading/bundle/Handout.h"
#include "core/session/teaching/TaskEditing.h"
#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QStatusBar>

namespace lampwork {
namespace {

/// The window manager resizes a new or full-screen window asynchronously.
constexpr std::chrono::milliseconds layoutSettlingTime{2000};

/// Centers `lines` in `pane`, or shows their beginning if they do not fit.
void scrollToLines(const CodePane& pane, SourceLineRange lines)
{
    pane.sendMessage(CodePane::SCI_ENSUREVISIBLE, pane.lineCount() - 1); // Completes pending wrapping.
    const long firstRow = pane.sendMessage(CodePane::SCI_VISIBLEFROMDOCLINE, lines.firstLine - 1);
    const long endRow = pane.sendMessage(CodePane::SCI_VISIBLEFROMDOCLINE, lines.lastLine);
    const long totalRowCount = pane.sendMessage(CodePane::SCI_VISIBLEFROMDOCLINE, pane.lineCount());
    const long visibleRowCount = pane.sendMessage(CodePane::SCI_LINESONSCREEN);
    const long centeredRow = firstRow - std::max((visibleRowCount - (endRow - firstRow)) / 2, 0L);
    pane.sendMessage(CodePane::SCI_SETFIRSTVISIBLELINE,
                     std::max(std::min(centeredRow, totalRowCount - visibleRowCount), 0L));
}

class CodeFocusController : public QObject {
public:
    explicit CodeFocusController(MainWindow& mainWindow)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_document(mainWindow.document()),
          m_codeArea(mainWindow.codeArea())
    {
        mainWindow.addCommand(MenuSection::TeachLessons, Tr::tr("Go to the Lesson's &Lines"), {}, [this] {
            revealFocus();
            m_codeArea.setFocus();
        });
        mainWindow.addCommand(MenuSection::TeachLessons, Tr::tr("&Open on the Selected Lines"), {},
                              [this] { storeSelectionAsFocus(); });
        connect(&m_document, &Document::projectReplaced, this, [this] {
            m_focusRegion.reset();
            // Deferred, because selecting a draw call emits a signal. Navigation in the meantime has priority.
            QTimer::singleShot(0, this, [this, caret = m_codeArea.getCaretLocation()] {
                if (m_codeArea.getCaretLocation() == caret)
                    revealFocus();
                updateHighlights();
            });
        });
        connect(&m_document, &Document::textEdited, this, [this] {
            m_focusRegion.reset();
            updateHighlights();
        });
        connect(&m_document, &Document::sourcesChanged, this, &CodeFocusController::updateHighlights);
        connect(&mainWindow, &MainWindow::presentingChanged, this, [this](bool isPresenting) {
            m_isPresenting = isPresenting;
            if (isPresenting)
                revealFocus();
            else
                keepLinesInView(m_revealedLines, m_revealedCaret);
        });
        QTimer::singleShot(0, this, &CodeFocusController::revealFocus);
        m_codeArea.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize && (m_isPresenting || !m_settlingDeadline.hasExpired()))
            QTimer::singleShot(0, this, &CodeFocusController::scrollToRevealedLines);
        return false;
    }

private:
    void revealFocus()
    {
        const QPointer<QWidget> focusWidget = m_mainWindow.focusWidget();
        const bool wasEditorFocused = !focusWidget || m_codeArea.isAncestorOf(focusWidget);
        const Project& project = m_document.project();
        const std::optional<FocusedLines> focused = findFocusedLines(project);
        m_focusRegion.reset();
        if (focused) {
            m_document.selectDraw(focused->drawIndex);
            m_codeArea.showStage(project.preset.teaching.focus->stage);
        }
        if (focused && focused->lines) {
            m_focusRegion = {{m_document.getSource(focused->sourceId).getName(), focused->lines->firstLine},
                             focused->lines->lastLine};
            revealRegion(*m_focusRegion);
        } else if (const std::optional<MarkedRegion> task = focused ? std::nullopt : findFirstTask()) {
            revealRegion(*task);
        } else if (focused || m_isPresenting) {
            revealMainFunction();
        }
        updateHighlights();
        // The keyboard stays in the lesson list, except for an exercise, which is there to be typed in.
        if (focusWidget && !wasEditorFocused && !canBeChecked(project))
            focusWidget->setFocus();
    }

    std::optional<MarkedRegion> findFirstTask() const
    {
        const Project& project = m_document.project();
        const std::vector<ExerciseTask>& tasks = project.preset.teaching.tasks;
        if (tasks.empty() || !canBeChecked(project))
            return std::nullopt;
        return findTaskLocation(project, tasks.front().name).transform([](const Location& location) {
            return MarkedRegion{location, location.line};
        });
    }

    /// A caret that the user has moved is revealed instead.
    void revealMainFunction()
    {
        static const QRegularExpression definition(R"(\bvoid\s+main(?:Image)?\s*\()");
        const CodePane& pane = m_codeArea.currentPage().pane();
        const Location caret = m_codeArea.getCaretLocation();
        const QString text = pane.text();
        const qsizetype offset = text.indexOf(definition);
        if (pane.caretOffset() > 0 || offset < 0)
            return keepLinesInView({caret.line, caret.line}, caret);
        revealRegion({{caret.file, int(text.first(offset).count('\n')) + 1}, pane.lineCount()});
    }

    void revealRegion(const MarkedRegion& region)
    {
        m_codeArea.goToLocation(region.location);
        keepLinesInView({region.location.line, region.lastLine}, m_codeArea.getCaretLocation());
    }

    /// Scrolls to `lines` now and after each resize, while the caret is at `caret`. Outside a presentation, this
    /// ends once the layout has settled.
    void keepLinesInView(SourceLineRange lines, const Location& caret)
    {
        m_revealedLines = lines;
        m_revealedCaret = caret;
        m_settlingDeadline.setRemainingTime(layoutSettlingTime);
        scrollToRevealedLines();
    }

    void scrollToRevealedLines()
    {
        if (m_codeArea.getCaretLocation() == m_revealedCaret)
            scrollToLines(m_codeArea.currentPage().pane(), m_revealedLines);
    }

    void updateHighlights()
    {
        std::vector<MarkedRegion> regions;
        for (const auto& [id, source] : m_document.project().sources)
            if (source.text.contains("@task("))
                for (const TaskRegion& region : parseTaskRegions(source.text, {}).regions)
                    regions.push_back({{source.getName(), region.firstLine}, region.lastLine});
        if (m_focusRegion)
            regions.push_back(*m_focusRegion);
        m_codeArea.setMarkedRegions(regions);
    }

    void storeSelectionAsFocus()
    {
        const CodePage& page = m_codeArea.currentPage();
        if (!page.getStage() || !page.getSourceId())
            return m_mainWindow.notificationBar().reportError(
                makeError({}, Tr::tr("a preset can open only on the lines of an enabled stage")));
        const CodeFocus focus = createFocus(m_document.project(), m_document.drawIndex(), *page.getStage(),
                                            getSelectedLines(m_codeArea));
        m_document.changePreset(Tr::tr("Set Opening Lines"),
                                [&](Preset& preset) { preset.teaching.focus = focus; });
        revealFocus();
        m_mainWindow.statusBar()->showMessage(Tr::tr("Once saved, this preset opens on the highlighted lines."),
                                              6000);
    }

    MainWindow& m_mainWindow;
    Document& m_document;
    CodeArea& m_codeArea;
    std::optional<MarkedRegion> m_focusRegion; ///< Cleared by the first edit, so that typing never resolves it.
    SourceLineRange m_revealedLines;
    Location m_revealedCaret;
    QDeadlineTimer m_settlingDeadline;
    bool m_isPresenting = false;
};

} // namespace

SourceLineRange getSelectedLines(CodeArea& codeArea)
{
    const CodePane& pane = codeArea.currentPage().pane();
    return {pane.getLineIndex(pane.selectionStart()) + 1,
            pane.getLineIndex(std::max(pane.selectionEnd() - 1, pane.selectionStart())) + 1};
}

void addCodeFocus(MainWindow& mainWindow)
{
    new CodeFocusController(mainWindow);
}

} // namespace lampwork
