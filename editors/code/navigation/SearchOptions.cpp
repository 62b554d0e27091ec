#include "editors/code/navigation/SearchOptions.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace lampwork {

SearchOptions::SearchOptions(QWidget& parent)
    : QObject(&parent), m_patternEdit(new QLineEdit(&parent)), m_replacementEdit(new QLineEdit(&parent)),
      m_matchCaseButton(createToggle(parent, "Aa", tr("Match case"), Qt::ALT | Qt::Key_C)),
      m_wholeWordsButton(createToggle(parent, "\\b", tr("Whole words"), Qt::ALT | Qt::Key_W)),
      m_regexButton(createToggle(parent, ".*", tr("Regular expression"), Qt::ALT | Qt::Key_X))
{
    for (const auto& [field, name] :
         {std::pair{m_patternEdit, tr("Find")}, {m_replacementEdit, tr("Replace with")}}) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
    }
    connect(m_patternEdit, &QLineEdit::textEdited, this, &SearchOptions::edited);
}

glsl::ide::SearchQuery SearchOptions::getQuery() const
{
    return {.pattern = m_patternEdit->text(),
            .replacement = m_replacementEdit->text(),
            .isCaseSensitive = m_matchCaseButton->isChecked(),
            .matchesWholeWords = m_wholeWordsButton->isChecked(),
            .isRegularExpression = m_regexButton->isChecked()};
}

void SearchOptions::setLiteralPattern(const QString& text)
{
    m_patternEdit->setText(m_regexButton->isChecked() ? QRegularExpression::escape(text) : text);
}

QList<QWidget*> SearchOptions::getToggles() const
{
    return {m_matchCaseButton, m_wholeWordsButton, m_regexButton};
}

QToolButton* SearchOptions::createToggle(QWidget& parent, const QString& label, const QString& name,
                                         const QKeySequence& shortcut)
{
    QToolButton* button = createSearchButton(parent, label, name, [this] { emit edited(); });
    button->setCheckable(true);
    button->setToolTip(name + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
    new QShortcut(shortcut, &parent, button, &QToolButton::click, Qt::WidgetWithChildrenShortcut);
    return button;
}

QToolButton* createSearchButton(QWidget& parent, const QString& label, const QString& name,
                                const std::function<void()>& callback)
{
    auto* button = new QToolButton(&parent);
    button->setText(label);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, &parent, callback);
    return button;
}

} // namespace lampwork
