#include "core/engine/cache/StageReducer.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/DriverLog.h"
#include "core/glsl/transforms/StageReduction.h"

#include <set>

namespace lampwork {
namespace {

/// The driver reads a smaller stage in a few milliseconds.
constexpr size_t minTokenCount = 4000;

Diagnostics diagnoseCompileLog(const glsl::CompiledStage& compiled, Stage stage, const QByteArray& log)
{
    glsl::Program program;
    glsl::DriverLogs logs{.isLinked = true};
    program.stages[stage] = compiled;
    logs.compile[stage] = log;
    return glsl::diagnoseProgram(program, logs);
}

} // namespace

RenderResult<std::optional<ReducedStage>> StageReducer::reduceStage(const glsl::CompiledStage& compiled,
                                                                    Stage stage, const WaitOptions& waitOptions)
{
    if (compiled.tokens().code.size() < minTokenCount)
        return std::nullopt;
    const glsl::SharedUnit unit = compiled.getUnit();
    // The time that Mesa takes to write a log is quadratic in its length.
    if (unit->errors.size() >= glsl::maxSemanticErrorCount) {
        const glsl::CompiledStage truncated(glsl::removeCodeAfterErrors(*unit));
        const RenderResult<QByteArray> log = readCompileLog(truncated, stage, waitOptions);
        if (!log)
            return std::unexpected(log.error());
        if (std::ranges::contains(glsl::parseDriverLog(*log), Severity::Error, &glsl::LogEntry::severity))
            return ReducedStage{truncated};
    }
    return removeUnusedFunctions(*unit, stage, waitOptions).transform([&](std::optional<ReducedStage> reduced) {
        return convertTables(std::move(reduced), unit, stage);
    });
}

glsl::CompiledStage StageReducer::reduceVariant(const glsl::CompiledStage& compiled, Stage stage)
{
    if (compiled.tokens().code.size() < minTokenCount)
        return compiled;
    const glsl::SharedUnit unit = compiled.getUnit();
    return convertTables(ReducedStage{glsl::CompiledStage(glsl::UnusedFunctions(*unit).createStageWithoutThem())},
                         unit, stage)
        .value()
        .stage;
}

RenderResult<QByteArray> StageReducer::readCompileLog(const glsl::CompiledStage& compiled, Stage stage,
                                                      const WaitOptions& waitOptions)
{
    CompileRequest request;
    request.program[stage] = compiled.text();
    return m_renderer.compile(request, waitOptions).transform([&](const CompileResponse& response) {
        return response.compileLogs[stage];
    });
}

RenderResult<std::optional<ReducedStage>>
StageReducer::removeUnusedFunctions(const glsl::TranslationUnit& unit, Stage stage, const WaitOptions& waitOptions)
{
    using Definition = glsl::UnusedFunctions::Definition;
    const glsl::UnusedFunctions unused(unit);
    if (unused.definitions().empty())
        return std::nullopt;
    ReducedStage reduced{glsl::CompiledStage(unused.createStageWithoutThem())};
    constexpr size_t maxRememberedCount = 1'000'000;
    if (m_validFunctions.size() > maxRememberedCount)
        m_validFunctions.clear();
    std::vector<Definition> unchecked = unused.definitions();
    std::erase_if(unchecked,
                  [&](const Definition& definition) { return m_validFunctions.contains(definition.fingerprint); });
    if (unchecked.empty())
        return reduced;

    std::vector<size_t> sourceIndices;
    const glsl::CompiledStage validation(unused.createValidationStage(unchecked, sourceIndices));
    const RenderResult<QByteArray> log = readCompileLog(validation, stage, waitOptions);
    if (!log)
        return std::unexpected(log.error());
    reduced.diagnostics = diagnoseCompileLog(validation, stage, *log);
    // After an error, the driver may not have looked at the other functions.
    if (hasErrors(reduced.diagnostics))
        return reduced;
    std::set<size_t> warningIndices;
    for (const glsl::LogEntry& entry : glsl::parseDriverLog(*log))
        if (const std::optional<size_t> index = validation.findToken(entry.line))
            warningIndices.insert(sourceIndices[*index]);
    for (const auto& [node, fingerprint] : unchecked)
        if (warningIndices.lower_bound(node->range().begin) == warningIndices.lower_bound(node->range().end))
            m_validFunctions.insert(fingerprint);
    return reduced;
}

std::optional<ReducedStage> StageReducer::convertTables(std::optional<ReducedStage> reduced, glsl::SharedUnit unit,
                                                        Stage stage)
{
    const auto driver = m_renderer.getDriverInfo();
    if (!driver || !(*driver)->version.contains("Mesa") || !unit->errors.empty() || !unit->tree.errors.empty() ||
        glsl::findLargeTables(*unit).empty())
        return reduced;
    if (reduced)
        unit = reduced->stage.getUnit();
    const std::vector<const glsl::Symbol*> tables = glsl::findLargeTables(*unit);
    ReducedStage converted{glsl::CompiledStage(glsl::convertTablesToUniforms(*unit, tables, stage)),
                           reduced ? reduced->diagnostics : Diagnostics()};
    // A table that is too large for a uniform stays constant, unless compiling that would time out.
    constexpr int maxConstantElementCount = 8192;
    const int maxScalarCount = (*driver)->maxVertexUniformVectors * 4;
    for (const glsl::Symbol* table : tables)
        if (const qint64 scalarCount = glsl::countScalars(*table->type);
            table->type->arraySize > maxConstantElementCount && scalarCount > maxScalarCount)
            converted.diagnostics.push_back(makeError(
                unit->locate(*table->declaration),
                Tr::tr(
                    "the constant array %1 has %2 scalars, over this driver's limit of %3; store it in a texture")
                    .arg(unit->tokens.getUserName(table->name))
                    .arg(scalarCount)
                    .arg(maxScalarCount)));
    return converted;
}

} // namespace lampwork
