#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace lampwork::gl {

enum class ObjectKind { Buffer, Framebuffer, Program, Query, Renderbuffer, Sampler, Shader, Texture, VertexArray };

/// Move-only owner of one OpenGL object. Used as a private member of the wrapper class for that object type.
template <ObjectKind kind>
class Handle {
public:
    explicit Handle(GLenum shaderType = 0)
    {
        switch (kind) {
        case ObjectKind::Buffer: glGenBuffers(1, &m_id); break;
        case ObjectKind::Framebuffer: glGenFramebuffers(1, &m_id); break;
        case ObjectKind::Program: m_id = glCreateProgram(); break;
        case ObjectKind::Query: glGenQueries(1, &m_id); break;
        case ObjectKind::Renderbuffer: glGenRenderbuffers(1, &m_id); break;
        case ObjectKind::Sampler: glGenSamplers(1, &m_id); break;
        case ObjectKind::Shader: m_id = glCreateShader(shaderType); break;
        case ObjectKind::Texture: glGenTextures(1, &m_id); break;
        case ObjectKind::VertexArray: glGenVertexArrays(1, &m_id); break;
        }
    }

    ~Handle()
    {
        switch (kind) {
        case ObjectKind::Buffer: glDeleteBuffers(1, &m_id); break;
        case ObjectKind::Framebuffer: glDeleteFramebuffers(1, &m_id); break;
        case ObjectKind::Program: glDeleteProgram(m_id); break;
        case ObjectKind::Query: glDeleteQueries(1, &m_id); break;
        case ObjectKind::Renderbuffer: glDeleteRenderbuffers(1, &m_id); break;
        case ObjectKind::Sampler: glDeleteSamplers(1, &m_id); break;
        case ObjectKind::Shader: glDeleteShader(m_id); break;
        case ObjectKind::Texture: glDeleteTextures(1, &m_id); break;
        case ObjectKind::VertexArray: glDeleteVertexArrays(1, &m_id); break;
        }
    }

    Handle(Handle&& other) noexcept : m_id(std::exchange(other.m_id, 0)) {}
    Handle& operator=(Handle&& other) noexcept
    {
        std::swap(m_id, other.m_id);
        return *this;
    }

    operator GLuint() const { return m_id; }

private:
    GLuint m_id = 0;
};

} // namespace lampwork::gl
