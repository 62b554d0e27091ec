#include "core/workers/renderer/ProgramSubroutines.h"

namespace lampwork::gl {

void ProgramSubroutines::queryStage(GLuint program, Stage stage, GLenum shaderType)
{
    static const bool isSupported = epoxy_gl_version() >= 40 || epoxy_has_gl_extension("GL_ARB_shader_subroutine");
    const auto queryStageValue = [&](GLenum property) {
        GLint value = 0;
        glGetProgramStageiv(program, shaderType, property, &value);
        return value;
    };
    const GLint locationCount = isSupported ? queryStageValue(GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS) : 0;
    if (locationCount == 0)
        return;
    auto& functionsByLocation = m_stages.emplace_back(program, stage, shaderType).compatibleFunctions;
    functionsByLocation.resize(locationCount);
    for (GLint index = queryStageValue(GL_ACTIVE_SUBROUTINE_UNIFORMS) - 1; index >= 0; --index) {
        const auto queryUniformValues = [&](GLenum property, GLint count) {
            std::vector<GLint> values(count);
            glGetActiveSubroutineUniformiv(program, shaderType, index, property, values.data());
            return values;
        };
        QByteArray name(queryStageValue(GL_ACTIVE_SUBROUTINE_UNIFORM_MAX_LENGTH) + 1, '\0');
        glGetActiveSubroutineUniformName(program, shaderType, index, GLsizei(name.size()), nullptr, name.data());
        const GLint location = glGetSubroutineUniformLocation(program, shaderType, name);
        const std::vector<GLint> functions = queryUniformValues(
            GL_COMPATIBLE_SUBROUTINES, queryUniformValues(GL_NUM_COMPATIBLE_SUBROUTINES, 1).front());
        const GLint end = std::min(location + queryUniformValues(GL_UNIFORM_SIZE, 1).front(), locationCount);
        for (GLint element = std::max(location, 0); element < end; ++element)
            functionsByLocation[element] = functions;
    }
}

void ProgramSubroutines::applySelections(std::span<const SubroutineSelection> selections) const
{
    for (const auto& [program, stage, shaderType, compatibleFunctions] : m_stages) {
        std::vector<GLuint> indices;
        indices.reserve(compatibleFunctions.size());
        for (const std::vector<GLint>& functions : compatibleFunctions)
            indices.push_back(functions.empty() ? 0 : functions.front());
        for (const SubroutineSelection& selection : selections) {
            const GLint location = glGetSubroutineUniformLocation(program, shaderType, selection.uniformName);
            const GLuint index = glGetSubroutineIndex(program, shaderType, selection.functionName);
            if (selection.stage == stage && location >= 0 &&
                std::ranges::contains(compatibleFunctions.at(location), GLint(index)))
                indices[location] = index;
        }
        glUniformSubroutinesuiv(shaderType, GLsizei(indices.size()), indices.data());
    }
}

} // namespace lampwork::gl
