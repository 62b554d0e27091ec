#include "core/glsl/ide/SourceAnalysis.h"

#include "core/base/Limits.h"

namespace lampwork::glsl::ide {
namespace {

/// The parser would stop at these tokens, and so lose all that follows them.
void removeDeeplyNestedTokens(std::vector<CodeToken>& code)
{
    int depth = 0;
    std::erase_if(code, [&depth](const CodeToken& token) {
        const int outerDepth = std::exchange(depth, std::max(depth + getNestingDelta(token), 0));
        return std::max(depth, outerDepth) > limits::maxNestingDepth;
    });
}

} // namespace

SourceAnalysis::SourceAnalysis(const EditedSource& input, qsizetype caretOffset, AnalysisExtent extent)
    : m_stage(input.stage), m_record{.caretOffset = int(caretOffset),
                                     .skipsOtherBlocks = extent == AnalysisExtent::Caret,
                                     .editedPath = input.editedPath}
{
    constexpr int latestVersion = 460;
    PreprocessOptions options{.stages = m_stage ? StageSet(*m_stage) : StageSet(),
                              .target = {.version = latestVersion},
                              .tolerantRecord = &m_record};
    if (m_stage)
        options.target.macroNames[*m_stage] = input.macroNames;
    // The name suffices, because the definition can be incomplete.
    options.hasMainImage =
        options.stages.intersects(StageSet(Stage::Fragment)) &&
        std::ranges::any_of(input.texts, [](const SourceText& source) {
            return std::string_view(source.text.constData(), source.text.size()).contains("mainImage");
        });
    StageTokens tokens = *preprocessStage(input.texts, input.readInclude, options);
    for (auto [file, recorded] : std::views::zip(tokens.files, m_record.files))
        m_files.emplace_back(file.text, std::move(recorded.tokens));

    removeDeeplyNestedTokens(tokens.code);
    m_unit = analyzeTokens(std::move(tokens));
}

bool SourceAnalysis::covers(qsizetype offset) const
{
    const auto containsOffset = [offset](const OffsetRange& range) { return range.contains(offset); };
    return offset == m_record.caretOffset ||
           (!m_record.isCaretSpecific && std::ranges::none_of(m_record.omittedRanges, containsOffset));
}

/// A macro can repeat or reorder its arguments, so the code tokens are not sorted by offset.
std::optional<size_t> SourceAnalysis::findCodeToken(int sourceToken) const
{
    const qsizetype offset = sourceToken < 0 ? -1 : source().getStart(sourceToken);
    const std::vector<CodeToken>& code = m_unit->tokens.code;
    const auto found = std::ranges::find_if(code, [&](const CodeToken& token) {
        return token.origin.offset == offset && token.origin.file == m_record.editedFile && !token.isFromMacro;
    });
    return found == code.end() ? std::nullopt : std::optional<size_t>(found - code.begin());
}

const Node* SourceAnalysis::findNode(int sourceToken) const
{
    const std::optional<size_t> token = findCodeToken(sourceToken);
    return token ? &findInnermostNode(m_unit->tree.root(), *token) : nullptr;
}

const Node* SourceAnalysis::findNamedNode(int sourceToken) const
{
    const std::optional<size_t> token = findCodeToken(sourceToken);
    const Node* node = token ? &findInnermostNode(m_unit->tree.root(), *token) : nullptr;
    // A statement's token is its first, which can be a word that error recovery skipped.
    return node && node->token() == *token && node->kind < NodeKind::Block ? node : nullptr;
}

size_t SourceAnalysis::findScopeToken(qsizetype offset) const
{
    if (const std::optional<int> word = source().findWordOrNumber(offset))
        if (const std::optional<size_t> token = findCodeToken(*word))
            return *token;
    const std::vector<CodeToken>& code = m_unit->tokens.code;
    const auto isAfterCaret = [&](const CodeToken& token) {
        return m_record.getEditedOffset(token.origin) >= offset;
    };
    const std::optional<size_t> previous = findCodeToken(source().findTokenBefore(offset));
    const size_t next = previous ? *previous + 1 : size_t(std::ranges::find_if(code, isAfterCaret) - code.begin());
    // The token after an incomplete statement can be outside that statement's scope.
    return next == 0 || isOneOf(code[next - 1].text, {";", "}"}) ? next : next - 1;
}

const SourceAnalysis& AnalysisCache::getAnalysis(const EditedSource& input, qsizetype offset)
{
    if (m_analysis && m_analysis->covers(offset) && isCurrent(input))
        return *m_analysis;
    m_texts = input.texts;
    m_includedTexts.clear();
    const auto readInclude = [&](const QString& path) {
        Result<QByteArray> text = input.readInclude(path);
        m_includedTexts[path] = text.value_or(QByteArray());
        return text;
    };
    return m_analysis.emplace(EditedSource{input.texts, input.stage, readInclude}, offset);
}

bool AnalysisCache::isCurrent(const EditedSource& input) const
{
    const auto isSameText = [](const SourceText& left, const SourceText& right) {
        return left.name == right.name && left.directory == right.directory && left.text == right.text;
    };
    const auto isUnchanged = [&](const auto& entry) {
        return input.readInclude(entry.first).value_or(QByteArray()) == entry.second;
    };
    return m_analysis->stage() == input.stage && std::ranges::equal(m_texts, input.texts, isSameText) &&
           std::ranges::all_of(m_includedTexts, isUnchanged);
}

} // namespace lampwork::glsl::ide
