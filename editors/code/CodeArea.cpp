#include "editors/code/CodeArea.h"

#include "core/session/code/UndoEditTracker.h"
#include "editors/code/CodePage.h"
#include "editors/code/CodePageSplitter.h"
#include "editors/code/StageTabBar.h"
#include "editors/code/commands/EditCommands.h"
#include "editors/code/commands/ViewCommands.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>

namespace lampwork {

CodeArea::CodeArea(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_tabBar(new StageTabBar(this)),
      m_splitter(new CodePageSplitter(document, m_services, this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabBar);
    column->addWidget(m_splitter, 1);
    m_editCommands = new EditCommands(*this, document);
    m_viewCommands = new ViewCommands(*this);

    connect(m_splitter, &CodePageSplitter::pageCreated, this, [this](CodePage& page) {
        m_editCommands->attachPage(page);
        m_viewCommands->attachPane(page.pane());
        connect(&page.pane(), &CodePane::iconMarginClicked, this, [this, &page](int line) {
            if (const std::optional<SourceId> sourceId = page.getSourceId())
                emit breakpointMarginClicked({m_document.getSource(*sourceId).getName(), line + 1});
        });
    });
    connect(m_splitter, &CodePageSplitter::visiblePagesChanged, this, [this] {
        setFocusProxy(&currentPage());
        updateAnnotations();
        notifyCaretMoved();
    });
    connect(m_splitter, &CodePageSplitter::paneUpdated, this, &CodeArea::notifyCaretMoved);
    connect(m_tabBar, &QTabBar::currentChanged, this, [this](int index) {
        if (m_tabBar->hasFocus())
            m_splitter->showTab(getTabIds().at(index));
        else
            focusTab(getTabIds().at(index));
    });
    connect(m_tabBar, &StageTabBar::stageToggled, this, [this](int index, bool isEnabled) {
        const Stage stage = std::get<Stage>(getTabIds().at(index));
        setStageEnabled(stage, isEnabled);
        if (isEnabled)
            showStage(stage);
    });
    connect(&document, &Document::projectReplaced, this, &CodeArea::handleDocumentReplaced);
    for (const auto changeSignal : {&Document::presetChanged, &Document::sourcesChanged})
        connect(&document, changeSignal, this, [this] {
            m_splitter->refreshPages();
            updateAnnotations();
        });
    connect(&document, &Document::textEdited, this, &CodeArea::updateTabs);
    connect(new UndoEditTracker(document, this), &UndoEditTracker::editUndoneOrRedone, this,
            &CodeArea::revealUndoneEdit);
    updateTabs();
}

CodeArea::~CodeArea()
{
    delete m_splitter; // Its pages refer to members of this object.
}

void CodeArea::setDiagnostics(const Diagnostics& diagnostics)
{
    if (diagnostics.empty() && m_annotations.diagnostics.empty())
        return;
    m_annotations.diagnostics = diagnostics;
    updateAnnotations();
}

void CodeArea::setLineValues(std::vector<LineValue> values)
{
    m_annotations.values = std::move(values);
    updateAnnotations();
}

void CodeArea::setDimmedLines(std::vector<Location> lines)
{
    m_annotations.dimmedLines = std::move(lines);
    updateAnnotations();
}

void CodeArea::setMarkedRegions(std::vector<MarkedRegion> regions)
{
    m_annotations.regions = std::move(regions);
    updateAnnotations();
}

void CodeArea::setBreakpoints(std::vector<Breakpoint> breakpoints)
{
    m_annotations.breakpoints = std::move(breakpoints);
    updateAnnotations();
}

void CodeArea::setExecutionLine(const std::optional<Location>& line)
{
    if (std::exchange(m_annotations.executionLine, line) != line)
        updateAnnotations();
}

void CodeArea::setIncludedFiles(const QStringList& absolutePaths)
{
    if (absolutePaths.isEmpty() && hasErrors(m_annotations.diagnostics))
        return; // The error may have occurred before the includes were read.
    if (std::exchange(m_includedPaths, absolutePaths) != absolutePaths)
        updateTabs();
}

void CodeArea::setStageTemplateProvider(StageTemplateProvider provider)
{
    m_services.getStageTemplate = std::move(provider);
    m_splitter->refreshPages();
}

void CodeArea::setValueLookup(std::function<QString(const QString&)> lookup)
{
    m_services.getUniformValueText = std::move(lookup);
}

void CodeArea::goToLocation(const Location& location)
{
    selectDrawUsingSource(m_document, location.file);
    // Diagnostics may also refer to a preset, a mesh or an image, which get no tab.
    const TabId tabId = findTabForSource(m_document, location.file, m_splitter->currentTabId());
    const std::vector<TabId> tabIds = getTabIds();
    const bool hasTab = std::ranges::find(tabIds, tabId) != tabIds.end();
    if (!hasTab &&
        (location.line <= 0 || location.file == m_document.project().path || !m_document.openSource(location.file)))
        return;
    focusTab(tabId);
    if (location.line <= 0)
        return;
    CodePane& pane = currentPage().pane();
    const int line = std::min(location.line, pane.lineCount()) - 1;
    const long offset = location.column > 0 ? pane.getOffset(line, location.column - 1) : pane.getIndentEnd(line);
    pane.setSelection(offset, offset);
}

void CodeArea::selectText(const QString& file, long start, long end)
{
    m_editCommands->rememberCaretLocation();
    if (file.isEmpty() || file == getCaretLocation().file)
        currentPage().setFocus();
    else
        goToLocation({file, 1});
    currentPage().pane().setSelection(start, end);
}

void CodeArea::goToFirstProblem()
{
    // Copy the location, because navigating may replace the diagnostics.
    if (const Diagnostics& diagnostics = m_annotations.diagnostics; !diagnostics.empty())
        goToLocation(Location(std::ranges::min_element(diagnostics, {}, &Diagnostic::severity)->location));
}

void CodeArea::showStage(Stage stage)
{
    focusTab(stage);
}

void CodeArea::setStageEnabled(Stage stage, bool isEnabled)
{
    applyStageEnabled(m_document, stage, isEnabled, m_services.getStageTemplate);
}

Location CodeArea::getCaretLocation()
{
    const CodePane& pane = currentPage().pane();
    return {getTabSourceName(m_document, m_splitter->currentTabId()), pane.getLineIndex(pane.caretOffset()) + 1,
            pane.getColumnIndex(pane.caretOffset()) + 1};
}

QString CodeArea::getSelectedText()
{
    return QString::fromUtf8(currentPage().pane().selectedText());
}

QString CodeArea::getWordAtCaret()
{
    const CodePane& pane = currentPage().pane();
    return QString::fromUtf8(pane.getWord(pane.caretOffset()));
}

QString CodeArea::getSearchText()
{
    const QString selected = getSelectedText();
    return selected.isEmpty() ? getWordAtCaret() : selected.contains('\n') ? QString() : selected;
}

void CodeArea::setZoom(int points)
{
    m_viewCommands->setZoom(points);
}

void CodeArea::setWrapping(bool shouldWrap)
{
    m_viewCommands->setWrapping(shouldWrap);
}

bool CodeArea::isWrapping() const
{
    return m_viewCommands->isWrapping();
}

int CodeArea::zoom() const
{
    return m_viewCommands->zoom();
}

void CodeArea::populateEditMenu(QMenu& menu)
{
    menu.addActions(m_editCommands->actions());
}

void CodeArea::populateViewMenu(QMenu& menu)
{
    menu.addActions(m_viewCommands->actions());
}

CodePage& CodeArea::currentPage()
{
    return m_splitter->currentPage();
}

void CodeArea::cycleTab(int delta)
{
    focusTab(getTabIds().at((m_tabBar->currentIndex() + delta + m_tabBar->count()) % m_tabBar->count()));
}

void CodeArea::setSideBySide(bool isSideBySide)
{
    m_splitter->setSideBySide(isSideBySide);
}

void CodeArea::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (!focusProxy())
        focusTab(m_splitter->currentTabId());
}

std::vector<TabId> CodeArea::getTabIds() const
{
    std::vector<TabId> tabIds = getStageTabs(m_document.getSelectedDraw());
    const auto addTabId = [&](const QString& name) {
        if (const TabId tabId = findTabForSource(m_document, name, m_splitter->currentTabId());
            std::ranges::find(tabIds, tabId) == tabIds.end())
            tabIds.push_back(tabId);
    };
    for (const QString& path : m_includedPaths)
        addTabId(path);
    for (const auto& entry : m_splitter->pages())
        if (const auto* path = std::get_if<QString>(&entry.first)) {
            const std::optional<SourceId> id = entry.second->getSourceId();
            if (m_splitter->isTabVisible(entry.first) || (id && m_document.getSource(*id).isModified()))
                addTabId(*path);
        }
    return tabIds;
}

void CodeArea::updateAnnotations()
{
    for (const auto& [tabId, page] : m_splitter->pages())
        page->pane().annotations().setAnnotations(m_annotations.filterByFile(getTabSourceName(m_document, tabId)));
    updateTabs();
}

void CodeArea::notifyCaretMoved()
{
    if (const Location location = getCaretLocation(); std::exchange(m_caretLocation, location) != location)
        emit caretMoved(location);
}

void CodeArea::focusTab(const TabId& tabId)
{
    m_splitter->showTab(tabId);
    currentPage().setFocus();
}

void CodeArea::updateTabs()
{
    std::vector<TabState> states;
    int currentIndex = 0;
    for (const TabId& tabId : getTabIds()) {
        TabState state = computeTabState(m_document, tabId, m_annotations.diagnostics);
        state.isVisible = m_splitter->isTabVisible(tabId);
        if (tabId == m_splitter->currentTabId())
            currentIndex = int(states.size());
        states.push_back(state);
    }
    m_tabBar->setStates(states);
    const QSignalBlocker signalBlocker(m_tabBar);
    m_tabBar->setCurrentIndex(currentIndex);
}

void CodeArea::handleDocumentReplaced()
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    setFocusProxy(nullptr);
    m_annotations = {};
    m_includedPaths.clear();
    m_splitter->resetPages();
    updateTabs();
    if (hadFocus)
        currentPage().setFocus();
}

void CodeArea::revealUndoneEdit(SourceId id, long offset)
{
    selectDrawUsingSource(m_document, m_document.getSource(id).getName());
    const TabId tabId =
        findTabForSource(m_document, m_document.getSource(id).getName(), m_splitter->currentTabId());
    if (std::holds_alternative<QString>(tabId) && !m_document.getSource(id).hasOwnFile())
        return; // A stage template that is no longer the source of any stage.
    m_splitter->showTab(tabId);
    currentPage().pane().setSelection(offset, offset);
}

} // namespace lampwork
