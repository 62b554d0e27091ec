#pragma once

#include "editors/code/commands/ActionList.h"

namespace lampwork {

class CodeArea;
class CodePane;

/// The editor's entries in the View menu, and the persistent settings that they change.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    explicit ViewCommands(CodeArea& area);

    const QList<QAction*>& actions() const { return m_actionList.actions(); }
    /// Applies the zoom and wrap settings to a new `pane`, and connects its zoom requests.
    void attachPane(CodePane& pane);
    /// Unlike zooming by the user, this is not saved in the settings.
    void setZoom(int points);
    int zoom() const { return m_zoom; }
    /// Not saved in the settings.
    void setWrapping(bool shouldWrap) { m_wrapAction->setChecked(shouldWrap); }
    bool isWrapping() const { return m_isWrapping; }

private:
    QAction* addPersistentToggle(const QString& text, const QKeySequence& shortcut, const char* settingsKey,
                                 const std::function<void(bool)>& applySetting);
    CodePane& getCurrentPane() const;
    void setAndSaveZoom(int points);

    CodeArea& m_area;
    ActionList m_actionList;
    int m_zoom = 0;
    bool m_isWrapping = false;
    QAction* m_wrapAction = nullptr;
};

} // namespace lampwork
