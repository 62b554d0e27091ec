#pragma once

#include "core/workers/renderer/GlBuffer.h"
#include "core/workers/renderer/GlTexture.h"

namespace lampwork::gl {

/// The active uniforms of a linked program, including block members, and the unit of each sampler and image.
class ProgramUniforms {
public:
    explicit ProgramUniforms(const Handle<ObjectKind::Program>& program);

    std::vector<QByteArray> getNames() const;
    /// Returns an empty vector if the uniform `name` is inactive or in a uniform block.
    std::vector<double> readValues(const QByteArray& name) const;
    std::optional<SamplerSlot> findSampler(const QByteArray& name) const;
    const std::map<QByteArray, SamplerSlot>& samplers() const { return m_samplers; }
    const std::map<QByteArray, GLuint>& imageUnits() const { return m_imageUnits; }
    /// Requires the program to be in use. Ignores the elements of `uniforms` that are not active.
    void setValues(std::span<const UniformData> uniforms);

private:
    struct ActiveUniform {
        GLenum type = 0;
        GLint arraySize = 1;
        GLint location = -1;
        GLint blockIndex = -1;
        GLint offset = 0;
        GLint arrayStride = 0;
        GLint matrixStride = 0;
        GLint isRowMajor = 0;
    };
    struct UniformBlock {
        Buffer buffer;
        QByteArray bytes;
    };

    void addBlockElementMembers(GLuint blockIndex);
    void assignUnits(const QByteArray& name, const ActiveUniform& uniform, bool isArray);
    static void setInDefaultBlock(const ActiveUniform& uniform, std::span<const double> values);
    void setInUniformBlock(const ActiveUniform& uniform, std::span<const double> values);

    GLuint m_program;
    std::map<QByteArray, ActiveUniform> m_activeUniforms;
    std::map<QByteArray, SamplerSlot> m_samplers;
    std::map<QByteArray, GLuint> m_imageUnits;
    std::vector<UniformBlock> m_blocks;
};

} // namespace lampwork::gl
