#pragma once

#include "core/ipc/Request.h"
#include "core/workers/renderer/GlHandle.h"
#include "core/workers/renderer/GlTypes.h"

namespace lampwork::gl {

class Buffer {
public:
    void setData(const void* data, qint64 size) const;
    void readData(void* destination, qint64 size) const;
    /// Sets every byte to zero. Requires OpenGL 4.3.
    void clear() const;
    void copyFrom(const Buffer& source, qint64 size) const;
    void bind(GLenum target) const;
    void bindIndexed(GLenum target, GLuint index) const;

private:
    Handle<ObjectKind::Buffer> m_handle;
};

/// The location and type of an active vertex attribute.
struct AttributeSlot {
    GLint location = 0;
    NumericType type{};
};

/// The vertex array object of one draw call. The constructor binds it.
class VertexArray {
public:
    VertexArray();

    /// If `buffer` is null, sets the attribute to `attribute.constantValue`. For a `slot` of doubles, `buffer`
    /// must hold a dvec4 per vertex.
    void bindAttribute(const AttributeSlot& slot, const VertexAttributeData& attribute, const Buffer* buffer) const;

private:
    Handle<ObjectKind::VertexArray> m_handle;
};

} // namespace lampwork::gl
