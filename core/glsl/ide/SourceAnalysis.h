#pragma once

#include "core/glsl/ide/TokenizedSource.h"
#include "core/glsl/preprocessor/PreprocessRecord.h"
#include "core/glsl/preprocessor/Preprocessor.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl::ide {

/// The input of the analysis.
struct EditedSource {
    std::vector<SourceText> texts; ///< The texts of the stage in order. The last is the edited file.
    std::optional<Stage> stage;    ///< Absent for an included file, which can use the names of every stage.
    IncludeReader readInclude;
    QStringList macroNames; ///< Predefined.
    QString editedPath;     ///< If set, the edited file is this one, which the stage includes.
};

enum class AnalysisExtent {
    Caret, ///< In a long stage, the blocks that do not contain the caret are skipped.
    AllBlocks,
};

/// The front end's result for one version of the edited file, with the mapping from its offsets to the tree.
/// A "source token" is an index into source(), and a "code token" is an index into the preprocessed tokens.
class SourceAnalysis {
public:
    SourceAnalysis(const EditedSource& input, qsizetype caretOffset, AnalysisExtent extent = AnalysisExtent::Caret);

    /// Whether queries at `offset` are valid. They are always valid at the constructor's `caretOffset`.
    bool covers(qsizetype offset) const;

    const TranslationUnit& unit() const { return *m_unit; }
    const PreprocessRecord& record() const { return m_record; }
    std::optional<Stage> stage() const { return m_stage; }
    /// The edited file.
    const TokenizedSource& source() const { return m_files[m_record.editedFile]; }
    /// Parallel to StageTokens::files.
    const std::vector<TokenizedSource>& files() const { return m_files; }

    /// Returns the innermost node that contains `sourceToken`, or null if preprocessing removed that token.
    const Node* findNode(int sourceToken) const;
    /// Returns the node whose Node::text is `sourceToken`, or null.
    const Node* findNamedNode(int sourceToken) const;
    /// The code token whose scope applies to a name at `offset`.
    size_t findScopeToken(qsizetype offset) const;

private:
    std::optional<size_t> findCodeToken(int sourceToken) const;

    std::optional<Stage> m_stage;
    PreprocessRecord m_record;
    std::vector<TokenizedSource> m_files;
    SharedUnit m_unit;
};

/// Keeps the latest analysis until a text that it read changes.
class AnalysisCache {
public:
    /// Returns an analysis that covers `offset`. The reference is valid until the next call.
    const SourceAnalysis& getAnalysis(const EditedSource& input, qsizetype offset);

private:
    bool isCurrent(const EditedSource& input) const;

    std::vector<SourceText> m_texts;
    std::map<QString, QByteArray> m_includedTexts; ///< Empty for a file that could not be read.
    std::optional<SourceAnalysis> m_analysis;
};

} // namespace lampwork::glsl::ide
