#include "fuzz/ProbeTarget.h"

#include "core/debugger/NonFinitePixels.h"
#include "core/debugger/capture/CaptureStages.h"
#include "core/debugger/picking/InputCapture.h"
#include "core/debugger/trace/Replay.h"
#include "core/debugger/visualization/VisualizationStages.h"

namespace lampwork {
namespace {

bool isErrorFree(const glsl::Program& program)
{
    return !hasErrors(program.diagnostics) && std::ranges::all_of(program.stages.items, [](const auto& stage) {
        return !stage || (stage->getUnit()->tree.errors.empty() && stage->getUnit()->errors.empty());
    });
}

/// Instrumentation adds brackets, so a variant can pass the parser's nesting limit, which the driver does not have.
void requireValidSyntax(const glsl::CompiledStage& variant)
{
    const glsl::SharedUnit unit = variant.getUnit();
    const std::vector<glsl::SyntaxError>& errors = unit->tree.errors;
    if (!errors.empty() && errors.front().kind != glsl::SyntaxErrorKind::NestingTooDeep)
        qFatal("an instrumented variant has a syntax error at token %zu of: %s", errors.front().token,
               glsl::formatTokens(unit->tokens.code).constData());
}

/// The text of a few nodes, spread over `unit`, as a user could select it.
std::vector<debugger::VisualizedExpression> sampleSelections(const glsl::TranslationUnit& unit)
{
    constexpr size_t maxSelectionCount = 6;
    const glsl::StageTokens& tokens = unit.tokens;
    const std::vector<glsl::Node>& nodes = unit.tree.nodes;
    std::vector<debugger::VisualizedExpression> selections;
    for (const glsl::Node& node : nodes | std::views::stride(nodes.size() / maxSelectionCount + 1)) {
        if (node.range().empty() || unit.isGenerated(node))
            continue;
        const glsl::CodeToken& first = tokens.code[node.isExpression() ? node.range().begin : node.token()];
        const glsl::CodeToken& last = tokens.code[node.isExpression() ? node.range().end - 1 : node.token()];
        if (first.origin.isGenerated())
            continue;
        const qsizetype length = last.origin.offset + std::ssize(last.text) - first.origin.offset;
        selections.push_back({tokens.locate(first), QString::fromUtf8(tokens.files[first.origin.file].text.mid(
                                                        first.origin.offset, length))});
    }
    return selections;
}

} // namespace

void fuzzProbeInstrumentation(const glsl::Program& program)
{
    using enum debugger::ReplayVariant;
    const bool mustParse = isErrorFree(program);
    const auto checkVariant = [&](const std::optional<glsl::CompiledStage>& variant) {
        if (mustParse && variant)
            requireValidSyntax(*variant);
    };
    if (const auto capture = debugger::createInputCaptureStage(program, debugger::Coverage::Shaded))
        checkVariant(*capture);
    checkVariant(debugger::createNonFiniteDetectionStage(program));
    for (const Stage stage : allStages) {
        const auto& compiled = program.stages[stage];
        if (!compiled)
            continue;
        if (const auto stages =
                stage >= Stage::Fragment ? makeFailure({}, {}) : debugger::createCaptureStages(program, stage))
            std::ranges::for_each(stages->variants.items, checkVariant);
        for (const debugger::ReplayVariant variant :
             {Complete, FirstSteps, FirstNonFinite, OutputsOnly, UndefinedBehavior})
            if (const auto replay = debugger::createReplay(program, stage, variant))
                checkVariant(replay->compiledStage);
        for (const debugger::VisualizedExpression& selection : sampleSelections(*compiled->getUnit()))
            if (const auto variants = debugger::createVisualizationStages(program, selection))
                std::ranges::for_each(variants->items, checkVariant);
    }
}

} // namespace lampwork
