#include "editors/code/CodePageSplitter.h"

#include "editors/code/CodePage.h"

#include <QApplication>

namespace lampwork {

CodePageSplitter::CodePageSplitter(Document& document, const PageServices& services, QWidget* parent)
    : QSplitter(parent), m_document(document), m_services(services)
{
    setChildrenCollapsible(false);
}

CodePageSplitter::~CodePageSplitter()
{
    deletePages();
}

void CodePageSplitter::showTab(const TabId& tabId)
{
    const DrawConfig& draw = m_document.getSelectedDraw();
    const TabId availableTabId = getAvailableTab(draw, tabId);
    if (availableTabId == m_secondaryTabId)
        m_secondaryTabId = m_currentTabId;
    m_currentTabId = availableTabId;
    if (m_secondaryTabId && m_secondaryTabId != getAvailableTab(draw, *m_secondaryTabId))
        return setSideBySide(true);
    updateVisiblePages();
}

void CodePageSplitter::setSideBySide(bool isSideBySide)
{
    m_secondaryTabId.reset();
    if (isSideBySide)
        m_secondaryTabId =
            getAvailableTab(m_document.getSelectedDraw(),
                            m_currentTabId == TabId(Stage::Fragment) ? Stage::Vertex : Stage::Fragment);
    if (!m_pages.empty())
        updateVisiblePages();
}

void CodePageSplitter::refreshPages()
{
    for (const auto& entry : m_pages)
        entry.second->refresh();
    if (m_currentTabId != getAvailableTab(m_document.getSelectedDraw(), m_currentTabId))
        showTab(m_currentTabId);
}

void CodePageSplitter::resetPages()
{
    const bool hadPages = !m_pages.empty();
    deletePages();
    const Stage* stage = std::get_if<Stage>(&m_currentTabId);
    if (!stage || !m_document.getSelectedDraw().isStageEnabled(*stage))
        m_currentTabId = getAvailableTab(m_document.getSelectedDraw(), Stage::Fragment);
    setSideBySide(m_secondaryTabId.has_value());
    if (hadPages)
        updateVisiblePages();
}

CodePage& CodePageSplitter::ensurePage(const TabId& tabId)
{
    if (const auto found = m_pages.find(tabId); found != m_pages.end())
        return *found->second;
    auto* newPage = new CodePage(m_document, tabId, m_services);
    const auto position = m_pages.emplace(tabId, newPage).first;
    insertWidget(int(std::distance(m_pages.begin(), position)), newPage);
    emit pageCreated(*newPage);
    connect(&newPage->pane(), &CodePane::focusReceived, this, [this, tabId] {
        if (tabId == m_secondaryTabId && tabId != m_currentTabId)
            showTab(tabId);
    });
    connect(&newPage->pane(), &CodePane::SCN_UPDATEUI, this, &CodePageSplitter::paneUpdated);
    return *newPage;
}

void CodePageSplitter::updateVisiblePages()
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    bool hasNewlyVisiblePage = false;
    for (const TabId& tabId : {m_secondaryTabId.value_or(m_currentTabId), m_currentTabId}) {
        hasNewlyVisiblePage = hasNewlyVisiblePage || !m_pages.contains(tabId) || ensurePage(tabId).isHidden();
        CodePage& visiblePage = ensurePage(tabId);
        visiblePage.refresh();
        visiblePage.show();
    }
    if (hadFocus)
        currentPage().setFocus();
    for (const auto& [tabId, page] : m_pages)
        page->setVisible(isTabVisible(tabId));
    if (hasNewlyVisiblePage)
        setSizes(QList<int>(count(), width()));
    emit visiblePagesChanged();
}

void CodePageSplitter::deletePages()
{
    // Deleting a pane moves the focus to another; disconnect first, so that this does not change the current tab.
    const std::map<TabId, CodePage*> oldPages = std::exchange(m_pages, {});
    for (const auto& entry : oldPages)
        entry.second->pane().disconnect(this);
    for (const auto& entry : oldPages)
        delete entry.second;
}

} // namespace lampwork
