#pragma once

#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "tests/support/Suite.h"

#include <QMenu>

namespace lampwork::test {

/// A CodeArea in an active window, for a project with a vertex and a fragment source.
class EditorFixture {
public:
    /// "$" in `fragmentText` marks the initial caret offset and is removed. Includes resolve relative to `path`.
    explicit EditorFixture(const QByteArray& fragmentText, const QString& path = {});

    CodePane& pane() { return area.currentPage().pane(); }
    /// Returns the document's source text for `stage`.
    QByteArray getStageText(Stage stage = Stage::Fragment) const;
    /// These send key events to the focus widget and process events after each. "\n" is the Return key.
    static void typeText(const QByteArray& keys);
    static void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Triggers the Edit or View menu action labeled `text`, ignoring "&" and "…".
    void triggerAction(const QString& text) const;
    /// Returns the center of the first character of `text`, in the pane's viewport coordinates.
    QPoint findTextPosition(const QByteArray& text);

    Document document;
    CodeArea area;
    QMenu menu;
};

inline const QByteArray vertexText = "void main() { gl_Position = vec4(0); }\n";

} // namespace lampwork::test
