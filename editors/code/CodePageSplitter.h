#pragma once

#include "core/session/code/StageSwitching.h"

#include <QSplitter>

namespace lampwork {

class CodePage;

/// Owns the pages of the tabs, each created when first shown. One page is visible, or two side by side.
class CodePageSplitter : public QSplitter {
    Q_OBJECT

public:
    /// `services` must outlive the splitter.
    CodePageSplitter(Document& document, const PageServices& services, QWidget* parent);
    ~CodePageSplitter() override;

    /// The pages created so far, in splitter order.
    const std::map<TabId, CodePage*>& pages() const { return m_pages; }
    /// The tab that has the caret.
    const TabId& currentTabId() const { return m_currentTabId; }
    CodePage& currentPage() { return ensurePage(m_currentTabId); }
    bool isTabVisible(const TabId& tabId) const { return tabId == m_currentTabId || tabId == m_secondaryTabId; }

    /// Makes `tabId` current. If the focus is inside the splitter, it moves to that page.
    void showTab(const TabId& tabId);
    void setSideBySide(bool isSideBySide);
    /// Calls CodePage::refresh() on every page.
    void refreshPages();
    /// Deletes the pages. Call when the project is replaced.
    void resetPages();

signals:
    void pageCreated(lampwork::CodePage& page);
    /// The set of visible pages or the current page changed.
    void visiblePagesChanged();
    /// The caret, selection or scroll position of a pane may have changed.
    void paneUpdated();

private:
    CodePage& ensurePage(const TabId& tabId);
    void updateVisiblePages();
    void deletePages();

    Document& m_document;
    const PageServices& m_services;
    TabId m_currentTabId = Stage::Fragment;
    std::optional<TabId> m_secondaryTabId;
    std::map<TabId, CodePage*> m_pages;
};

} // namespace lampwork
