#pragma once

#include "core/base/Diagnostic.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPlainTextEdit;

namespace lampwork {

/// A list with one entry per line, which is applied when it loses the focus or on Ctrl+Return. Invalid text stays,
/// with its error below it.
class CriteriaEditor : public QWidget {
public:
    using Applier = std::function<Result<void>(const QString& text)>;

    CriteriaEditor(const QString& accessibleName, const QString& placeholder, Applier apply);

    /// Shows `text`, unless the user has edits that are not applied. `discardsEdits` overrides that.
    void showText(const QString& text, bool discardsEdits);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyEdits();

    Applier m_apply;
    QPlainTextEdit* m_textEdit;
    QLabel* m_errorLabel;
};

} // namespace lampwork
