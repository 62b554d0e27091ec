#include "core/workers/renderer/GlBuffer.h"

namespace lampwork::gl {

void Buffer::setData(const void* data, qint64 size) const
{
    bind(GL_COPY_WRITE_BUFFER);
    glBufferData(GL_COPY_WRITE_BUFFER, size, data, GL_STATIC_DRAW);
}

void Buffer::readData(void* destination, qint64 size) const
{
    bind(GL_COPY_READ_BUFFER);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, size, destination);
}

void Buffer::clear() const
{
    bind(GL_COPY_WRITE_BUFFER);
    glClearBufferData(GL_COPY_WRITE_BUFFER, GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, nullptr);
}

void Buffer::copyFrom(const Buffer& source, qint64 size) const
{
    source.bind(GL_COPY_READ_BUFFER);
    bind(GL_COPY_WRITE_BUFFER);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, size);
}

void Buffer::bind(GLenum target) const
{
    glBindBuffer(target, m_handle);
}

void Buffer::bindIndexed(GLenum target, GLuint index) const
{
    glBindBufferBase(target, index, m_handle);
}

VertexArray::VertexArray()
{
    glBindVertexArray(m_handle);
}

void VertexArray::bindAttribute(const AttributeSlot& slot, const VertexAttributeData& attribute,
                                const Buffer* buffer) const
{
    const bool isInteger = slot.type.scalar == ScalarType::Int || slot.type.scalar == ScalarType::Uint;
    const bool isDouble = slot.type.scalar == ScalarType::Double;
    if (!buffer) {
        const glm::ivec4 integerValue(attribute.constantValue);
        const glm::dvec4 doubleValue(attribute.constantValue);
        if (isInteger)
            glVertexAttribI4iv(slot.location, &integerValue.x);
        else if (isDouble)
            std::array{glVertexAttribL1dv, glVertexAttribL2dv, glVertexAttribL3dv,
                       glVertexAttribL4dv}[slot.type.rowCount - 1](slot.location, &doubleValue.x);
        else
            glVertexAttrib4fv(slot.location, &attribute.constantValue.x);
        return;
    }
    const GLenum type = attribute.type == ComponentType::Float ? GL_FLOAT : GL_UNSIGNED_SHORT;
    buffer->bind(GL_ARRAY_BUFFER);
    glEnableVertexAttribArray(slot.location);
    if (isInteger)
        glVertexAttribIPointer(slot.location, attribute.componentCount, type, 0, nullptr);
    else if (isDouble)
        glVertexAttribLPointer(slot.location, slot.type.rowCount, GL_DOUBLE, sizeof(glm::dvec4), nullptr);
    else
        glVertexAttribPointer(slot.location, attribute.componentCount, type, GL_FALSE, 0, nullptr);
}

} // namespace lampwork::gl
