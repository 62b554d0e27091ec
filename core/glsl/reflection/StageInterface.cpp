#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::glsl {

std::string_view getOutputSuffix(Stage stage)
{
    return PerStage<std::string_view>{{"", "_tc", "_te", "_gs", "", ""}}[stage];
}

std::string_view removeOutputSuffix(std::string_view name)
{
    for (const Stage stage : {Stage::TessControl, Stage::TessEvaluation, Stage::Geometry})
        if (name.ends_with(getOutputSuffix(stage)))
            return name.substr(0, name.size() - getOutputSuffix(stage).size());
    return name;
}

std::vector<const Symbol*> findInterfaceVariables(const TranslationUnit& unit, Storage storage)
{
    constexpr size_t maxVariableCount = 256;
    std::vector<const Symbol*> variables;
    for (const Symbol* variable : unit.globalVariables)
        if (variable->storage == storage && !getLinkName(*variable).starts_with("gl_") &&
            variables.size() < maxVariableCount)
            variables.push_back(variable);
    return variables;
}

const Type& getPerVertexType(const Symbol& variable, Stage stage)
{
    const bool isPerVertexArray = variable.storage == Storage::In
                                      ? stage != Stage::Vertex && stage != Stage::Fragment
                                      : stage == Stage::TessControl;
    return isPerVertexArray && !variable.isPatch && variable.type->isArray() ? *variable.type->element
                                                                             : *variable.type;
}

std::string_view getLinkName(const Symbol& variable)
{
    return variable.isBlockInstance() ? variable.type->getInnermostElement().structure->name : variable.name;
}

} // namespace lampwork::glsl
