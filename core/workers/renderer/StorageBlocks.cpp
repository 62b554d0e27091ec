#include "core/workers/renderer/StorageBlocks.h"

namespace lampwork::gl {
namespace {

struct ProgramResource {
    GLuint program;
    GLenum interface;
    GLuint index;

    std::vector<GLint> queryValues(GLenum property, int count) const
    {
        std::vector<GLint> values(count);
        glGetProgramResourceiv(program, interface, index, 1, &property, count, nullptr, values.data());
        return values;
    }

    GLint queryValue(GLenum property) const { return queryValues(property, 1).front(); }

    QByteArray queryName() const
    {
        QByteArray name(queryValue(GL_NAME_LENGTH), '\0');
        GLsizei length = 0;
        glGetProgramResourceName(program, interface, index, GLsizei(name.size()), &length, name.data());
        return name.first(length);
    }
};

StorageVariable queryVariable(const ProgramResource& variable)
{
    return {.name = variable.queryName(),
            .offset = variable.queryValue(GL_OFFSET),
            .arraySize = variable.queryValue(GL_ARRAY_SIZE),
            .arrayStride = variable.queryValue(GL_ARRAY_STRIDE),
            .matrixStride = variable.queryValue(GL_MATRIX_STRIDE),
            .isRowMajor = variable.queryValue(GL_IS_ROW_MAJOR) != 0,
            .topLevelArraySize = variable.queryValue(GL_TOP_LEVEL_ARRAY_SIZE),
            .topLevelArrayStride = variable.queryValue(GL_TOP_LEVEL_ARRAY_STRIDE)};
}

} // namespace

bool supportsStorageBlocks()
{
    static const bool isSupported =
        epoxy_gl_version() >= 43 || epoxy_has_gl_extension("GL_ARB_shader_storage_buffer_object");
    return isSupported;
}

std::vector<StorageLayout> assignStorageBindings(GLuint program)
{
    GLint blockCount = 0;
    if (supportsStorageBlocks())
        glGetProgramInterfaceiv(program, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &blockCount);
    std::vector<StorageLayout> layouts;
    for (GLuint index = 0; index < GLuint(blockCount); ++index) {
        const ProgramResource block{program, GL_SHADER_STORAGE_BLOCK, index};
        StorageLayout layout{block.queryName(), block.queryValue(GL_BUFFER_DATA_SIZE)};
        if (layout.name == loopTruncationBlockName)
            continue;
        for (const GLint variableIndex :
             block.queryValues(GL_ACTIVE_VARIABLES, block.queryValue(GL_NUM_ACTIVE_VARIABLES)))
            layout.variables.push_back(queryVariable({program, GL_BUFFER_VARIABLE, GLuint(variableIndex)}));
        glShaderStorageBlockBinding(program, index, GLuint(layouts.size()));
        layouts.push_back(std::move(layout));
    }
    return layouts;
}

} // namespace lampwork::gl
