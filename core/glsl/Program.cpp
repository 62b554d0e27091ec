#include "core/glsl/Program.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/GeometryOutput.h"
#include "core/glsl/diagnostics/StageChecks.h"
#include "core/glsl/generators/GeneratedStages.h"
#include "core/glsl/preprocessor/HostConventions.h"
#include "core/glsl/reflection/InterfaceMatching.h"
#include "core/glsl/reflection/Reflection.h"
#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/transforms/Dialect.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::glsl {
namespace {

/// All tokens of the result are generated, because the user never sees `text`.
SharedUnit analyzeGeneratedStage(const QByteArray& text, Stage stage, int version, const CompileTarget& target)
{
    const SourceText header{{}, {}, "#version " + QByteArray::number(version) + '\n'};
    Result<StageTokens> tokens = preprocessStage({&header, 1}, {}, {StageSet(stage), target});
    if (!tokens)
        return nullptr;
    tokens->directives.front().origin = {};
    tokens->code = tokens->createTokens(text);
    return analyzeTokens(std::move(*tokens));
}

Result<SharedUnit> prepareStage(std::span<const SourceText> sources, Stage stage, const IncludeReader& readInclude,
                                const CompileTarget& target, Diagnostics& warnings)
{
    Result<SharedUnit> unit = analyzeStage(sources, readInclude, {StageSet(stage), target});
    if (!unit)
        return unit;
    return checkNestingDepth(**unit)
        .and_then([&] { return checkDriverVersion(**unit, target); })
        .and_then([&] { return translateToCoreProfile(std::move(*unit), target, warnings); })
        .and_then([&](SharedUnit translated) -> Result<SharedUnit> {
            if (!translated->tokens.code.empty())
                return translated;
            return makeFailure({translated->tokens.name, 1},
                               Tr::tr("the %1 is empty: it needs a main function").arg(getStageDisplayName(stage)));
        });
}

/// llvmpipe reserves one strip per primitive that `max_vertices` allows, and overflows that buffer if every strip
/// has one vertex. Such a stage draws nothing, so a higher `max_vertices` changes no result.
void reserveSingleVertexStrips(SharedUnit& geometry)
{
    // A higher count could exceed the driver's limit on output components.
    constexpr int maxRaisedCount = 30;
    const Node* item = findSingleVertexStripEnd(*geometry) ? findLayoutItem(*geometry, {"max_vertices"}) : nullptr;
    const Node* count = item ? item->firstChild() : nullptr;
    const int maxCount = count ? int(ConstantEvaluator().evaluateScalar(*count).value_or(0)) : 0;
    if (maxCount < 1 || maxCount > maxRaisedCount)
        return;
    Rewrite rewrite;
    rewrite.replace(count->range(), QByteArray::number(maxCount + 2));
    StageTokens tokens = geometry->tokens;
    rewrite.applyTo(tokens);
    geometry = analyzeTokens(std::move(tokens));
}

bool mentionsMacro(const TranslationUnit& unit, const char* name)
{
    return std::ranges::any_of(unit.tokens.files, [&](const SourceFile& file) { return file.text.contains(name); });
}

/// Whether `unit` uses a name that a shader for glslViewer declares only if the host defines its shadow map macros.
bool needsShadowMapMacros(const TranslationUnit& unit)
{
    const auto isShadowMapName = [](const SemanticError& error) {
        return error.kind == SemanticErrorKind::UndeclaredName &&
               isOneOf(error.node->text, {"LIGHT_SHADOWMAP", "LIGHT_SHADOWMAP_SIZE", "u_lightShadowMap",
                                          "u_lightMatrix", "v_lightCoord"});
    };
    return std::ranges::any_of(unit.errors, isShadowMapName) && mentionsMacro(unit, "LIGHT_SHADOWMAP");
}

/// Whether a shader for glslViewer has a pass that needs a model, although its main pass may read no attribute.
bool hasPassThatNeedsMesh(const TranslationUnit& unit)
{
    const auto isDeclared = [&](std::string_view name) { return unit.findGlobalVariable(name) != nullptr; };
    const auto testsMacro = [&](const char* name) {
        return std::ranges::any_of(
            unit.tokens.files, [&](const SourceFile& file) { return findPassMacros(file.text).contains(name); });
    };
    return (std::ranges::any_of(std::array{"u_sceneDepth", "u_sceneNormal", "u_scenePosition"}, isDeclared) &&
            testsMacro("POSTPROCESSING")) ||
           (isDeclared("v_normal") && isDeclared("u_resolution") && testsMacro("BACKGROUND"));
}

void addMissingStages(StageUnits& units, Program& program, const CompileTarget& target)
{
    if (units[Stage::Compute])
        return;
    if (!units[Stage::Fragment])
        units[Stage::Fragment] = analyzeGeneratedStage(generateFragmentStage(), Stage::Fragment, 330, target);
    for (const Stage next : graphicsStages) {
        if (units[Stage::Vertex] || !units[next])
            continue;
        const GeometryMode mode = std::ranges::any_of(target.macroNames[Stage::Fragment], isPassMacro)
                                      ? GeometryMode::FullScreen
                                  : hasPassThatNeedsMesh(*units[next]) ? GeometryMode::Mesh
                                                                       : GeometryMode::Automatic;
        const GeneratedVertexStage generated = generateVertexStage(*units[next], next, mode);
        units[Stage::Vertex] =
            analyzeGeneratedStage(generated.text, Stage::Vertex, units[next]->tokens.version, target);
        program.isFullScreen = generated.isFullScreen;
    }
}

} // namespace

