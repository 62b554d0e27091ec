#include "editors/code/commands/EditCommands.h"

#include "core/base/Translate.h"
#include "core/glsl/ide/SymbolInfo.h"
#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/code/FindBar.h"
#include "editors/code/assist/CompletionController.h"
#include "editors/code/assist/HelpText.h"
#include "editors/code/commands/CursorCommands.h"
#include "editors/code/commands/LineCommands.h"
#include "editors/code/commands/LiteralCommands.h"
#include "editors/code/navigation/OutlineView.h"
#include "editors/code/refactoring/RefactorCommands.h"
#include "editors/code/view/KeyInterceptor.h"

#include <QInputDialog>
#include <QLayout>
#include <QMenu>

namespace lampwork {
namespace {

auto makeMessageSender(unsigned message)
{
    return [message](CodePane& pane) { pane.sendMessage(message); };
}

void goToProblem(CodePage& page, bool isBackward)
{
    CodePane& pane = page.pane();
    if (const std::optional<int> line =
            pane.annotations().findNextProblemLine(pane.getLineIndex(pane.caretOffset()), isBackward)) {
        pane.setSelection(pane.getIndentEnd(*line), pane.getIndentEnd(*line));
        showToolTipAtCaret(page, formatHoverText(page, -1, *line));
    }
}

void showSymbolInfoAtCaret(CodePage& page)
{
    showToolTipAtCaret(page, formatHoverText(page, page.pane().caretOffset(),
                                             page.pane().getLineIndex(page.pane().caretOffset())));
}

} // namespace

EditCommands::EditCommands(CodeArea& area, const Document& document)
    : QObject(&area), m_area(area), m_actionList(area)
{
    addTextCommands();
    m_actionList.addSeparator();
    addFindCommands();
    m_contextMenuActions << m_actionList.addSeparator();
    addCodeCommands();
    connect(&document, &Document::projectReplaced, this, [this] { m_navigationHistory.clear(); });
}

void EditCommands::attachPage(CodePage& page)
{
    connect(&page, &CodePage::definitionRequested, this, &EditCommands::goToDefinition);
    connect(&page.pane(), &CodePane::contextMenuRequested, this, &EditCommands::showContextMenu);
    new KeyInterceptor(
        page.pane(),
        [this, &page](const QKeyEvent& keyEvent) {
            return keyEvent.key() == Qt::Key_Escape && m_findBar && m_findBar->isVisible() &&
                   !page.completionController().isPopupVisible();
        },
        [this](const QKeyEvent&) { m_findBar->dismiss(); });
}

void EditCommands::rememberCaretLocation()
{
    m_navigationHistory.push_back(m_area.getCaretLocation());
}

void EditCommands::addTextCommands()
{
    m_contextMenuActions << addEditCommand(tr("Cu&t"), getStandardShortcuts(QKeySequence::Cut), cutSelections);
    m_contextMenuActions << addEditCommand(tr("&Copy"), getStandardShortcuts(QKeySequence::Copy), copySelections);
    m_contextMenuActions << addEditCommand(tr("&Paste"), getStandardShortcuts(QKeySequence::Paste), pasteAtCursors);
    addEditCommand(tr("Select &All"), {Qt::CTRL | Qt::Key_A}, makeMessageSender(CodePane::SCI_SELECTALL));
    m_contextMenuActions << m_actionList.addSeparator();
    m_contextMenuActions << addEditCommand(tr("Toggle Co&mment"), {Qt::CTRL | Qt::Key_Slash}, toggleComment);
    m_actionList.addSubmenu(tr("&Lines"), [this] { addLineCommands(); });
    m_actionList.addSubmenu(tr("Cur&sors"), [this] { addCursorCommands(); });
}

void EditCommands::addLineCommands()
{
    addEditCommand(tr("Duplicate Lines"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, duplicateLines);
    addEditCommand(tr("Delete Lines"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}, deleteLines);
    addEditCommand(tr("Move Lines Up"), {Qt::ALT | Qt::Key_Up},
                   makeMessageSender(CodePane::SCI_MOVESELECTEDLINESUP));
    addEditCommand(tr("Move Lines Down"), {Qt::ALT | Qt::Key_Down},
                   makeMessageSender(CodePane::SCI_MOVESELECTEDLINESDOWN));
}

void EditCommands::addCursorCommands()
{
    addEditCommand(tr("Add Next Occurrence"), {Qt::CTRL | Qt::Key_D}, addNextOccurrence);
    addEditCommand(tr("Select All Occurrences"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, selectAllOccurrences);
    addEditCommand(tr("Add Cursor Above"), {Qt::ALT | Qt::SHIFT | Qt::Key_Up},
                   [](CodePane& pane) { addCursorOnAdjacentLine(pane, -1); });
    addEditCommand(tr("Add Cursor Below"), {Qt::ALT | Qt::SHIFT | Qt::Key_Down},
                   [](CodePane& pane) { addCursorOnAdjacentLine(pane, 1); });
}

void EditCommands::addFindCommands()
{
    m_actionList.addAction(tr("&Find…"), getStandardShortcuts(QKeySequence::Find),
                           [this] { ensureFindBar().activate(false); });
    m_actionList.addAction(
        tr("R&eplace…"), getStandardShortcuts(QKeySequence::Replace, {Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_R}),
        [this] { ensureFindBar().activate(true); });
    m_actionList.addAction(tr("Find &Next"), {Qt::Key_F3}, [this] { ensureFindBar().selectAdjacentMatch(false); });
    m_actionList.addAction(tr("Find Pre&vious"), {Qt::SHIFT | Qt::Key_F3},
                           [this] { ensureFindBar().selectAdjacentMatch(true); });
    const auto requestSearch = [this](bool isReplaceMode) {
        emit m_area.searchRequested(m_area.currentPage().pane().hasFocus() ? m_area.getSearchText() : QString(),
                                    isReplaceMode);
    };
    m_actionList.addAction(tr("Find in All Files…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                           std::bind_front(requestSearch, false));
    m_actionList.addAction(tr("Replace in All Files…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                           std::bind_front(requestSearch, true));
    m_actionList.addSubmenu(tr("&Go To"), [this] { addNavigationCommands(); });
    m_contextMenuActions << addPageCommand(
        tr("Find References"), {Qt::CTRL | Qt::SHIFT | Qt::Key_U, Qt::ALT | Qt::SHIFT | Qt::Key_F12},
        [this](CodePage& page) {
            if (const auto references = findReferences(page))
                emit m_area.referencesFound(references->first, references->second);
        });
}

void EditCommands::addNavigationCommands()
{
    m_actionList.addAction(tr("Go to &Line…"), {Qt::CTRL | Qt::Key_G}, [this] { promptForLine(); });
    m_actionList.addAction(tr("Go to &Symbol…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                           [this] { showSymbolPicker(m_area); });
    m_contextMenuActions << m_actionList.addAction(tr("Go to &Definition"), {Qt::Key_F12},
                                                   [this] { goToDefinition(); });
    m_actionList.addAction(tr("Go &Back"), {Qt::SHIFT | Qt::Key_F12}, [this] { goBack(); });
    m_actionList.addSeparator();
    m_actionList.addAction(Tr::tr("Go to First Problem"), {Qt::CTRL | Qt::Key_F2},
                           [this] { m_area.goToFirstProblem(); });
    addPageCommand(tr("Next Problem in File"), {Qt::Key_F2}, [](CodePage& page) { goToProblem(page, false); });
    addPageCommand(tr("Previous Problem in File"), {Qt::SHIFT | Qt::Key_F2},
                   [](CodePage& page) { goToProblem(page, true); });
}

void EditCommands::addCodeCommands()
{
    addPageCommand(tr("&Quick Fix…"), {quickFixShortcut, Qt::ALT | Qt::Key_Enter}, showQuickFixMenu);
    m_contextMenuActions << addPageCommand(tr("Rename Symbol…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, startRename);
    m_contextMenuActions << addPageCommand(tr("Format &Document"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                                           formatDocument);
    addPageCommand(tr("Format Selection"), {Qt::CTRL | Qt::ALT | Qt::Key_I}, formatSelection);
    m_actionList.addSubmenu(tr("C&ode Assistance"), [this] { addAssistCommands(); });
}

void EditCommands::addAssistCommands()
{
    addPageCommand(tr("C&omplete"), {Qt::CTRL | Qt::Key_Space, Qt::CTRL | Qt::Key_J},
                   [](CodePage& page) { page.completionController().requestCompletions(); });
    addPageCommand(tr("Show Parameters"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Space},
                   [](CodePage& page) { page.completionController().showSignature(); });
    addPageCommand(tr("E&xplain Symbol"), {Qt::CTRL | Qt::Key_I}, showSymbolInfoAtCaret);
    m_actionList.addSeparator();
    addPageCommand(tr("Increase Number"), {Qt::CTRL | Qt::Key_Up}, [](CodePage& page) { stepNumber(page, 1); });
    addPageCommand(tr("Decrease Number"), {Qt::CTRL | Qt::Key_Down}, [](CodePage& page) { stepNumber(page, -1); });
    m_contextMenuActions << addPageCommand(tr("Pic&k Color…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, showColorPicker);
    m_contextMenuActions << addPageCommand(tr("Extract &into Uniform"), {Qt::CTRL | Qt::Key_U}, extractUniform);
}

QAction* EditCommands::addPageCommand(const QString& text, const QList<QKeySequence>& shortcuts,
                                      const std::function<void(CodePage&)>& callback)
{
    return m_actionList.addAction(text, shortcuts, [this, callback] {
        m_area.currentPage().setFocus();
        callback(m_area.currentPage());
    });
}

QAction* EditCommands::addEditCommand(const QString& text, const QList<QKeySequence>& shortcuts,
                                      const std::function<void(CodePane&)>& editFunction)
{
    return addPageCommand(text, shortcuts, [editFunction](CodePage& page) {
        page.pane().runAsSingleEdit([&] { editFunction(page.pane()); });
    });
}

void EditCommands::showContextMenu(const QPoint& position)
{
    auto* menu = new QMenu(&m_area);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (addQuickFixActions(*menu, m_area.currentPage()))
        menu->addSeparator();
    menu->addActions(m_contextMenuActions);
    menu->addSeparator();
    emit m_area.contextMenuRequested(*menu);
    menu->popup(position);
}

FindBar& EditCommands::ensureFindBar()
{
    if (!m_findBar) {
        m_findBar = new FindBar(m_area);
        m_area.layout()->addWidget(m_findBar);
    }
    return *m_findBar;
}

void EditCommands::promptForLine()
{
    const int lineCount = m_area.currentPage().pane().lineCount();
    auto* dialog = new QInputDialog(&m_area);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to Line"));
    dialog->setLabelText(tr("Line, from 1 to %1:").arg(lineCount));
    dialog->setIntRange(1, std::numeric_limits<int>::max());
    dialog->setIntValue(m_area.getCaretLocation().line);
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int line) { m_area.goToLocation({m_area.getCaretLocation().file, line}); });
    dialog->open();
}

void EditCommands::goToDefinition()
{
    const CodePage& page = m_area.currentPage();
    const long caret = page.pane().caretOffset();
    if (const std::optional<Location> location = glsl::ide::findDefinition(page.getAnalysis(caret), caret)) {
        rememberCaretLocation();
        m_area.goToLocation(*location);
    } else {
        showSymbolInfoAtCaret(m_area.currentPage()); // A built-in has documentation but no definition.
    }
}

void EditCommands::goBack()
{
    if (m_navigationHistory.empty())
        return;
    m_area.goToLocation(m_navigationHistory.back());
    m_navigationHistory.pop_back();
}

} // namespace lampwork
