#pragma once

#include "core/session/code/TabId.h"

#include <QTabBar>

namespace lampwork {

struct TabState {
    QString title;
    QString shortTitle; ///< Used when the tab bar is narrow.
    QString file;
    std::optional<bool> isStageEnabled; ///< Empty for a tab without a toggle.
    std::optional<Severity> worstSeverity;
    bool isModified = false;
    bool isVisible = false; ///< True for two tabs in side-by-side mode.

    bool operator==(const TabState&) const = default;
};

/// Computes every field except `isVisible`.
TabState computeTabState(const Document& document, const TabId& tabId, const Diagnostics& diagnostics);

/// Flat tabs, each with an optional stage toggle and an icon for diagnostics or unsaved changes.
class StageTabBar : public QTabBar {
    Q_OBJECT

public:
    explicit StageTabBar(QWidget* parent = nullptr);

    void setStates(const std::vector<TabState>& states);
    const std::vector<TabState>& states() const { return m_states; }

signals:
    void stageToggled(int index, bool isStageEnabled);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    int getTitleOffset(int index) const;
    void updateToggle(int index);

    std::vector<TabState> m_states;
};

} // namespace lampwork
