#include "core/workers/renderer/ProgramUniforms.h"

#include <cstring>

namespace lampwork::gl {
namespace {

void storeScalar(ScalarType scalar, double number, void* destination)
{
    const auto copyValue = [destination](auto value) { std::memcpy(destination, &value, sizeof value); };
    switch (scalar) {
    case ScalarType::Float: copyValue(float(number)); break;
    case ScalarType::Double: copyValue(number); break;
    case ScalarType::Int: copyValue(GLint(std::clamp<double>(number, INT_MIN, INT_MAX))); break;
    case ScalarType::Uint: copyValue(GLuint(std::clamp<double>(number, 0, UINT_MAX))); break;
    case ScalarType::Bool: copyValue(GLint(number != 0)); break;
    }
}

template <class Setter, class T>
void setVectors(const std::array<Setter, 4>& settersByRowCount, const NumericType& type, GLint location,
                GLsizei count, const T* data)
{
    settersByRowCount[type.rowCount - 1](location, count, data);
}

template <class Setter, class T>
void setMatrices(const std::array<Setter, 9>& settersByShape, const NumericType& type, GLint location,
                 GLsizei count, const T* data)
{
    settersByShape[(type.columnCount - 2) * 3 + type.rowCount - 2](location, count, GL_FALSE, data);
}

} // namespace

ProgramUniforms::ProgramUniforms(const Handle<ObjectKind::Program>& program) : m_program(program)
{
    GLint count = 0;
    GLint maxNameLength = 0;
    glUseProgram(program);
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    glGetProgramiv(program, GL_ACTIVE_UNIFORM_MAX_LENGTH, &maxNameLength);
    for (GLuint index = 0; index < GLuint(count); ++index) {
        ActiveUniform uniform;
        QByteArray name(maxNameLength, '\0');
        GLsizei length = 0;
        glGetActiveUniform(program, index, maxNameLength, &length, &uniform.arraySize, &uniform.type, name.data());
        const bool isArray = name.first(length).endsWith("[0]");
        name.truncate(length - (isArray ? 3 : 0));
        uniform.location = glGetUniformLocation(program, name);
        for (const auto& [property, value] : {std::pair(GL_UNIFORM_BLOCK_INDEX, &uniform.blockIndex),
                                              {GL_UNIFORM_OFFSET, &uniform.offset},
                                              {GL_UNIFORM_ARRAY_STRIDE, &uniform.arrayStride},
                                              {GL_UNIFORM_MATRIX_STRIDE, &uniform.matrixStride},
                                              {GL_UNIFORM_IS_ROW_MAJOR, &uniform.isRowMajor}})
            glGetActiveUniformsiv(program, 1, &index, property, value);
        if (!findNumericType(uniform.type))
            assignUnits(name, uniform, isArray);
        m_activeUniforms[name] = uniform;
    }

    glGetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &count);
    for (GLuint index = 0; index < GLuint(count); ++index) {
        GLint size = 0;
        glGetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
        glUniformBlockBinding(program, index, index);
        m_blocks.push_back({Buffer(), QByteArray(size, '\0')});
        addBlockElementMembers(index);
    }
}

/// OpenGL lists the members of an array of blocks once, as `Block.member`. This adds `Block[1].member` for the
/// element at `blockIndex`, which has the same layout in a buffer of its own.
void ProgramUniforms::addBlockElementMembers(GLuint blockIndex)
{
    GLsizei length = 0;
    glGetActiveUniformBlockiv(m_program, blockIndex, GL_UNIFORM_BLOCK_NAME_LENGTH, &length);
    QByteArray elementName(length, '\0');
    glGetActiveUniformBlockName(m_program, blockIndex, length, &length, elementName.data());
    elementName.truncate(length);
    if (!elementName.endsWith(']'))
        return;
    const QByteArray prefix = elementName.first(elementName.indexOf('[')) + '.';
    for (auto member = m_activeUniforms.lower_bound(prefix);
         member != m_activeUniforms.end() && member->first.startsWith(prefix); ++member) {
        ActiveUniform& element = m_activeUniforms[elementName + member->first.sliced(prefix.size() - 1)] =
            member->second;
        element.blockIndex = GLint(blockIndex);
    }
}

void ProgramUniforms::assignUnits(const QByteArray& name, const ActiveUniform& uniform, bool isArray)
{
    for (int element = 0; element < uniform.arraySize; ++element) {
        const QByteArray elementName = isArray ? name + '[' + QByteArray::number(element) + ']' : name;
        const bool isImage = isImageType(uniform.type);
        // Texture unit 0 is reserved for uploads.
        const auto unit = GLuint(isImage ? m_imageUnits.size() : m_samplers.size() + 1);
        glUniform1i(glGetUniformLocation(m_program, elementName), GLint(unit));
        if (isImage)
            m_imageUnits[elementName] = unit;
        else
            m_samplers[elementName] = {describeSamplerType(uniform.type), unit};
    }
}

std::vector<QByteArray> ProgramUniforms::getNames() const
{
    std::vector<QByteArray> names;
    names.reserve(m_activeUniforms.size());
    for (const auto& entry : m_activeUniforms)
        names.push_back(entry.first);
    return names;
}

