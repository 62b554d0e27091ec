#include "core/workers/renderer/GlProgram.h"

#include "core/workers/renderer/StorageBlocks.h"

#include <QRandomGenerator>

namespace lampwork::gl {
namespace {

constexpr PerStage<GLenum> shaderTypes{{GL_VERTEX_SHADER, GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER,
                                        GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER, GL_COMPUTE_SHADER}};

GLint queryObjectParameter(GLuint object, PFNGLGETSHADERIVPROC getParameter, GLenum property)
{
    GLint value = 0;
    getParameter(object, property, &value);
    return value;
}

QByteArray readInfoLog(GLuint object, PFNGLGETSHADERIVPROC getParameter, PFNGLGETSHADERINFOLOGPROC getLog)
{
    QByteArray log(queryObjectParameter(object, getParameter, GL_INFO_LOG_LENGTH), '\0');
    GLsizei length = 0;
    getLog(object, GLsizei(log.size()), &length, log.data());
    return log.first(length);
}

void compileSource(GLuint shader, const QByteArray& text)
{
    const char* source = text.constData();
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
}

/// Driver workaround: Mesa does not compile a source that is in its disk cache, and so omits its warnings. This
/// compiles a unique copy. Linking that copy would miss the cache of machine code too, and add an entry to it.
QByteArray compileForWarnings(Stage stage, const QByteArray& text)
{
    static const bool isMesa =
        QLatin1String(reinterpret_cast<const char*>(glGetString(GL_VERSION))).contains(u"Mesa");
    if (!isMesa)
        return {};
    const Handle<ObjectKind::Shader> copy(shaderTypes[stage]);
    compileSource(copy, text + "\n// " + QByteArray::number(QRandomGenerator::global()->generate64()));
    return readInfoLog(copy, glGetShaderiv, glGetShaderInfoLog);
}

} // namespace

Shader::Shader(Stage stage, const QByteArray& text) : m_handle(shaderTypes[stage])
{
    compileSource(m_handle, text);
    m_isCompiled = queryObjectParameter(m_handle, glGetShaderiv, GL_COMPILE_STATUS);
    m_log = readInfoLog(m_handle, glGetShaderiv, glGetShaderInfoLog);
    if (m_log.isEmpty())
        m_log = compileForWarnings(stage, text);
}

Program::Program(const PerStage<const Shader*>& shaders)
{
    bool areAllCompiled = true;
    for (const Stage stage : allStages) {
        if (const Shader* shader = shaders[stage]) {
            m_compileResponse.compileLogs[stage] = shader->m_log;
            areAllCompiled = areAllCompiled && shader->m_isCompiled;
            glAttachShader(m_handle, shader->m_handle);
        }
    }
    if (!areAllCompiled)
        return;
    if (!shaders[Stage::Fragment] && !shaders[Stage::Compute])
        glTransformFeedbackVaryings(m_handle, 1, &feedbackOutputName, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(m_handle);
    m_compileResponse.isLinked = queryObjectParameter(m_handle, glGetProgramiv, GL_LINK_STATUS);
    m_compileResponse.linkLog = readInfoLog(m_handle, glGetProgramiv, glGetProgramInfoLog);
    if (!m_compileResponse.isLinked)
        return;
    m_compileResponse.activeUniforms = m_uniforms.emplace(m_handle).getNames();
    queryAttributes();
    m_compileResponse.storageLayouts = assignStorageBindings(m_handle);
    for (const Stage stage : allStages)
        if (shaders[stage])
            m_subroutines.queryStage(m_handle, stage, shaderTypes[stage]);
    m_truncationFlag = LoopTruncationFlag::create(m_handle);
}

void Program::queryAttributes()
{
    const GLint maxNameLength = queryObjectParameter(m_handle, glGetProgramiv, GL_ACTIVE_ATTRIBUTE_MAX_LENGTH);
    for (GLint index = queryObjectParameter(m_handle, glGetProgramiv, GL_ACTIVE_ATTRIBUTES) - 1; index >= 0;
         --index) {
        QByteArray name(maxNameLength, '\0');
        GLsizei length = 0;
        GLint size = 0;
        GLenum type = 0;
        glGetActiveAttrib(m_handle, index, maxNameLength, &length, &size, &type, name.data());
        if (const GLint location = glGetAttribLocation(m_handle, name); location >= 0)
            m_attributes[name.first(length)] = {location, findNumericType(type).value_or(NumericType{})};
    }
}

bool Program::use(int sampleCount)
{
    glUseProgram(m_handle);
    return m_usedSampleCounts.insert(sampleCount).second;
}

std::optional<AttributeSlot> Program::findAttribute(const QByteArray& name) const
{
    const auto found = m_attributes.find(name);
    return found == m_attributes.end() ? std::nullopt : std::optional(found->second);
}

} // namespace lampwork::gl
