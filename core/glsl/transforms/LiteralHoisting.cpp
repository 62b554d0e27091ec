#include "core/glsl/transforms/LiteralHoisting.h"

#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::glsl {
namespace {

/// `line` counts from 1.
std::string_view getLineText(const QByteArray& text, int line)
{
    std::string_view rest(text.constData(), text.size());
    for (; line > 1 && !rest.empty(); --line)
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
    return rest.substr(0, line == 1 ? rest.find('\n') : 0);
}

/// Whether `expression` is in a loop header or in an index, where a driver relies on constants to unroll.
bool affectsUnrolling(const Node& expression)
{
    for (const Node* node = &expression; node->parent(); node = node->parent()) {
        const Node& parent = *node->parent();
        if (parent.isLoop() ? node != &getBody(parent)
                            : parent.kind == NodeKind::Index && node == parent.lastChild())
            return true;
    }
    return false;
}

/// An integer counts if it is an argument of a floating-point constructor, which converts it anyway.
std::optional<double> findHoistableValue(const Node& literal)
{
    const Node& parent = *literal.parent();
    const bool isConverted = literal.type->base == BaseType::Int && parent.kind == NodeKind::Call &&
                             parent.firstChild()->kind == NodeKind::TypeSpecifier &&
                             parent.type->base == BaseType::Float;
    if ((literal.type->base != BaseType::Float && !isConverted) || requiresConstant(literal) ||
        affectsUnrolling(literal))
        return {};
    const double value = parseLiteral(literal.text).value_or(Literal()).value;
    return value <= std::numeric_limits<float>::max() ? std::optional(value) : std::nullopt;
}

/// Replaces the literals whose spelling lies within `lines`, which are parts of the stage's files.
void hoistStageLiterals(const TranslationUnit& unit, std::span<const std::string_view> lines,
                        HiddenUniform& uniform, Rewrite& rewrite)
{
    constexpr size_t maxHoistedCount = 64;  // A stage has a limited number of uniform components.
    constexpr int maxCandidateCount = 4096; // Each costs a walk to the root, and a minified file is one line.
    std::map<const char*, size_t> indexBySpelling;
    int candidateCount = 0;
    for (const Node& node : unit.tree.nodes) {
        const auto containsNode = [&](std::string_view line) {
            return std::less_equal()(line.data(), node.text.data()) &&
                   std::less()(node.text.data(), line.data() + line.size());
        };
        if (node.kind != NodeKind::Literal || std::ranges::none_of(lines, containsNode))
            continue;
        if (uniform.values.size() >= maxHoistedCount || ++candidateCount > maxCandidateCount)
            return;
        if (const std::optional<double> value = findHoistableValue(node)) {
            const auto [entry, isNew] = indexBySpelling.try_emplace(node.text.data(), uniform.values.size());
            if (isNew)
                uniform.values.push_back(*value);
            rewrite.replace(node.token(), uniform.driverName + '[' + QByteArray::number(entry->second) + ']');
        }
    }
}

} // namespace

std::optional<HoistedProgram> hoistLiterals(const Program& program, const Location& line)
{
    std::optional<HoistedProgram> hoisted;
    for (const Stage stage : allStages) {
        const auto& compiled = program.stages[stage];
        if (!compiled)
            continue;
        std::vector<std::string_view> lines;
        for (const SourceFile& file : compiled->tokens().files)
            if (file.name == line.file)
                lines.push_back(getLineText(file.text, line.line));
        if (lines.empty())
            continue;
        HiddenUniform uniform{"lw_literals" + QByteArray::number(int(stage))};
        Rewrite rewrite;
        hoistStageLiterals(*compiled->getUnit(), lines, uniform, rewrite);
        if (rewrite.isEmpty())
            continue;
        rewrite.insertBefore(0, "uniform float " + uniform.driverName + '[' +
                                    QByteArray::number(uniform.values.size()) + "];");
        StageTokens tokens = compiled->tokens();
        rewrite.applyTo(tokens);
        if (!hoisted)
            hoisted = HoistedProgram{program};
        hoisted->program.stages[stage].emplace(std::move(tokens));
        hoisted->uniforms.push_back(std::move(uniform));
    }
    return hoisted;
}

} // namespace lampwork::glsl
