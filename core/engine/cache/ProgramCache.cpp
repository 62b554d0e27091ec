#include "core/engine/cache/ProgramCache.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/AutomaticBindings.h"
#include "core/engine/cache/CompileTarget.h"
#include "core/glsl/diagnostics/DriverLog.h"
#include "core/glsl/transforms/DriverWorkarounds.h"
#include "core/glsl/transforms/LoopCheck.h"
#include "core/ipc/Messages.h"

#include <QElapsedTimer>

namespace lampwork {
namespace {

/// A crash is not retryable, because RendererProcess has already repeated the request once.
bool isRetryableError(const RenderError& error)
{
    return error.kind == ProcessError::NotStarted || error.kind == ProcessError::TimedOut ||
           error.kind == ProcessError::Cancelled;
}

} // namespace

bool detectsLoopTruncation(const DriverInfo& driver)
{
    return driver.renderer.contains("llvmpipe") &&
           std::ranges::contains(driver.extensions, "GL_ARB_shader_storage_buffer_object") &&
           std::ranges::contains(driver.extensions, "GL_ARB_shader_image_load_store");
}

Result<std::vector<glsl::SourceText>> readStageSources(const Project& project, const StageConfig& config,
                                                       const glsl::IncludeReader& readInclude)
{
    std::vector<glsl::SourceText> sources;
    for (const QString& path : config.preludePaths) {
        const Result<QByteArray> text = readInclude(path);
        if (!text)
            return std::unexpected(text.error());
        sources.push_back({path, QFileInfo(path).path(), *text});
    }
    const ShaderSource& source = project.sources.at(config.sourceId);
    sources.push_back({source.getName(), project.getIncludeDirectory(source), source.text});
    return sources;
}

SharedBuild ProgramCache::buildProgram(const Project& project, const PerStage<std::optional<StageConfig>>& stages,
                                       int boneCount, FileReader& reader, const WaitOptions& waitOptions,
                                       const UniformOverrides& overrides,
                                       const std::optional<Location>& hoistedLine)
{
    const auto driver = m_renderer.getDriverInfo();
    if (!driver)
        return std::make_shared<const Build>(Build{.diagnostics = {makeError({}, driver.error().message)}});

    CachedBuild entry;
    const glsl::IncludeReader readInclude = [&](const QString& path) {
        return entry.includes.insert_or_assign(path, project.readCurrentText(path, reader)).first->second;
    };
    glsl::ProgramSources sources;
    size_t key = qHash(boneCount);
    for (const auto& [name, bindingName] : overrides.bindings)
        key = qHashMulti(key, name, bindingName);
    for (const Stage stage : allStages) {
        const auto& config = stages[stage];
        if (!config || !config->isEnabled)
            continue;
        auto stageSources = readStageSources(project, *config, readInclude);
        if (!stageSources)
            return std::make_shared<const Build>(Build{.diagnostics = {stageSources.error()}});
        sources[stage] = std::move(*stageSources);
        for (const glsl::SourceText& source : sources[stage])
            key = qHashMulti(key, int(stage), source.name, source.directory, source.text, config->macroNames);
    }

    const auto isUnchanged = [&](const auto& include) {
        return project.readCurrentText(include.first, reader) == include.second;
    };
    const auto findBuild = [&](size_t buildKey) {
        const CachedBuild* cached = m_builds.find(buildKey);
        return cached && std::ranges::all_of(cached->includes, isUnchanged) ? cached : nullptr;
    };
    const size_t hoistedKey = hoistedLine ? qHashMulti(key, hoistedLine->file, hoistedLine->line) : key;
    if (const CachedBuild* cached = findBuild(hoistedKey))
        return cached->build;

    QElapsedTimer timer;
    timer.start();
    const CachedBuild* original = hoistedLine ? findBuild(key) : nullptr;
    std::shared_ptr<Build> build;
    if (original) {
        entry.includes = original->includes;
        if (original->build->isValid)
            build = compileHoisted(original->build->program, hoistedLine, waitOptions);
        if (!build)
            return original->build;
    } else {
        glsl::Program program =
            glsl::prepareProgram(sources, readInclude, makeCompileTarget(**driver, stages, boneCount));
        assignAutomaticBindings(program, overrides);
        build = compileHoisted(program, hoistedLine, waitOptions);
        if (!build)
            build = compileAndLink(std::move(program), waitOptions, LoopTruncationCheck::On);
    }
    if (!build)
        return nullptr;
    for (const Stage stage : allStages)
        build->maxIterationCounts[stage] =
            build->isValid ? glsl::computeMaxIterationCount(build->program, stage) : 0;
    for (const auto& [path, text] : entry.includes)
        if (text)
            build->includePaths.append(path);
    build->buildMilliseconds = double(timer.nsecsElapsed()) / 1e6;
    if (build->isRetryable)
        return build;
    entry.build = build;
    return m_builds.insert(build->hoistedLiterals.empty() ? key : hoistedKey, entry).build;
}

std::shared_ptr<Build> ProgramCache::compileHoisted(const glsl::Program& program,
                                                    const std::optional<Location>& line,
                                                    const WaitOptions& waitOptions)
{
    std::optional<glsl::HoistedProgram> hoisted = line ? glsl::hoistLiterals(program, *line) : std::nullopt;
    auto build =
        hoisted ? compileAndLink(program, waitOptions, LoopTruncationCheck::On, std::move(hoisted)) : nullptr;
    return build && (build->isValid || build->isRetryable) ? build : nullptr;
}

SharedBuild ProgramCache::compileProgram(glsl::Program program, const WaitOptions& waitOptions,
                                         LoopTruncationCheck check)
{
    return compileAndLink(std::move(program), waitOptions, check);
}

RenderResult<CompiledVariant> ProgramCache::compileVariant(ProgramVariant variant, const WaitOptions& waitOptions)
{
    CompiledVariant compiled;
    // A reduced program can exceed the limit on uniforms, which its original does not.
    for (const bool reduces : {true, false}) {
        for (const Stage stage : allStages) {
            if (const auto& replacedStage = variant.replacedStages[stage]) {
                const glsl::CompiledStage source =
                    reduces ? m_stageReducer.reduceVariant(*replacedStage, stage) : *replacedStage;
                variant.base.program[stage] =
                    compiled.replacedStages[stage].emplace(adaptToDriver(source, variant.truncationCheck)).text();
            }
        }
        RenderResult<CompileResponse> response = m_renderer.compile(variant.base, waitOptions);
        if (!response)
            return std::unexpected(response.error());
        compiled.response = std::move(*response);
        if (compiled.response.isLinked)
            break;
    }
    compiled.text = std::move(variant.base.program);
    return compiled;
}

glsl::CompiledStage ProgramCache::adaptToDriver(const glsl::CompiledStage& stage, LoopTruncationCheck check)
{
    const auto driver = m_renderer.getDriverInfo();
    if (!driver)
        return stage;
    const bool isLlvmpipe = (*driver)->renderer.contains("llvmpipe");
    return glsl::applyDriverWorkarounds(
        stage, {.detectsLoopTruncation = check == LoopTruncationCheck::On && detectsLoopTruncation(**driver),
                .needsConstantTessLevelIndex = isLlvmpipe,
                .needsPatchBase = isLlvmpipe,
                .needsFirstInstance = true});
}

RenderResult<CompileResponse> ProgramCache::compileCached(const Build& build, const WaitOptions& waitOptions)
{
    using Clock = std::chrono::steady_clock;
    const ContentId id = computeProgramId(build.text);
    if (const RenderResult<CompileResponse>* cached = m_compileResults.find(id))
        return *cached;
    CompileTimeout* timeout = m_timeouts.find(id);
    if (timeout && waitOptions.inactivityTimeout <= timeout->inactivityTimeout &&
        Clock::now() - timeout->attemptTime < timeout->retryDelay)
        return std::unexpected(timeout->error);

    CompileRequest request{build.text};
    for (const glsl::Uniform& uniform : build.program.uniforms)
        if (uniform.hasInitializer && uniform.initializer.empty())
            request.requestedInitialValues.push_back(uniform.driverName.toUtf8());
    RenderResult<CompileResponse> result = m_renderer.compile(request, waitOptions);
    if (result || !isRetryableError(result.error()))
        return m_compileResults.insert(id, std::move(result));
    // A cancelled retry counts as an attempt too; otherwise each frame of a drag would wait for the driver.
    if (timeout)
        *timeout = {result.error().kind == ProcessError::TimedOut ? result.error() : timeout->error,
                    std::max(timeout->inactivityTimeout, waitOptions.inactivityTimeout), 2 * timeout->retryDelay,
                    Clock::now()};
    else if (result.error().kind == ProcessError::TimedOut)
        m_timeouts.insert(id, {result.error(), waitOptions.inactivityTimeout, m_initialRetryDelay, Clock::now()});
    return result;
}

RenderResult<CompileResponse> ProgramCache::compileReduced(Build& build, glsl::Program& driverProgram,
                                                           const WaitOptions& waitOptions,
                                                           LoopTruncationCheck check)
{
    const auto compileStages = [&](const PerStage<std::optional<glsl::CompiledStage>>& stages) {
        for (const Stage stage : allStages)
            if (const auto& compiledStage = stages[stage])
                build.text[stage] =
                    driverProgram.stages[stage].emplace(adaptToDriver(*compiledStage, check)).text();
        return compileCached(build, waitOptions);
    };
    const PerStage<std::optional<glsl::CompiledStage>> unreducedStages = driverProgram.stages;
    PerStage<std::optional<glsl::CompiledStage>> stages = unreducedStages;
    Diagnostics omittedDiagnostics;
    bool isReduced = false;
    for (const Stage stage : allStages) {
        const auto reduced =
            stages[stage] ? m_stageReducer.reduceStage(*stages[stage], stage, waitOptions) : std::nullopt;
        if (!reduced)
            return std::unexpected(reduced.error());
        if (const std::optional<ReducedStage>& result = *reduced) {
            isReduced = true;
            stages[stage] = result->stage;
            omittedDiagnostics.append_range(result->diagnostics);
        }
    }
    driverProgram.diagnostics = build.program.diagnostics;
    RenderResult<CompileResponse> result = compileStages(stages);
    const auto hasCompileError = [](const QByteArray& log) {
        return std::ranges::contains(glsl::parseDriverLog(log), Severity::Error, &glsl::LogEntry::severity);
    };
    if (isReduced && result && !result->isLinked && !hasErrors(omittedDiagnostics) &&
        std::ranges::none_of(result->compileLogs.items, hasCompileError))
        return compileStages(unreducedStages);
    mergeDiagnostics(driverProgram.diagnostics, omittedDiagnostics);
    return result;
}

std::shared_ptr<Build> ProgramCache::compileAndLink(glsl::Program program, const WaitOptions& waitOptions,
                                                    LoopTruncationCheck check,
                                                    std::optional<glsl::HoistedProgram> hoisted)
{
    auto build = std::make_shared<Build>(Build{.program = std::move(program)});
    build->diagnostics = build->program.diagnostics;
    if (!build->program.isCompilable)
        return build;

    glsl::Program driverProgram;
    driverProgram.stages = hoisted ? hoisted->program.stages : build->program.stages;
    if (hoisted)
        build->hoistedLiterals = std::move(hoisted->uniforms);
    const RenderResult<CompileResponse> compileResult = compileReduced(*build, driverProgram, waitOptions, check);
    if (!compileResult) {
        if (compileResult.error().kind == ProcessError::Cancelled)
            return nullptr;
        build->isRetryable = isRetryableError(compileResult.error());
        const auto& lastStage =
            build->program.stages[build->program.isCompute() ? Stage::Compute : Stage::Fragment];
        build->diagnostics.push_back(
            makeError({lastStage ? lastStage->tokens().name : QString()},
                      Tr::tr("while compiling this program, %1").arg(compileResult.error().message)));
        return build;
    }

    const CompileResponse& response = *compileResult;
    build->diagnostics =
        glsl::diagnoseProgram(driverProgram, {response.compileLogs, response.linkLog, response.isLinked});
    build->isValid = response.isLinked && !hasErrors(build->diagnostics);
    build->activeUniforms = {response.activeUniforms.begin(), response.activeUniforms.end()};
    build->storageLayouts = response.storageLayouts;
    QHash<QString, NumberList> initialValues;
    for (const UniformData& initialValue : response.initialValues)
        initialValues.insert(initialValue.name, initialValue.values);
    for (glsl::Uniform& uniform : build->program.uniforms)
        uniform.initializer = initialValues.value(uniform.driverName, uniform.initializer);
    return build;
}

void ProgramCache::trim()
{
    m_builds.trim();
    m_compileResults.trim();
    m_timeouts.trim();
}

} // namespace lampwork