std::vector<double> ProgramUniforms::readValues(const QByteArray& name) const
{
    const auto found = m_activeUniforms.find(name);
    const auto type = found == m_activeUniforms.end() ? std::nullopt : findNumericType(found->second.type);
    if (!type || found->second.blockIndex >= 0)
        return {};
    std::vector<double> values;
    for (int element = 0; element < found->second.arraySize; ++element) {
        const GLint location =
            element == 0 ? found->second.location
                         : glGetUniformLocation(m_program, name + '[' + QByteArray::number(element) + ']');
        const auto appendValues = [&]<class T>(void (*getUniform)(GLuint, GLint, T*)) {
            std::array<T, 16> elementValues{};
            getUniform(m_program, location, elementValues.data());
            values.insert(values.end(), elementValues.begin(), elementValues.begin() + type->getComponentCount());
        };
        switch (type->scalar) {
        case ScalarType::Float: appendValues(glGetUniformfv); break;
        case ScalarType::Double: appendValues(glGetUniformdv); break;
        case ScalarType::Uint: appendValues(glGetUniformuiv); break;
        default: appendValues(glGetUniformiv);
        }
    }
    return values;
}

std::optional<SamplerSlot> ProgramUniforms::findSampler(const QByteArray& name) const
{
    const auto found = m_samplers.find(name);
    return found == m_samplers.end() ? std::nullopt : std::optional(found->second);
}

void ProgramUniforms::setValues(std::span<const UniformData> uniforms)
{
    for (const UniformData& uniform : uniforms) {
        const auto found = m_activeUniforms.find(uniform.name);
        if (found == m_activeUniforms.end() || !findNumericType(found->second.type))
            continue;
        if (found->second.blockIndex < 0)
            setInDefaultBlock(found->second, uniform.values);
        else
            setInUniformBlock(found->second, uniform.values);
    }
    for (GLuint index = 0; index < m_blocks.size(); ++index) {
        m_blocks[index].buffer.setData(m_blocks[index].bytes.constData(), m_blocks[index].bytes.size());
        m_blocks[index].buffer.bindIndexed(GL_UNIFORM_BUFFER, index);
    }
}

void ProgramUniforms::setInDefaultBlock(const ActiveUniform& uniform, std::span<const double> values)
{
    const NumericType type = *findNumericType(uniform.type);
    const GLsizei count = std::min(uniform.arraySize, GLsizei(values.size()) / type.getComponentCount());
    QByteArray bytes(qsizetype(values.size() * type.getScalarSize()), Qt::Uninitialized);
    for (size_t i = 0; i < values.size(); ++i)
        storeScalar(type.scalar, values[i], bytes.data() + i * type.getScalarSize());

    const void* data = bytes.constData();
    const GLint location = uniform.location;
    if (type.columnCount > 1 && type.scalar == ScalarType::Float)
        setMatrices(std::array{glUniformMatrix2fv, glUniformMatrix2x3fv, glUniformMatrix2x4fv, glUniformMatrix3x2fv,
                               glUniformMatrix3fv, glUniformMatrix3x4fv, glUniformMatrix4x2fv, glUniformMatrix4x3fv,
                               glUniformMatrix4fv},
                    type, location, count, static_cast<const GLfloat*>(data));
    else if (type.columnCount > 1)
        setMatrices(std::array{glUniformMatrix2dv, glUniformMatrix2x3dv, glUniformMatrix2x4dv, glUniformMatrix3x2dv,
                               glUniformMatrix3dv, glUniformMatrix3x4dv, glUniformMatrix4x2dv, glUniformMatrix4x3dv,
                               glUniformMatrix4dv},
                    type, location, count, values.data());
    else if (type.scalar == ScalarType::Float)
        setVectors(std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}, type, location, count,
                   static_cast<const GLfloat*>(data));
    else if (type.scalar == ScalarType::Double)
        setVectors(std::array{glUniform1dv, glUniform2dv, glUniform3dv, glUniform4dv}, type, location, count,
                   values.data());
    else if (type.scalar == ScalarType::Uint)
        setVectors(std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}, type, location, count,
                   static_cast<const GLuint*>(data));
    else
        setVectors(std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}, type, location, count,
                   static_cast<const GLint*>(data));
}

void ProgramUniforms::setInUniformBlock(const ActiveUniform& uniform, std::span<const double> values)
{
    const NumericType type = *findNumericType(uniform.type);
    const size_t count = std::min(values.size(), size_t(uniform.arraySize) * type.getComponentCount());
    QByteArray& bytes = m_blocks[uniform.blockIndex].bytes;
    for (size_t i = 0; i < count; ++i) {
        size_t major = i % type.getComponentCount() / type.rowCount;
        size_t minor = i % type.rowCount;
        if (uniform.isRowMajor)
            std::swap(major, minor);
        const size_t offset = uniform.offset + i / type.getComponentCount() * uniform.arrayStride +
                              major * uniform.matrixStride + minor * type.getScalarSize();
        storeScalar(type.scalar, values[i], bytes.data() + offset);
    }
}

} // namespace lampwork::gl
