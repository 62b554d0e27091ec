#pragma once

#include "core/glsl/ide/TextSearch.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace lampwork {

/// The fields and toggles of a search, which `parent` lays out.
class SearchOptions : public QObject {
    Q_OBJECT

public:
    /// The toggles' shortcuts apply while the focus is inside `parent`.
    explicit SearchOptions(QWidget& parent);

    glsl::ide::SearchQuery getQuery() const;
    /// Escapes `text` if the pattern is a regular expression.
    void setLiteralPattern(const QString& text);
    QLineEdit& patternEdit() const { return *m_patternEdit; }
    QLineEdit& replacementEdit() const { return *m_replacementEdit; }
    QList<QWidget*> getToggles() const;

signals:
    /// The user changed the pattern or a toggle.
    void edited();

private:
    QToolButton* createToggle(QWidget& parent, const QString& label, const QString& name,
                              const QKeySequence& shortcut);

    QLineEdit* m_patternEdit;
    QLineEdit* m_replacementEdit;
    QToolButton* m_matchCaseButton;
    QToolButton* m_wholeWordsButton;
    QToolButton* m_regexButton;
};

QToolButton* createSearchButton(QWidget& parent, const QString& label, const QString& name,
                                const std::function<void()>& callback);

} // namespace lampwork
