#include "editors/code/CodePage.h"

#include "core/base/Limits.h"
#include "editors/code/assist/CompletionController.h"
#include "editors/code/assist/EditorMouseHandler.h"
#include "editors/code/navigation/SourceHeader.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace lampwork {

CodePage::CodePage(Document& document, TabId tabId, const PageServices& services, QWidget* parent)
    : QWidget(parent), m_document(document), m_tabId(std::move(tabId)), m_services(services),
      m_header(new SourceHeader(document, this)), m_banner(new QWidget(this)), m_bannerLabel(new QLabel(m_banner)),
      m_enableButton(new QPushButton(tr("Enable"), m_banner)), m_pane(new CodePane(document.undoStack(), this))
{
    m_bannerLabel->setTextFormat(Qt::PlainText);
    m_bannerLabel->setWordWrap(true);
    m_banner->setAutoFillBackground(true);
    m_banner->setBackgroundRole(QPalette::AlternateBase);
    auto* row = new QHBoxLayout(m_banner);
    row->setContentsMargins(12, 4, 6, 4);
    row->addWidget(m_bannerLabel, 1);
    row->addWidget(m_enableButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_banner);
    column->addWidget(m_pane, 1);
    setFocusProxy(m_pane);

    if (const std::optional<Stage> pageStage = getStage()) {
        m_pane->setAccessibleName(tr("%1 shader").arg(getStageTitle(*pageStage)));
        connect(m_enableButton, &QPushButton::clicked, this, [this, pageStage] {
            m_pane->setFocus();
            applyStageEnabled(m_document, *pageStage, true, m_services.getStageTemplate);
        });
    } else {
        const QString& path = std::get<QString>(m_tabId);
        m_pane->setAccessibleName(QFileInfo(path).fileName());
        if (const Result<SourceId> openResult = m_document.openSource(path); !openResult)
            m_errorMessage = openResult.error().toString();
    }

    connect(m_pane, &CodePane::edited, this, &CodePage::applyPaneEdit);
    connect(&document, &Document::textEdited, this, [this](SourceId id, const TextEdit& edit) {
        if (id == m_loadedSourceId)
            m_pane->applyExternalEdit(edit);
    });
    m_completionController = new CompletionController(*this);
    m_mouseHandler = new EditorMouseHandler(*this);
    refresh();
}

CodePage::~CodePage()
{
    // Both filter the pane's events, which the pane still receives during its destruction.
    delete m_mouseHandler;
    delete m_completionController;
}

std::optional<Stage> CodePage::getStage() const
{
    const Stage* pageStage = std::get_if<Stage>(&m_tabId);
    return pageStage ? std::optional(*pageStage) : std::nullopt;
}

void CodePage::refresh()
{
    const std::optional<Stage> pageStage = getStage();
    const std::optional<SourceId> previousSourceId = std::exchange(m_loadedSourceId, getSourceId());
    if (previousSourceId && previousSourceId != m_loadedSourceId)
        m_viewStates[*previousSourceId] = {m_pane->caretOffset(),
                                           m_pane->sendMessage(CodePane::SCI_GETFIRSTVISIBLELINE)};
    if (!m_loadedSourceId && pageStage)
        m_templateText = m_services.getStageTemplate(*pageStage);
    m_pane->sendMessage(CodePane::SCI_SETREADONLY, 0);
    m_pane->loadText(m_loadedSourceId ? m_document.getSource(*m_loadedSourceId).text : m_templateText);
    m_pane->sendMessage(CodePane::SCI_SETREADONLY, long(!m_loadedSourceId && !pageStage));
    if (const auto viewState =
            m_loadedSourceId ? m_viewStates.extract(*m_loadedSourceId) : decltype(m_viewStates)::node_type()) {
        m_pane->sendMessage(CodePane::SCI_SETEMPTYSELECTION, viewState.mapped().caretOffset);
        m_pane->sendMessage(CodePane::SCI_SETFIRSTVISIBLELINE, viewState.mapped().firstVisibleRow);
    }

    m_header->showTab(m_tabId);
    m_enableButton->setVisible(pageStage.has_value());
    m_bannerLabel->setText(
        pageStage ? tr("The %1 is disabled, so this code does not run.").arg(getStageDisplayName(*pageStage))
                  : m_errorMessage);
    m_banner->setVisible(pageStage ? !m_document.getSelectedDraw().isStageEnabled(*pageStage) : !m_loadedSourceId);
}

glsl::ide::EditedSource CodePage::getEditedSource() const
{
    const Project& project = m_document.project();
    const auto readSource = [this, &project](const QString& path) -> Result<QByteArray> {
        if (const std::optional<SourceId> openSourceId = project.findSource(path))
            return m_document.getSource(*openSourceId).text;
        FileReader reader(project.fileScope);
        return readText(reader, path, limits::maxSourceBytes).transform([](const TextFile& file) {
            return file.text;
        });
    };
    std::vector<glsl::SourceText> texts;
    if (const std::optional<Stage> pageStage = getStage())
        if (const std::optional<StageConfig>& stageConfig = m_document.getSelectedDraw().stages[*pageStage])
            for (const QString& path : stageConfig->preludePaths)
                texts.push_back({path, QFileInfo(path).path(), readSource(path).value_or(QByteArray())});
    const ShaderSource emptySource;
    const ShaderSource& loadedSource = m_loadedSourceId ? m_document.getSource(*m_loadedSourceId) : emptySource;
    texts.push_back({loadedSource.getName(), project.getIncludeDirectory(loadedSource), m_pane->committedText()});
    return {texts, getStage(), readSource};
}

const glsl::ide::SourceAnalysis& CodePage::getAnalysis(long offset) const
{
    return m_analysisCache.getAnalysis(getEditedSource(), offset);
}

void CodePage::applyPaneEdit(const TextEdit& edit)
{
    if (m_loadedSourceId)
        applyUserEdit(m_document, *m_loadedSourceId, edit);
    else if (const std::optional<Stage> pageStage = getStage())
        editStageTemplate(m_document, *pageStage, m_templateText, edit);
}

} // namespace lampwork
