#include "core/debugger/DrawDebugger.h"

#include "core/base/Translate.h"
#include "core/debugger/instrumentation/Watches.h"
#include "core/engine/cache/CompileTarget.h"

namespace lampwork::debugger {

Result<ProgramText> DrawDebugger::getInputProgram(Coverage coverage)
{
    if (const auto cached = m_programs.inputPrograms.find(coverage); cached != m_programs.inputPrograms.end())
        return cached->second;
    return getWatchedBuild(Stage::Fragment)
        .and_then([&](const SharedBuild& build) { return createInputCaptureStage(build->program, coverage); })
        .and_then([&](const glsl::CompiledStage& stage) {
            return m_session.linkFragmentStage(m_programs.build->text, stage);
        })
        .transform([&](const ProgramText& text) { return m_programs.inputPrograms[coverage] = text; });
}

Result<Tracer*> DrawDebugger::getTracer(Stage stage)
{
    if (const auto cached = m_programs.tracers.find(stage); cached != m_programs.tracers.end())
        return &cached->second;
    return getWatchedBuild(stage)
        .and_then([&](const SharedBuild& build) {
            return Tracer::create(m_session, build, stage, m_programs.primitiveSize);
        })
        .transform(
            [&](Tracer tracer) { return &m_programs.tracers.emplace(stage, std::move(tracer)).first->second; });
}

Result<StageCapture> DrawDebugger::captureRange(Stage stage, PrimitiveRange range)
{
    if (!m_programs.capturers.contains(stage)) {
        Result<StageCapturer> capturer = StageCapturer::create(m_session, *m_programs.build, stage);
        if (!capturer)
            return std::unexpected(capturer.error());
        m_programs.capturers.emplace(stage, std::move(*capturer));
    }
    return m_programs.capturers.at(stage).captureRange(m_session, m_drawIndex, range);
}

Result<const StageCapture*> DrawDebugger::capturePrimitive(Stage stage, quint32 inputPrimitive)
{
    const std::pair key(stage, inputPrimitive);
    if (const auto cached = m_captures.find(key); cached != m_captures.end())
        return &cached->second;
    return captureRange(stage, isolatePrimitive(getProgram(), getCall(), inputPrimitive))
        .transform([&](StageCapture capture) -> const StageCapture* {
            const size_t firstRow = capture.findFirstRow(inputPrimitive);
            capture.words.erase(capture.words.begin(),
                                capture.words.begin() + qsizetype(firstRow * capture.layout->wordCount));
            return &(m_captures[key] = std::move(capture));
        });
}

Result<SharedBuild> DrawDebugger::getWatchedBuild(Stage stage)
{
    if (const auto cached = m_programs.watchedBuilds.find(stage); cached != m_programs.watchedBuilds.end())
        return cached->second.build;
    const Result<glsl::SharedUnit> unit = getInstrumentableUnit(getProgram(), stage);
    if (!unit)
        return std::unexpected(unit.error());
    QByteArrayList expressions;
    for (const QString& watch : std::as_const(m_programs.watches))
        expressions << expandMacros(stage, watch);
    WatchedStage watched = insertWatches(*unit, expressions);
    SharedBuild build = m_programs.build;
    if (watched.unit != *unit) {
        StageVariants variants;
        variants[stage].emplace(watched.unit);
        if (const Result<ProgramText> linked = m_session.linkProgram(build->text, variants)) {
            auto watchedBuild = std::make_shared<Build>(*build);
            watchedBuild->program.stages[stage] = variants[stage];
            build = std::move(watchedBuild);
        } else if (m_session.wasCancelled()) {
            return std::unexpected(linked.error());
        } else {
            std::ranges::replace(watched.errors, QString(), Tr::tr("the driver rejects one of the watches"));
        }
    }
    m_programs.watchedBuilds[stage] = {build, watched.errors};
    return build;
}

/// Preprocesses `expression` as if it followed the stage's text. Returns an empty text if that fails.
QByteArray DrawDebugger::expandMacros(Stage stage, const QString& expression) const
{
    const glsl::StageTokens& stageTokens = getProgram().stages[stage]->tokens();
    const glsl::IncludeReader readInclude = [&](const QString& path) -> Result<QByteArray> {
        const auto file = std::ranges::find(stageTokens.files, path, &glsl::SourceFile::name);
        if (file == stageTokens.files.end())
            return std::unexpected(Diagnostic());
        return file->text;
    };
    const Project& project = m_session.job().project;
    const std::optional<StageConfig>& config = project.preset.draws[m_drawIndex].stages[stage];
    std::vector<glsl::SourceText> sources;
    if (config && config->isEnabled)
        sources = readStageSources(project, *config, readInclude).value_or(sources);
    sources.push_back({"<watch>", {}, expression.toUtf8()});
    const FramePlan& plan = m_session.plan();
    glsl::CompileTarget target = makeCompileTarget(*plan.driver, project.preset.draws[m_drawIndex].stages,
                                                   plan.draws[m_drawIndex].countBones());
    target.hasMesh = !getProgram().isFullScreen;
    Result<glsl::StageTokens> tokens =
        glsl::preprocessStage(sources, readInclude, {glsl::StageSet(stage), target, stageTokens.hasMainImage});
    if (!tokens)
        return {};
    std::erase_if(tokens->code, [&](const glsl::CodeToken& token) {
        return token.origin.isGenerated() || tokens->files[token.origin.file].name != sources.back().name;
    });
    return glsl::formatTokens(tokens->code);
}

} // namespace lampwork::debugger
