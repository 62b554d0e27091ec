#include "tests/core/glsl/ProgramHelpers.h"

#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

#include <QProcess>

namespace lampwork::test {

glsl::Program prepareStageTexts(const StageTexts& stages, const IncludedTexts& includes,
                                const glsl::CompileTarget& target)
{
    glsl::ProgramSources sources;
    for (const auto& [stage, text] : stages)
        sources[stage] = {{'/' + getStageKey(stage), "/", text}};
    const auto readInclude = [&includes](const QString& path) -> Result<QByteArray> {
        if (!includes.contains(path))
            return makeFailure({path}, "no such file");
        return includes.value(path);
    };
    return glsl::prepareProgram(sources, readInclude, target);
}

glsl::Program prepareFragmentText(const QByteArray& text, const IncludedTexts& includes,
                                  const glsl::CompileTarget& target)
{
    return prepareStageTexts({{Stage::Fragment, text}}, includes, target);
}

QString formatCompiledCode(const glsl::Program& program, Stage stage)
{
    const auto& compiled = program.stages[stage];
    return compiled ? glsl::formatTokens(compiled->tokens().code) : formatDiagnosticLines(program.diagnostics);
}

QString formatDiagnosticLines(const Diagnostics& diagnostics)
{
    QStringList lines;
    for (Diagnostic diagnostic : diagnostics) {
        diagnostic.location.column = 0;
        lines << diagnostic.toString();
    }
    return lines.join('\n');
}

glsl::DriverLogs runGlslangValidator(const glsl::Program& program)
{
    requireLinux("Debian's glslangValidator");
    constexpr PerStage<const char*> names{{"s.vert", "s.tesc", "s.tese", "s.geom", "s.frag", "s.comp"}};
    const TestDirectory scratch;
    QStringList arguments{"-l"};
    for (const Stage stage : allStages)
        if (const auto& compiled = program.stages[stage])
            arguments << scratch.writeFile(names[stage], compiled->text());
    QProcess validator;
    validator.start("glslangValidator", arguments);
    glsl::DriverLogs logs;
    logs.isLinked = validator.waitForFinished() && validator.exitCode() == 0;
    // Each file's messages follow its name.
    QByteArray* log = &logs.link;
    for (QByteArray line : validator.readAllStandardOutput().split('\n')) {
        for (const Stage stage : allStages) {
            if (line.endsWith(names[stage]))
                log = &logs.compile[stage];
            line.replace(scratch.getPath(names[stage]).toUtf8(), "0");
        }
        *(line.contains(": Linking ") ? &logs.link : log) += line + '\n';
    }
    return logs;
}

QString collectValidatorErrors(const glsl::Program& program)
{
    return formatDiagnosticLines(program.isCompilable ? glsl::diagnoseProgram(program, runGlslangValidator(program))
                                                      : program.diagnostics);
}

} // namespace lampwork::test
