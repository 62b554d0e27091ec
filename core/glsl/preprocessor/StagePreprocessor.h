#pragma once

#include "core/glsl/preprocessor/Conditionals.h"
#include "core/glsl/preprocessor/PreprocessRecord.h"
#include "core/glsl/preprocessor/Preprocessor.h"

namespace lampwork::glsl {

/// One run of the preprocessor. Use it through preprocessStage().
class StagePreprocessor {
public:
    StagePreprocessor(const IncludeReader& readInclude, const PreprocessOptions& options,
                      ConditionAssumptions assumptions = {});

    Result<StageTokens> run(std::span<const SourceText> sources);
    /// After a tolerant run that found the caret in an inactive arm: the assumptions that make that arm active.
    const std::optional<ConditionAssumptions>& caretAssumptions() const { return m_caretAssumptions; }

private:
    // Preprocessor.cpp: files and tokens.
    int addFile(const SourceFile& file);
    Result<void> readFile(int file, const QString& directory, const Location& includeLocation);
    Result<void> readLines(int file, std::vector<Token>& tokens, const QString& directory);
    std::vector<Token> readTokens(const QByteArray& text) const;
    CodeToken createCodeToken(const Token& token, int file);
    size_t skipBlock(int file, std::span<const Token> tokens, size_t index, size_t& searchEnd);
    void recordInactiveArm(const Conditionals& conditionals, OffsetRange range);
    Result<void> expandPending();
    bool isTolerant() const { return m_record != nullptr; }
    std::unexpected<Diagnostic> makeTokenFailure(const CodeToken& token, QString message) const;

    // Directives.cpp. `arguments` are the tokens after the directive's name.
    Result<void> executeDirective(TokenSpan line, Conditionals& conditionals, const QString& directory);
    Result<void> executeVersion(const CodeToken& directive, TokenSpan arguments);
    Result<void> executeDefine(const CodeToken& directive, TokenSpan arguments);
    Result<void> executeInclude(const CodeToken& directive, TokenSpan arguments, const QString& directory);
    void recordDefinition(const CodeToken& name, const Macro& macro);
    void recordUndefinition(const CodeToken& name);
    void raiseBoneLimit(TokenSpan body);
    void predefineMacro(std::string_view name, int value);
    void predefineExtensions(TokenSpan line);
    void setVersion(int declaredVersion);
    int getLanguageVersion() const;
    bool continuesComments() const;
    bool isTessellationStage() const;
    QString getWrittenText(TokenSpan line) const;

    const IncludeReader& m_readInclude;
    const CompileTarget& m_target;
    PreprocessRecord* m_record;
    ConditionAssumptions m_assumptions;
    std::optional<ConditionAssumptions> m_caretAssumptions;
    StageTokens m_output;
    Macros m_macros;
    /// Tokens are expanded only when the macros change, so that a macro's arguments can span an #if.
    std::vector<CodeToken> m_pending;
    // These three hold the results of getPathKey().
    QStringList m_includeStack;
    QSet<QString> m_pragmaOncePaths;
    QHash<QString, int> m_fileIndices;
    std::unordered_map<std::string_view, size_t> m_definitionIndices; ///< Into PreprocessRecord::macros.
    int m_editedOffset = -1;                                          ///< Of the edited file's latest directive.
    qint64 m_byteCount = 0;
    qint64 m_tokenCount = 0;
};

} // namespace lampwork::glsl
