#include "core/glsl/ide/UniformEligibility.h"

#include "core/glsl/semantic/ConstantEvaluator.h"

// Every copy of a token points into the same text, in every analysis of one input, so the address identifies it.

namespace lampwork::glsl::ide {
namespace {

/// Returns `name` and the names of the macros that use it, directly or indirectly.
std::set<std::string_view> findDependentNames(const PreprocessRecord& record, std::string_view name)
{
    std::multimap<std::string_view, std::string_view> users;
    for (const MacroDefinition& definition : record.macros)
        for (const CodeToken& token : definition.macro.body)
            if (token.isWord())
                users.emplace(token.text, definition.name);
    std::set<std::string_view> names{name};
    for (std::vector<std::string_view> pending{name}; !pending.empty();) {
        const auto [begin, end] = users.equal_range(pending.back());
        pending.pop_back();
        for (const auto& [used, user] : std::ranges::subrange(begin, end))
            if (names.insert(user).second)
                pending.push_back(user);
    }
    return names;
}

bool hasConstantUse(const SourceAnalysis& analysis, int nameToken, int numberToken)
{
    if (analysis.source().findDirective(nameToken))
        return isRequiredConstant(analysis, numberToken);
    const char* declaredName = analysis.source()[nameToken].text.data();
    return std::ranges::any_of(analysis.unit().tree.nodes, [&](const Node& node) {
        return node.kind == NodeKind::Identifier && node.symbol && node.symbol->name.data() == declaredName &&
               requiresConstant(node);
    });
}

} // namespace

bool isRequiredConstant(const SourceAnalysis& analysis, int sourceToken)
{
    const char* number = analysis.source()[sourceToken].text.data();
    return std::ranges::any_of(analysis.unit().tree.nodes, [&](const Node& node) {
        return node.kind == NodeKind::Literal && node.text.data() == number && requiresConstant(node);
    });
}

bool isUsedAsConstant(const EditedSource& input, const SourceAnalysis& analysis, int nameToken, int numberToken)
{
    const TokenizedSource& source = analysis.source();
    const PreprocessRecord& record = analysis.record();
    const std::set<std::string_view> names = findDependentNames(record, source[nameToken].text);
    if (hasConstantUse(analysis, nameToken, numberToken) ||
        std::ranges::any_of(names, [&](std::string_view name) { return record.conditionNames.contains(name); }))
        return true;

    int remainingAnalysisCount = 64; // Bounds the time for a file with very many inactive arms.
    for (const OffsetRange& range : record.omittedRanges)
        for (int token = source.findTokenBefore(range.first) + 1;
             token < source.size() && range.contains(source.getStart(token)); ++token) {
            if (!names.contains(source[token].text) || source.findDirective(token))
                continue;
            if (remainingAnalysisCount-- == 0)
                return false;
            if (hasConstantUse({input, source.getStart(token), AnalysisExtent::AllBlocks}, nameToken, numberToken))
                return true;
            break;
        }
    return false;
}

} // namespace lampwork::glsl::ide
