#pragma once

#include "core/ipc/Response.h"
#include "core/workers/renderer/LoopTruncationFlag.h"
#include "core/workers/renderer/ProgramSubroutines.h"
#include "core/workers/renderer/ProgramUniforms.h"

#include <set>

namespace lampwork::gl {

class Shader {
public:
    Shader(Stage stage, const QByteArray& text);

private:
    friend class Program;

    Handle<ObjectKind::Shader> m_handle;
    QByteArray m_log;
    bool m_isCompiled = false;
};

class Program {
public:
    /// Links the shaders if all have compiled. Absent stages are null.
    explicit Program(const PerStage<const Shader*>& shaders);

    /// The compile logs, link status and active uniforms. The functions below require a linked program.
    const CompileResponse& compileResponse() const { return m_compileResponse; }
    /// Returns true on the first use with `sampleCount`, when the driver may still have to generate machine code.
    bool use(int sampleCount);
    bool hasBeenUsed() const { return !m_usedSampleCounts.empty(); }
    ProgramUniforms& uniforms() { return *m_uniforms; }
    const ProgramSubroutines& subroutines() const { return m_subroutines; }
    const std::optional<LoopTruncationFlag>& truncationFlag() const { return m_truncationFlag; }
    std::optional<AttributeSlot> findAttribute(const QByteArray& name) const;

private:
    void queryAttributes();

    Handle<ObjectKind::Program> m_handle;
    CompileResponse m_compileResponse;
    std::optional<ProgramUniforms> m_uniforms;
    ProgramSubroutines m_subroutines;
    std::map<QByteArray, AttributeSlot> m_attributes;
    std::optional<LoopTruncationFlag> m_truncationFlag;
    std::set<int> m_usedSampleCounts;
};

} // namespace lampwork::gl
