#include "core/glsl/reflection/Subroutines.h"

namespace lampwork::glsl {
namespace {

/// More than any driver's GL_MAX_SUBROUTINE_UNIFORM_LOCATIONS, so a longer array does not link.
constexpr qsizetype maxSubroutineElementCount = 4096;

bool implementsSubroutineType(const Symbol& function, const Symbol& subroutineType)
{
    return std::ranges::any_of(getQualifiers(*function.declaration).subtree(), [&](const Node& node) {
        return node.kind == NodeKind::Identifier && node.symbol == &subroutineType;
    });
}

QStringList listIndexSuffixes(const TranslationUnit& unit, const Symbol& variable)
{
    QStringList suffixes{QString()};
    for (const Type* type = variable.type; type->isArray(); type = type->element) {
        const int size = type == variable.type ? unit.computeArraySize(variable) : type->arraySize;
        QStringList longerSuffixes;
        for (const QString& suffix : std::as_const(suffixes))
            for (int index = 0; index < size && longerSuffixes.size() < maxSubroutineElementCount; ++index)
                longerSuffixes.append(suffix + '[' + QString::number(index) + ']');
        suffixes = std::move(longerSuffixes);
    }
    return suffixes;
}

} // namespace

void reflectSubroutineUniforms(const TranslationUnit& unit, Stage stage, Program& program)
{
    for (const Symbol* variable : unit.globalVariables) {
        const Symbol* subroutineType = variable->type->getInnermostElement().structure;
        if (!subroutineType || subroutineType->kind != SymbolKind::SubroutineType)
            continue;
        SubroutineUniform uniform{.stage = stage,
                                  .name = unit.tokens.getUserName(variable->name),
                                  .driverName = toString(variable->name),
                                  .typeName = unit.tokens.getUserName(subroutineType->name),
                                  .indexSuffixes = listIndexSuffixes(unit, *variable)};
        for (const Symbol* function : unit.functions) {
            if (implementsSubroutineType(*function, *subroutineType)) {
                uniform.functionNames.append(unit.tokens.getUserName(function->name));
                uniform.functionDriverNames.append(toString(function->name));
            }
        }
        if (uniform.functionNames.isEmpty() || uniform.indexSuffixes.isEmpty())
            continue;
        const auto isNameConflict = [&](const SubroutineUniform& other) {
            return other.name == uniform.name &&
                   (other.functionNames != uniform.functionNames || other.indexSuffixes != uniform.indexSuffixes);
        };
        if (std::ranges::any_of(program.subroutineUniforms, isNameConflict))
            uniform.name.prepend(getStageKey(stage) + '.');
        program.subroutineUniforms.push_back(std::move(uniform));
    }
}

} // namespace lampwork::glsl
