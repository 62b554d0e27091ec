#include "core/glsl/reflection/Reflection.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/reflection/Annotations.h"
#include "core/glsl/reflection/Outputs.h"
#include "core/glsl/reflection/Subroutines.h"
#include "core/glsl/semantic/ConstantEvaluator.h"

#include <charconv>
#include <cmath>

namespace lampwork::glsl {
namespace {

constexpr int maxNameLength = 1024; ///< As in GLSL ES 3.00.

/// Returns the shortest decimal that rounds to the float `value`, so that an initializer of 0.1 is shown as 0.1.
double toShortestDecimal(double value)
{
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.begin(), text.end(), float(value)).ptr;
    std::from_chars(text.begin(), end, value);
    return value;
}

/// An index that is not constant can write any element.
quint8 findWrittenClipDistances(const TranslationUnit& unit)
{
    constexpr int maxCount = 8; // Every driver has at least this many.
    if (!isWritten(unit.getAccess("gl_ClipDistance")))
        return 0;
    ConstantEvaluator evaluator;
    unsigned mask = 0;
    for (const Node& node : unit.tree.nodes) {
        if (node.text != "gl_ClipDistance" || !isWritten(node.access))
            continue;
        const bool isIndexed = node.parent()->kind == NodeKind::Index && node.parent()->firstChild() == &node;
        const std::optional<double> index =
            isIndexed ? evaluator.evaluateScalar(*node.nextSibling()) : std::nullopt;
        if (!index)
            mask |= (1U << (node.type->arraySize > 0 ? std::min(node.type->arraySize, maxCount) : maxCount)) - 1;
        else if (*index >= 0 && *index < maxCount)
            mask |= 1U << int(*index);
    }
    return quint8(mask);
}

std::optional<InputPrimitive> findInputPrimitive(const TranslationUnit& geometry)
{
    constexpr std::array<std::string_view, 5> names{"points", "lines", "lines_adjacency", "triangles",
                                                    "triangles_adjacency"};
    for (const Node& declaration : geometry.tree.root().children()) {
        if (declaration.kind != NodeKind::QualifierDeclaration ||
            !std::ranges::contains(getQualifiers(declaration).children(), "in", &Node::text))
            continue;
        for (const Node& item : declaration.subtree())
            if (const auto* name = std::ranges::find(names, item.text); name != names.end())
                return InputPrimitive(name - names.begin());
    }
    return {};
}

/// Flattens the declarations of one stage.
class Reflector {
public:
    Reflector(const TranslationUnit& unit, Program& program, QHash<QString, size_t>& uniformIndices)
        : m_unit(unit), m_program(program), m_uniformIndices(uniformIndices)
    {
    }

    void addAttribute(const Symbol& variable)
    {
        const Type& type = variable.type->getInnermostElement();
        if (type.isBasic())
            m_program.attributes.push_back({m_unit.tokens.getUserName(variable.name), type, variable.location,
                                            getAnnotations(variable), locate(variable), toString(variable.name)});
    }

    /// Returns false past a limit.
    bool addUniform(const Symbol& variable)
    {
        const bool isNamedBlock = variable.isBlockInstance() && !variable.name.empty();
        Uniform uniform;
        uniform.name = m_unit.tokens.getUserName(variable.name);
        uniform.driverName =
            toString(isNamedBlock ? variable.type->getInnermostElement().structure->name : variable.name);
        uniform.hasInitializer = findInitializer(*variable.declaration) != nullptr;
        uniform.annotations = getAnnotations(variable);
        uniform.location = locate(variable);
        uniform.isReferenced = m_unit.getAccess(variable) != Access::None;
        uniform.isReferencedByVertexStage = uniform.isReferenced && m_unit.tokens.stages == StageSet(Stage::Vertex);
        m_remainingScalars = variable.value ? std::span(variable.value->scalars) : std::span<const double>();
        Type type = *variable.type;
        if (type.isArray())
            type.arraySize = m_unit.computeArraySize(variable);
        return flatten(std::move(uniform), type, 0);
    }

private:
    Location locate(const Symbol& symbol) const { return m_unit.locate(*symbol.declaration); }

    /// The annotations in the comment after the token at `index`.
    const Annotations& getAnnotationsAfter(size_t index)
    {
        const auto [entry, isNew] = m_annotationsByToken.try_emplace(index);
        const TokenSpan code = m_unit.tokens.code;
        if (isNew && index < code.size() && !code[index].origin.isGenerated() && !code[index].isFromMacro) {
            const TokenOrigin& origin = code[index].origin;
            entry->second =
                parseAnnotations(getTrailingComment(m_unit.tokens.files[origin.file].text, origin.offset + 1),
                                 m_unit.tokens.locate(code[index]), m_program.diagnostics);
        }
        return entry->second;
    }

    /// From the comment after the variable's own `,`, or else after its declaration's `;`.
    const Annotations& getAnnotations(const Symbol& variable)
    {
        const Annotations& declaratorAnnotations = getAnnotationsAfter(variable.declaration->range().end);
        const Node* declaration = findAncestor(*variable.declaration, NodeKind::Declaration);
        return declaratorAnnotations == Annotations() ? getAnnotationsAfter(declaration->range().end - 1)
                                                      : declaratorAnnotations;
    }

