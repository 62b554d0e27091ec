#include "core/grading/mutation/Mutation.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork {
namespace {

/// A variant of a loop's header would rarely be a mistake that passes, and might not terminate.
bool isInLoopHeader(const glsl::Node& node)
{
    for (const glsl::Node* part = &node; part->parent(); part = part->parent())
        if (part->parent()->isLoop() && part != &glsl::getBody(*part->parent()))
            return true;
    return false;
}

QByteArray formatConstant(const glsl::Type& type, std::span<const double> numbers)
{
    QByteArrayList texts;
    for (const double number : numbers)
        texts << QByteArray::number(number, 'g', 7);
    return type.name().toUtf8() + '(' + texts.join(", ") + ')';
}

class MutationGenerator {
public:
    MutationGenerator(const Candidate& solution, const PlannedDraw& draw, const glsl::TranslationUnit& unit,
                      std::vector<Mutation>& mutations)
        : m_solution(solution), m_draw(draw), m_unit(unit), m_mutations(mutations)
    {
    }

    void mutateExpression(const glsl::Node& node)
    {
        using enum glsl::NodeKind;
        if (node.kind == Call && node.symbol && node.symbol->kind == glsl::SymbolKind::Function)
            mutateCall(node);
        else if (node.kind == Binary)
            mutateOperator(node);
        else if (node.kind == Prefix && node.text == "-")
            replaceWithOperand(node, *node.firstChild());
        else if (node.kind == Assignment && node.text != "=" && node.parent()->kind == ExpressionStatement)
            addMutation(node, format(*node.firstChild()));
        else if (node.kind == Identifier && node.symbol && node.symbol->storage == glsl::Storage::Uniform)
            replaceWithValue(node);
    }

private:
    /// The text of `node` as it was written, so with its macros.
    std::optional<TextEdit> findSourceText(const glsl::Node& node) const
    {
        const glsl::TokenSpan tokens = node.range().sliceTokens(m_unit.tokens.code);
        const auto isWritten = [](const glsl::CodeToken& token) { return !token.origin.isGenerated(); };
        auto written = tokens | std::views::filter(isWritten);
        if (written.empty() || written.front().origin.file != written.back().origin.file)
            return std::nullopt;
        // The tokens of a macro all have the position of its name, so only a whole use of one can be edited.
        const glsl::TokenOrigin &first = written.front().origin, &last = written.back().origin;
        for (const size_t neighbor : {node.range().begin - 1, node.range().end})
            if (neighbor < m_unit.tokens.code.size() && m_unit.tokens.code[neighbor].isFromMacro &&
                (m_unit.tokens.code[neighbor].origin.offset == first.offset ||
                 m_unit.tokens.code[neighbor].origin.offset == last.offset))
                return std::nullopt;
        const QByteArray text = m_solution.getFileText(m_unit.tokens.files[first.file].name);
        const QByteArray tail = text.mid(last.offset, 256);
        const std::vector<glsl::Token> tailTokens = glsl::tokenizeText(tail);
        if (tailTokens.empty() || last.offset < first.offset)
            return std::nullopt;
        return TextEdit{first.offset,
                        text.mid(first.offset, last.offset - first.offset + std::ssize(tailTokens[0].text))};
    }

    QByteArray format(const glsl::Node& node) const
    {
        const std::optional<TextEdit> source = findSourceText(node);
        return source && !source->removed.contains('\n') ? source->removed : m_unit.format(node);
    }

    QByteArray formatOperand(const glsl::Node& node) const
    {
        using enum glsl::NodeKind;
        return node.kind == Binary || node.kind == Conditional || node.kind == Assignment || node.kind == Prefix
                   ? '(' + format(node) + ')'
                   : format(node);
    }

    void addMutation(const glsl::Node& node, const QByteArray& replacement)
    {
        std::optional<TextEdit> edit = findSourceText(node);
        if (!edit || replacement == format(node))
            return;
        // Every later line keeps its number.
        edit->inserted = replacement + QByteArray("\n").repeated(edit->removed.count('\n'));
        const Mutation mutation{m_unit.locate(node), *edit,
                                Tr::tr("'%1' replaced by '%2'").arg(QString(format(node)), QString(replacement))};
        if (std::ranges::none_of(m_mutations, [&](const Mutation& other) {
                return other.edit == mutation.edit && other.location.file == mutation.location.file;
            }))
            m_mutations.push_back(mutation);
    }

