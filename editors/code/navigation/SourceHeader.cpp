#include "editors/code/navigation/SourceHeader.h"

#include "core/base/Mnemonic.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace lampwork {
namespace {

QString describeStorage(const ShaderSource& source)
{
    if (source.hasOwnFile())
        return {};
    return isBuiltIn(source.path) ? SourceHeader::tr("built in") : SourceHeader::tr("stored in the preset");
}

QString describeSharing(const Document& document, SourceId id)
{
    QStringList titles;
    for (const auto& [index, draw] : std::views::enumerate(document.preset().draws))
        if (index != document.drawIndex() && std::ranges::any_of(draw.stages.items, [id](const auto& stage) {
                return stage && stage->sourceId == id;
            }))
            titles << document.preset().getTitle(int(index));
    return titles.isEmpty() ? QString() : SourceHeader::tr("also used by %1").arg(titles.join(", "));
}

} // namespace

SourceHeader::SourceHeader(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_drawButton(new QToolButton(this)), m_fileLabel(new QLabel(this)),
      m_noteLabel(new QLabel(this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_drawButton->setAutoRaise(true);
    m_drawButton->setFocusPolicy(Qt::NoFocus);
    m_drawButton->setAccessibleName(tr("Draw call"));
    m_drawButton->setToolTip(tr("Edit another draw call"));
    m_noteLabel->setForegroundRole(QPalette::PlaceholderText);
    m_noteLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* separator = new QLabel("›", this);
    separator->setForegroundRole(QPalette::PlaceholderText);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 6, 0);
    row->setSpacing(0);
    row->addWidget(m_drawButton);
    row->addWidget(separator);
    for (QLabel* label : {m_fileLabel, m_noteLabel}) {
        label->setTextFormat(Qt::PlainText);
        label->setIndent(8);
        row->addWidget(label, int(label == m_noteLabel));
    }
    connect(m_drawButton, &QToolButton::clicked, this, &SourceHeader::showDrawMenu);
}

void SourceHeader::showTab(const TabId& tabId)
{
    constexpr int maxTitleLength = 30;
    const QString title =
        fontMetrics().elidedText(m_document.preset().getTitle(m_document.drawIndex()), Qt::ElideRight,
                                 maxTitleLength * fontMetrics().averageCharWidth());
    m_drawButton->setText(escapeMnemonic(title) + (m_document.preset().draws.size() > 1 ? " ▾" : ""));
    const QString name = getTabSourceName(m_document, tabId);
    m_fileLabel->setText(name.isEmpty() ? tr("template") : QFileInfo(name).fileName());
    m_fileLabel->setToolTip(isBuiltIn(name) ? QString() : QDir::toNativeSeparators(name).toHtmlEscaped());
    QStringList notes;
    if (const std::optional<SourceId> id = findTabSource(m_document, tabId))
        notes = {describeStorage(m_document.getSource(*id)), describeSharing(m_document, *id)};
    notes.removeAll(QString());
    m_noteLabel->setText(notes.join(u" · "));
}

void SourceHeader::showDrawMenu()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int index = 0; index < std::ssize(m_document.preset().draws); ++index) {
        QAction* action = menu->addAction(escapeMnemonic(m_document.preset().getTitle(index)), this,
                                          [this, index] { m_document.selectDraw(index); });
        action->setCheckable(true);
        action->setChecked(index == m_document.drawIndex());
    }
    menu->popup(m_drawButton->mapToGlobal(m_drawButton->rect().bottomLeft()));
}

} // namespace lampwork
