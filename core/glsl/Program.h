#pragma once

#include "core/glsl/preprocessor/Preprocessor.h"
#include "core/glsl/reflection/Declarations.h"
#include "core/glsl/reflection/TessellationLayout.h"

#include <glm/vec3.hpp>

#include <memory>

namespace lampwork::glsl {

struct TranslationUnit;

/// For each stage, its source texts in order, with the stage's own file last. A stage with no text is absent.
using ProgramSources = PerStage<std::vector<SourceText>>;

/// The copy of a stage that the driver compiles. It does not depend on comments, blank lines or spacing. It has
/// one token per line, so the line number in any driver's message identifies the user's file, line and column.
class CompiledStage {
public:
    explicit CompiledStage(std::shared_ptr<const TranslationUnit> unit);
    /// For a variant of a stage, which is not analyzed unless getUnit() is called.
    explicit CompiledStage(StageTokens tokens);
    CompiledStage() : CompiledStage(StageTokens()) {}

    const QByteArray& text() const { return m_text; }
    const StageTokens& tokens() const { return *m_tokens; }
    /// Returns the stored unit for a stage from prepareProgram(). For a variant, each call analyzes it.
    std::shared_ptr<const TranslationUnit> getUnit() const;

    /// The index in tokens().code of the token on `line` of text(); nullopt for a directive or for line 0.
    std::optional<size_t> findToken(int line) const;
    /// The user's location for `line` of text(). A generated token has that of the nearest user's token before it,
    /// or else after it.
    Location locateLine(int line) const;

private:
    std::shared_ptr<const TranslationUnit> m_unit;
    std::shared_ptr<const StageTokens> m_tokens;
    QByteArray m_text;
};

struct Program {
    PerStage<std::optional<CompiledStage>> stages;
    std::vector<Uniform> uniforms; ///< Without duplicates, in order of stage and then of declaration.
    std::vector<Attribute> attributes;
    /// The vertex stage is generated, has no attributes, and covers the framebuffer with 3 vertices.
    bool isFullScreen = false;
    std::optional<TessLayout> tessLayout; ///< Present with a tessellation evaluation stage.
    quint8 clipDistanceMask =
        0; ///< Bit N is set if the last stage before the rasterizer writes gl_ClipDistance[N].
    bool writesPointSize = false; ///< The last stage before the rasterizer writes gl_PointSize.
    Diagnostics diagnostics;
    /// False if a diagnostic makes compiling pointless. Otherwise the driver compiles it even if there are errors,
    /// because the driver's messages take precedence.
    bool isCompilable = false;
    std::vector<StorageBlock> storageBlocks;           ///< In order of stage and then of declaration.
    std::vector<FragmentOutput> fragmentOutputs;       ///< In order of location and then of index.
    std::optional<glm::ivec3> workGroupSize;           ///< Present with a compute stage that declares it.
    std::optional<InputPrimitive> geometryInput;       ///< Present with a geometry stage that declares it.
    std::vector<SubroutineUniform> subroutineUniforms; ///< In order of stage and then of declaration.

    bool isCompute() const { return stages[Stage::Compute].has_value(); }
};

/// Translates `sources`, in any supported dialect, into core-profile GLSL, and reflects its declarations.
/// A missing vertex stage is generated to match the next stage, and a missing fragment stage outputs gray. A
/// compute stage must be the only one.
Program prepareProgram(const ProgramSources& sources, const IncludeReader& readInclude,
                       const CompileTarget& target);

/// The driver's output for a Program.
struct DriverLogs {
    PerStage<QByteArray> compile;
    QByteArray link;
    bool isLinked = false;
};

/// Merges the diagnostics of `program` with the messages in `logs`, which get the user's locations and fix
/// suggestions. The result has an error whenever the program did not link.
Diagnostics diagnoseProgram(const Program& program, const DriverLogs& logs);

} // namespace lampwork::glsl