    bool flatten(Uniform uniform, const Type& type, int depth)
    {
        if (++m_stepCount > 4 * limits::maxUniformsPerProgram || depth > limits::maxNestingDepth ||
            uniform.name.size() > maxNameLength)
            return false;
        // The driver treats the innermost array of a built-in type as one uniform.
        if (type.isArray() && (type.element->isArray() || type.element->isStruct())) {
            for (int i = 0; i < type.arraySize; ++i) {
                Uniform element = uniform;
                const QString index = '[' + QString::number(i) + ']';
                element.name += index;
                element.driverName += index;
                if (!flatten(std::move(element), *type.element, depth + 1))
                    return false;
            }
            return true;
        }
        if (!type.isStruct())
            return addLeaf(std::move(uniform), type);
        for (const Symbol* member : type.structure->members) {
            if (!member->declaration)
                break;
            Uniform memberUniform = uniform;
            const QString dot = uniform.name.isEmpty() ? "" : ".";
            memberUniform.name += dot + m_unit.tokens.getUserName(member->name);
            memberUniform.driverName += dot + toString(member->name);
            memberUniform.annotations = getAnnotations(*member);
            mergeAnnotations(memberUniform.annotations, uniform.annotations);
            if (type.structure->kind == SymbolKind::Block)
                memberUniform.location = locate(*member);
            if (!flatten(std::move(memberUniform), *member->type, depth + 1))
                return false;
        }
        return true;
    }

    bool addLeaf(Uniform uniform, const Type& type)
    {
        uniform.type = type.getInnermostElement();
        const bool isSubroutine = uniform.type.structure != nullptr;
        if (isSubroutine || (!uniform.type.isBasic() && !uniform.type.isOpaque()))
            return true;
        uniform.arraySize = type.isArray() ? std::max(type.arraySize, 1) : 0;
        if (uniform.arraySize > limits::maxUniformsPerProgram)
            return false;
        takeInitializer(uniform);

        // The key is the driver's name, because a block can have a different instance name in each stage.
        if (!m_uniformIndices.contains(uniform.driverName)) {
            m_uniformIndices.insert(uniform.driverName, m_program.uniforms.size());
            m_program.uniforms.push_back(std::move(uniform));
            return m_uniformIndices.size() <= limits::maxUniformsPerProgram;
        }
        Uniform& first = m_program.uniforms[m_uniformIndices.value(uniform.driverName)];
        mergeAnnotations(first.annotations, uniform.annotations);
        first.isReferenced |= uniform.isReferenced;
        if (first.location.line == 0 && uniform.location.line > 0)
            first.location = uniform.location;
        if (!first.hasInitializer && first.type == uniform.type && first.arraySize == uniform.arraySize) {
            first.hasInitializer = uniform.hasInitializer;
            first.initializer = std::move(uniform.initializer);
        }
        return true;
    }

    void takeInitializer(Uniform& uniform)
    {
        const size_t count = size_t(uniform.getElementCount()) * uniform.type.getComponentCount();
        if (m_remainingScalars.size() < count)
            return;
        const std::span<const double> scalars = m_remainingScalars.first(count);
        m_remainingScalars = m_remainingScalars.subspan(count);
        if (std::ranges::all_of(scalars, [](double scalar) { return std::isfinite(scalar); }))
            for (const double scalar : scalars)
                uniform.initializer.push_back(uniform.type.base == BaseType::Float ? toShortestDecimal(scalar)
                                                                                   : scalar);
    }

    const TranslationUnit& m_unit;
    Program& m_program;
    QHash<QString, size_t>& m_uniformIndices;
    std::unordered_map<size_t, Annotations> m_annotationsByToken;
    std::span<const double> m_remainingScalars; ///< Of the initializer that is being flattened.
    int m_stepCount = 0;
};

} // namespace

Result<void> reflectProgram(const StageUnits& units, Program& program)
{
    QHash<QString, size_t> uniformIndices;
    for (const Stage stage : allStages) {
        if (!units[stage])
            continue;
        if (stage != Stage::TessControl && stage < Stage::Fragment) {
            program.clipDistanceMask = findWrittenClipDistances(*units[stage]);
            program.writesPointSize = isWritten(units[stage]->getAccess("gl_PointSize"));
        }
        Reflector reflector(*units[stage], program, uniformIndices);
        for (const Symbol* variable : units[stage]->globalVariables) {
            if (stage == Stage::Vertex && variable->storage == Storage::In)
                reflector.addAttribute(*variable);
            if (variable->storage == Storage::Uniform && !reflector.addUniform(*variable)) {
                program.uniforms.clear();
                return makeFailure(
                    units[stage]->locate(*variable->declaration),
                    Tr::tr(
                        "the uniforms exceed the limit of %1 values, %2 nesting levels or %3 characters per name")
                        .arg(limits::maxUniformsPerProgram)
                        .arg(limits::maxNestingDepth)
                        .arg(maxNameLength));
            }
        }
        reflectMemoryAccess(*units[stage], stage, program);
        reflectSubroutineUniforms(*units[stage], stage, program);
    }
    if (const SharedUnit& geometry = units[Stage::Geometry])
        program.geometryInput = findInputPrimitive(*geometry);
    if (const SharedUnit& fragment = units[Stage::Fragment])
        program.fragmentOutputs = reflectFragmentOutputs(*fragment);
    if (const SharedUnit& compute = units[Stage::Compute]; compute && compute->workGroupSize) {
        const std::vector<double>& size = compute->workGroupSize->value->scalars;
        program.workGroupSize = glm::ivec3(std::max(size[0], 1.0), std::max(size[1], 1.0), std::max(size[2], 1.0));
    }
    return {};
}

} // namespace lampwork::glsl
