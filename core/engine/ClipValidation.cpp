#include "core/engine/ClipValidation.h"

#include "core/base/Translate.h"
#include "core/engine/graph/FramePlanner.h"

namespace lampwork {

Diagnostics validateClips(const Project& project, const FramePlan& plan)
{
    std::map<const AnimationClip*, std::vector<int>> drawIndicesByClip;
    std::vector<const AnimationClip*> clips; // In draw call order.
    for (int i = 0; i < std::ssize(plan.draws); ++i) {
        if (!plan.draws[i].mesh || project.preset.draws[i].isDisabled)
            continue;
        const AnimationClip* clip =
            findActiveClip(plan.draws[i].mesh->mesh().skeleton, project.preset.getModel(i).pose);
        if (!clip || clip->tracks.empty())
            continue;
        if (!drawIndicesByClip.contains(clip))
            clips.push_back(clip);
        drawIndicesByClip[clip].push_back(i);
    }

    const auto maySkin = [&](int i) {
        return !plan.draws[i].activeBuild || plan.draws[i].usesSemantic(UniformSemantic::Bones);
    };
    Diagnostics warnings;
    for (const AnimationClip* clip : clips) {
        const std::vector<int>& drawIndices = drawIndicesByClip[clip];
        if (std::ranges::any_of(drawIndices, maySkin))
            continue;
        const auto* file = std::get_if<FileMesh>(&project.preset.getModel(drawIndices.front()).mesh.source);
        warnings.push_back(
            makeWarning(file ? Location{file->path} : getStageLocation(project, drawIndices.front(), Stage::Vertex),
                        Tr::tr("the clip \"%1\" does not move the model's bones, because the shader does no "
                               "skinning; apply boneMatrix[] as lesson:skinning does, or select no clip")
                            .arg(clip->name)));
    }
    return warnings;
}

} // namespace lampwork
