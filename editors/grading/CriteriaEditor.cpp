#include "editors/grading/CriteriaEditor.h"

#include "editors/grading/CommonWidgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace lampwork {

CriteriaEditor::CriteriaEditor(const QString& accessibleName, const QString& placeholder, Applier apply)
    : m_apply(std::move(apply)), m_textEdit(new QPlainTextEdit), m_errorLabel(createBoldLabel())
{
    m_textEdit->setAccessibleName(accessibleName);
    m_textEdit->setPlaceholderText(placeholder);
    m_textEdit->setTabChangesFocus(true);
    m_textEdit->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_textEdit->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_textEdit, 1);
    layout->addWidget(m_errorLabel);
    m_errorLabel->hide();
}

void CriteriaEditor::showText(const QString& text, bool discardsEdits)
{
    if (m_textEdit->document()->isModified() && !discardsEdits)
        return;
    if (m_textEdit->toPlainText() != text)
        m_textEdit->setPlainText(text);
    m_textEdit->document()->setModified(false);
    m_errorLabel->hide();
}

bool CriteriaEditor::eventFilter(QObject* watched, QEvent* event)
{
    const auto* keyEvent = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool isApplyKey = keyEvent && keyEvent->keyCombination() == (Qt::CTRL | Qt::Key_Return);
    if (isApplyKey || event->type() == QEvent::FocusOut)
        applyEdits();
    return isApplyKey || QWidget::eventFilter(watched, event);
}

void CriteriaEditor::applyEdits()
{
    if (!m_textEdit->document()->isModified())
        return;
    const Result<void> applied = m_apply(m_textEdit->toPlainText());
    m_textEdit->document()->setModified(!applied);
    m_errorLabel->setText(applied ? QString() : "✗ " + applied.error().message);
    m_errorLabel->setVisible(!applied);
}

} // namespace lampwork