Program prepareProgram(const ProgramSources& sources, const IncludeReader& readInclude, const CompileTarget& target)
{
    Program program;
    StageUnits units;
    for (const Stage stage : allStages) {
        if (sources[stage].empty())
            continue;
        if (Result<SharedUnit> unit = prepareStage(sources[stage], stage, readInclude, target, program.diagnostics))
            units[stage] = std::move(*unit);
        else
            mergeDiagnostics(program.diagnostics, std::array{unit.error()});
    }
    if (units[Stage::Fragment] && needsShadowMapMacros(*units[Stage::Fragment]) &&
        !target.macroNames[Stage::Fragment].contains("LIGHT_SHADOWMAP")) {
        CompileTarget shadowTarget = target;
        for (const Stage stage : allStages)
            shadowTarget.macroNames[stage] << "LIGHT_SHADOWMAP" << "LIGHT_SHADOWMAP_SIZE";
        return prepareProgram(sources, readInclude, shadowTarget);
    }
    const auto hasSources = [&](Stage stage) { return !sources[stage].empty(); };
    if (const auto* other = std::ranges::find_if(graphicsStages, hasSources);
        hasSources(Stage::Compute) && other != graphicsStages.end())
        program.diagnostics.push_back(makeError(
            {sources[Stage::Compute].back().name, 1},
            Tr::tr("a compute shader must be the only stage of its draw call, which also has a %1: move one of "
                   "them to a draw call of its own")
                .arg(getStageDisplayName(*other))));
    program.isCompilable = !hasErrors(program.diagnostics);
    if (const SharedUnit& evaluation = units[Stage::TessEvaluation])
        program.tessLayout = reflectTessLayout(*evaluation);
    if (program.isCompilable) {
        if (units[Stage::Geometry])
            reserveSingleVertexStrips(units[Stage::Geometry]);
        addMissingStages(units, program, target);
        if (program.isFullScreen && target.hasMesh && mentionsMacro(*units[Stage::Fragment], meshMacroName)) {
            CompileTarget fullScreenTarget = target;
            fullScreenTarget.hasMesh = false;
            return prepareProgram(sources, readInclude, fullScreenTarget);
        }
        checkStages(units, program);
    }
    if (program.isCompilable)
        matchInterfaces(units, program.diagnostics);
    if (const Result<void> reflected = reflectProgram(units, program); !reflected) {
        program.diagnostics.push_back(reflected.error());
        program.isCompilable = false;
    }
    for (const Stage stage : allStages)
        if (units[stage])
            program.stages[stage].emplace(std::move(units[stage]));
    return program;
}

} // namespace lampwork::glsl
