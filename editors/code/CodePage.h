#pragma once

#include "core/glsl/ide/SourceAnalysis.h"
#include "core/session/code/StageSwitching.h"
#include "editors/code/view/CodePane.h"

class QLabel;
class QPushButton;

namespace lampwork {

class CompletionController;
class SourceHeader;

/// A tab's pane, bound to its source. A banner appears if the stage is disabled or the file is unreadable.
class CodePage : public QWidget {
    Q_OBJECT

public:
    /// `services` must outlive the page.
    CodePage(Document& document, TabId tabId, const PageServices& services, QWidget* parent = nullptr);
    ~CodePage() override;

    CodePane& pane() const { return *m_pane; }
    std::optional<Stage> getStage() const;
    std::optional<SourceId> getSourceId() const { return findTabSource(m_document, m_tabId); }
    /// Loads the tab's current source, or the stage template if it has none.
    void refresh();

    Document& document() const { return m_document; }
    CompletionController& completionController() const { return *m_completionController; }
    /// The pane's current text, with the texts that precede it in its stage.
    glsl::ide::EditedSource getEditedSource() const;
    /// Returns an analysis of the current text that covers `offset`. It is valid until the next call.
    const glsl::ide::SourceAnalysis& getAnalysis(long offset) const;
    QString getUniformValueText(const QString& uniformName) const
    {
        return m_services.getUniformValueText(uniformName);
    }

signals:
    /// The identifier at the caret was Ctrl-clicked.
    void definitionRequested();

private:
    struct EditorViewState {
        long caretOffset = 0;
        long firstVisibleRow = 0;
    };

    void applyPaneEdit(const TextEdit& edit);

    Document& m_document;
    TabId m_tabId;
    const PageServices& m_services;
    std::optional<SourceId> m_loadedSourceId;
    std::map<SourceId, EditorViewState> m_viewStates; ///< Saved for the sources of other draw calls.
    QByteArray m_templateText;
    QString m_errorMessage;
    mutable glsl::ide::AnalysisCache m_analysisCache;
    SourceHeader* m_header;
    QWidget* m_banner;
    QLabel* m_bannerLabel;
    QPushButton* m_enableButton;
    CodePane* m_pane;
    CompletionController* m_completionController = nullptr;
    QObject* m_mouseHandler = nullptr;
};

} // namespace lampwork
