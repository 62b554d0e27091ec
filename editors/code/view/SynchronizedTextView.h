#pragma once

#include "editors/code/view/TextView.h"

#include <functional>
#include <optional>

namespace lampwork {

/// A TextView whose text mirrors an external text. It has no undo history: all changes from one key press, paste
/// or command are emitted as one edit, and external edits are applied with applyExternalEdit().
class SynchronizedTextView : public TextView {
    Q_OBJECT

public:
    explicit SynchronizedTextView(QWidget* parent = nullptr);

    /// Applies `edit`, keeping the caret and the scroll position on the same code.
    void applyExternalEdit(const TextEdit& edit);
    /// Calls `editFunction` and emits its changes to the text as one edit.
    void runAsSingleEdit(const std::function<void()>& editFunction);
    /// The synchronized text, which excludes an input method's preedit string.
    const QByteArray& committedText() const { return m_committedText; }

signals:
    /// Emitted for a user edit, which the receiver must apply to the external text.
    void edited(const lampwork::TextEdit& edit);
    /// Emitted before each insertion or deletion, and after the last of an edit, whether local or external.
    void aboutToChange(long offset);
    void contentChanged();

protected:
    /// Returns false, and does nothing, if `text` equals the current text or an edit is being synchronized.
    bool applyExternalText(const QByteArray& text);
    bool hasPendingEdit() const { return m_unchangedExtent.has_value(); }
    /// Call before each key press, since a screen reader may start at any time.
    void updateModificationEventMask();

    void inputMethodEvent(QInputMethodEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;

private:
    /// The number of bytes at each end that are unchanged since the last committed edit.
    struct UnchangedExtent {
        long prefixLength = 0;
        long suffixLength = 0;
    };

    void recordChange(long offset, long removedLength);
    void commitPendingEdit();

    QByteArray m_committedText;
    std::optional<UnchangedExtent> m_unchangedExtent;
    bool m_isBatching = false;
    bool m_isComposing = false;
    bool m_isSynchronizing = false; ///< Prevents an incoming or outgoing edit from being echoed.
};

} // namespace lampwork
