#include "core/workers/renderer/LoopTruncationFlag.h"

#include "core/workers/renderer/StorageBlocks.h"

namespace lampwork::gl {

std::optional<LoopTruncationFlag> LoopTruncationFlag::create(GLuint program)
{
    const GLuint blockIndex = supportsStorageBlocks() ? glGetProgramResourceIndex(program, GL_SHADER_STORAGE_BLOCK,
                                                                                  loopTruncationBlockName)
                                                      : GL_INVALID_INDEX;
    if (blockIndex == GL_INVALID_INDEX)
        return {};
    // The last binding point, because the user's blocks have the first ones.
    GLint bindingCount = 0;
    glGetIntegerv(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, &bindingCount);
    LoopTruncationFlag flag;
    flag.m_binding = GLuint(bindingCount - 1);
    glShaderStorageBlockBinding(program, blockIndex, flag.m_binding);
    return flag;
}

void LoopTruncationFlag::reset() const
{
    const std::array<GLint, 4> zeros{};
    m_buffer.setData(zeros.data(), sizeof zeros);
    m_buffer.bindIndexed(GL_SHADER_STORAGE_BUFFER, m_binding);
}

bool LoopTruncationFlag::isSet() const
{
    glFinish();
    GLint value = 0;
    m_buffer.bind(GL_COPY_READ_BUFFER);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, sizeof value, &value);
    return value != 0;
}

} // namespace lampwork::gl
