#include "editors/code/refactoring/RenamePopup.h"

#include "editors/code/CodePage.h"
#include "editors/code/assist/HelpText.h"
#include "editors/code/view/CodeColors.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace lampwork {

RenamePopup::RenamePopup(CodePage& page, ProjectWorkspace workspace, glsl::ide::Entity entity)
    : QFrame(&page.pane(), Qt::Popup), m_page(page), m_workspace(std::move(workspace)), m_entity(std::move(entity)),
      m_nameEdit(new QLineEdit(QString::fromUtf8(glsl::ide::getEntityName(m_entity)), this)),
      m_statusLabel(new QLabel(this))
{
    const CodePane& pane = page.pane();
    setAttribute(Qt::WA_DeleteOnClose);
    applyPopupStyle(*this);
    m_nameEdit->setAccessibleName(tr("New name"));
    m_nameEdit->setFont(pane.getCodeFont());
    m_nameEdit->selectAll();
    m_statusLabel->setTextFormat(Qt::PlainText);
    m_statusLabel->setWordWrap(true);
    m_statusLabel->setFixedWidth(fontMetrics().averageCharWidth() * 52);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(m_nameEdit);
    column->addWidget(m_statusLabel);

    connect(m_nameEdit, &QLineEdit::returnPressed, this, &RenamePopup::applyRename);
    connect(m_nameEdit, &QLineEdit::textEdited, this, [this](const QString& name) {
        showStatus(name.isEmpty() ? QString()
                                  : glsl::ide::checkNewName(m_entity, name.trimmed().toUtf8()).error_or(QString()));
    });
    // A reload makes the workspace outdated.
    connect(&page.document(), &Document::textEdited, this, &QWidget::close);
    connect(&page.document(), &Document::presetChanged, this, &QWidget::close);
    showStatus({});
    showPopupAtOffset(*this, pane, pane.getWordStart(pane.caretOffset()));
    m_nameEdit->setFocus();
}

void RenamePopup::showStatus(const QString& error)
{
    const auto isSameFile = [](const auto& left, const auto& right) { return left.file == right.file; };
    const auto fileCount = std::ranges::distance(m_entity.occurrences | std::views::chunk_by(isSameFile));
    const QString summary =
        fileCount == 1
            ? tr("Press Enter to rename (%1 in 1 file)").arg(m_entity.occurrences.size())
            : tr("Press Enter to rename (%1 in %2 files)").arg(m_entity.occurrences.size()).arg(fileCount);
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText,
                    error.isEmpty() ? blendColors(colors.color(QPalette::Base), colors.color(QPalette::Text), 0.7F)
                                    : getSeverityColor(Severity::Error, colors));
    m_statusLabel->setPalette(colors);
    m_statusLabel->setText(error.isEmpty() ? summary : error);
}

void RenamePopup::applyRename()
{
    Document& document = m_page.document();
    const QString newName = m_nameEdit->text().trimmed();
    const auto edit = computeProjectRename(document.project(), m_workspace, m_entity, newName.toUtf8());
    if (!edit)
        return showStatus(edit.error());
    CodePane& pane = m_page.pane();
    const auto ownEdits = edit->textEdits.find(document.getSource(*m_page.getSourceId()).getName());
    const long wordStart = pane.getWordStart(pane.caretOffset());
    const QString undoText =
        tr("Rename %1 to %2").arg(QString::fromUtf8(glsl::ide::getEntityName(m_entity)), newName);
    if (const Result<void> applied = applyProjectEdit(document, undoText, *edit); !applied)
        return showStatus(applied.error().toString());
    if (ownEdits != edit->textEdits.end()) {
        const long caret = glsl::ide::mapOffset(wordStart, ownEdits->second) + newName.size();
        pane.setSelection(caret, caret);
    }
    close();
}

} // namespace lampwork
