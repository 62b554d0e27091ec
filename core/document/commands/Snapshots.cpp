#include "core/document/commands/Snapshots.h"

#include "core/base/Translate.h"
#include "core/document/model/Document.h"

namespace lampwork {

Snapshot createSnapshot(const Project& project, const QString& name)
{
    const Preset& preset = project.preset;
    Snapshot snapshot{name, project.view.camera, project.view.timeSeconds, preset.lights,
                      preset.uniforms.overrides};
    for (const DrawConfig& draw : preset.draws)
        snapshot.overridesByDraw.push_back(draw.uniforms.overrides);
    while (!snapshot.overridesByDraw.empty() && snapshot.overridesByDraw.back().empty())
        snapshot.overridesByDraw.pop_back();
    return snapshot;
}

void applySnapshot(Document& document, const Snapshot& snapshot)
{
    // Copy first: `snapshot` may be an element of the preset that changePreset() replaces.
    const ViewState view{snapshot.camera, snapshot.timeSeconds};
    document.changePreset(Tr::tr("Show %1").arg(snapshot.name), [&](Preset& preset) {
        preset.lights = snapshot.lights;
        preset.uniforms.overrides = snapshot.overrides;
        for (size_t drawIndex = 0; drawIndex < preset.draws.size(); ++drawIndex)
            preset.draws[drawIndex].uniforms.overrides = drawIndex < snapshot.overridesByDraw.size()
                                                             ? snapshot.overridesByDraw[drawIndex]
                                                             : UniformValueMap();
    });
    document.setView(view);
}

} // namespace lampwork
