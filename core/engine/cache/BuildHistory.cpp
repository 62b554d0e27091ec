#include "core/engine/cache/BuildHistory.h"

namespace lampwork {
namespace {

/// Hashes every input that the user can edit to fix a failed draw, except the camera, which changes too often.
size_t computeFailureKey(const RenderJob& job, DrawId drawId, const Build& build)
{
    const Preset& preset = job.project.preset;
    const int drawIndex = preset.findDrawIndex(drawId).value();
    const PatchConfig& patch = preset.draws[drawIndex].patch;
    const MeshConfig& mesh = preset.getModel(drawIndex).mesh;
    const UniformOverrides overrides = preset.getMergedOverrides(drawIndex);
    size_t hash = qHashMulti(0, qHashBits(&patch, sizeof patch), mesh.subdivisionLevel);
    if (const auto* shape = std::get_if<ShapeMesh>(&mesh.source))
        hash = qHashMulti(hash, int(shape->shape), shape->detail.value_or(-1), shape->useQuads);
    else if (const auto* file = std::get_if<FileMesh>(&mesh.source))
        hash = qHash(file->path, hash);
    else if (const auto* pointsMesh = std::get_if<PointsMesh>(&mesh.source))
        hash = qHashBits(pointsMesh->points.data(), pointsMesh->points.size() * sizeof(glm::vec4), hash);
    for (const auto& [name, numbers] : overrides.overrides)
        hash = qHashRange(numbers.begin(), numbers.end(), qHash(name, hash));
    for (const auto& [name, binding] : overrides.bindings)
        hash = qHashMulti(hash, name, binding);
    for (const auto& [name, texture] : overrides.textures)
        hash = qHashMulti(hash, name, texture.image.builtInName, texture.image.getFilePaths());
    for (const auto& [name, functionName] : overrides.subroutines)
        hash = qHashMulti(hash, name, functionName);
    // Not Build::text, which is the same for all values of hoisted literals.
    for (const auto& stage : build.program.stages.items) {
        if (!stage)
            continue;
        hash = qHash(stage->text(), hash);
        // The recorded error has a line number, so the key must change when lines move.
        for (const glsl::CodeToken& token : stage->tokens().code)
            hash = qHash(token.origin.line, hash);
    }
    return qHashMulti(hash, job.liveDocumentId.value_or(0));
}

} // namespace

const BuildHistory::LastKnownGood* BuildHistory::findLastKnownGood(const RenderJob& job, DrawId drawId) const
{
    const auto found = m_lastKnownGood.find(drawId);
    return job.liveDocumentId && job.liveDocumentId == m_documentId && found != m_lastKnownGood.end()
               ? &found->second
               : nullptr;
}

std::vector<SharedBuild> BuildHistory::getLastGoodBuilds(const RenderJob& job, DrawId drawId) const
{
    std::vector<SharedBuild> builds;
    if (const LastKnownGood* entry = findLastKnownGood(job, drawId))
        builds = {entry->latestBuild, entry->finalFrameBuild};
    std::erase(builds, nullptr);
    return builds;
}

std::shared_ptr<const MeshAsset> BuildHistory::getLastGoodMesh(const RenderJob& job, DrawId drawId) const
{
    const LastKnownGood* entry = findLastKnownGood(job, drawId);
    return entry ? entry->mesh : nullptr;
}

void BuildHistory::recordSuccess(const RenderJob& job, const FramePlan& plan)
{
    if (!job.liveDocumentId)
        return;
    std::map<DrawId, LastKnownGood> entries;
    for (const PlannedDraw& draw : plan.draws) {
        const LastKnownGood* previousEntry = findLastKnownGood(job, draw.id);
        if (draw.call)
            entries[draw.id] = {draw.activeBuild,
                                !job.isPreviewFrame ? draw.activeBuild
                                : previousEntry     ? previousEntry->finalFrameBuild
                                                    : nullptr,
                                draw.mesh};
        else if (previousEntry)
            entries[draw.id] = *previousEntry;
    }
    m_documentId = job.liveDocumentId;
    m_lastKnownGood = std::move(entries);
}

std::optional<Diagnostic> BuildHistory::findFailure(const RenderJob& job, DrawId drawId, const Build& build)
{
    const Diagnostic* error =
        job.liveDocumentId && m_hasFailures ? m_failures.find(computeFailureKey(job, drawId, build)) : nullptr;
    return error ? std::optional(*error) : std::nullopt;
}

void BuildHistory::markFailed(const RenderJob& job, DrawId drawId, const Build& build, const Diagnostic& error)
{
    m_hasFailures = true;
    m_failures.trim();
    m_failures.insert(computeFailureKey(job, drawId, build), error);
}

} // namespace lampwork