    void replaceWithOperand(const glsl::Node& node, const glsl::Node& operand)
    {
        if (*operand.type == *node.type)
            addMutation(node, formatOperand(operand));
    }

    void mutateCall(const glsl::Node& call)
    {
        const std::string_view name = call.symbol->name;
        const auto arguments = glsl::getArguments(call) |
                               std::views::transform([](const glsl::Node& node) { return &node; }) |
                               std::ranges::to<std::vector>();
        // A function of the user's with one argument may be a normalization or a clamp too.
        if ((!call.symbol->builtIn && arguments.size() == 1) ||
            glsl::isOneOf(name, {"normalize", "clamp", "abs", "transpose", "inverse"}))
            replaceWithOperand(call, *arguments[0]);
        if (call.symbol->builtIn && glsl::isOneOf(name, {"min", "max"}))
            for (const glsl::Node* argument : arguments)
                if (!argument->isConstant)
                    replaceWithOperand(call, *argument);
        if (arguments.size() < 2 || *arguments[0]->type != *arguments[1]->type ||
            glsl::isOneOf(name, {"min", "max", "dot", "distance", "clamp"}))
            return;
        QByteArrayList texts;
        for (const glsl::Node* argument : arguments)
            texts << format(*argument);
        texts.swapItemsAt(0, 1);
        addMutation(call, format(*call.firstChild()) + '(' + texts.join(", ") + ')');
    }

    void mutateOperator(const glsl::Node& node)
    {
        const glsl::Node& left = *node.firstChild();
        const glsl::Node& right = *node.lastChild();
        if (glsl::isOneOf(node.text, {"+", "-", "*", "/", "&&", "||"}))
            replaceWithOperand(node, left);
        if (glsl::isOneOf(node.text, {"+", "-", "*", "&&", "||"}))
            replaceWithOperand(node, right);
        const bool isMatrixProduct = node.text == "*" && (left.type->isMatrix() || right.type->isMatrix()) &&
                                     !left.type->isScalar() && !right.type->isScalar();
        if (isMatrixProduct || glsl::isOneOf(node.text, {"-", "/", "<", ">", "<=", ">="}))
            addMutation(node, '(' + formatOperand(right) + ' ' + glsl::toBytes(node.text) + ' ' +
                                  formatOperand(left) + ')');
    }

    /// `identifier` may be followed by members and constant indices.
    void replaceWithValue(const glsl::Node& identifier)
    {
        const std::vector<glsl::Uniform>& uniforms = m_draw.activeBuild->program.uniforms;
        for (const glsl::Node* node = &identifier;; node = node->parent()) {
            const QString name = QString(m_unit.format(*node)).remove(' ');
            const glsl::Uniform* uniform = findUniform(uniforms, name);
            if (uniform && *node->type == uniform->type && !uniform->type.isOpaque()) {
                const NumberList numbers = resolveUniform(*uniform, m_draw.overrides, m_draw.scene).numbers;
                const size_t count = uniform->type.getComponentCount();
                const size_t element = name == uniform->name ? 0 : name.section('[', -1).chopped(1).toUInt();
                if (!uniform->annotations.freeRange && (element + 1) * count <= numbers.size())
                    addMutation(*node,
                                formatConstant(uniform->type, std::span(numbers).subspan(element * count, count)));
                return;
            }
            if (node->parent()->kind != glsl::NodeKind::Member && node->parent()->kind != glsl::NodeKind::Index)
                return;
        }
    }

    const Candidate& m_solution;
    const PlannedDraw& m_draw;
    const glsl::TranslationUnit& m_unit;
    std::vector<Mutation>& m_mutations;
};

} // namespace

std::vector<Mutation> generateMutations(const Candidate& solution, const TaskScope& scope, const FramePlan& plan)
{
    std::vector<Mutation> mutations;
    for (const PlannedDraw& draw : plan.draws)
        for (const std::optional<glsl::CompiledStage>& stage : draw.latestBuild->program.stages.items) {
            if (!draw.call || !stage)
                continue;
            const glsl::SharedUnit unit = stage->getUnit();
            MutationGenerator generator(solution, draw, *unit, mutations);
            for (const glsl::Node& node : unit->tree.nodes)
                if (node.isExpression() && !node.range().empty() &&
                    scope.containsToken(unit->tokens, node.token()) && !isInLoopHeader(node))
                    generator.mutateExpression(node);
        }
    std::ranges::stable_sort(mutations, {}, [](const Mutation& mutation) {
        return std::tie(mutation.location.file, mutation.edit.offset);
    });
    return mutations;
}

} // namespace lampwork
