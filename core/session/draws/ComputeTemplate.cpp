#include "core/session/draws/ComputeTemplate.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/generators/StageTemplates.h"
#include "core/session/draws/DrawEdits.h"

namespace lampwork {

Result<void> addComputeShader(Document& document, LivePreview& preview)
{
    if (!canAddDraw(document.preset()))
        return makeFailure({}, Tr::tr("a preset can have at most %1 draw calls").arg(limits::maxDrawCalls));
    const QString imageName = makeUniqueTargetName(document.preset(), glsl::computeTemplateImageName);
    const QByteArray text =
        glsl::generateStageTemplate({}, Stage::Compute).replace(glsl::computeTemplateImageName, imageName.toUtf8());
    DrawConfig draw{.name = makeUniqueDrawName(document.preset(), Tr::tr("compute")),
                    .renderTargets = {{imageName}}};
    draw.stages[Stage::Compute] = addStageSource(document, "image.comp", text);
    const std::vector<DrawConfig>& draws = document.preset().draws;
    const auto isGraphics = [](const DrawConfig& other) { return !other.isStageEnabled(Stage::Compute); };
    const int index = int(std::ranges::find_if(draws, isGraphics) - draws.begin());
    document.changePreset(Tr::tr("Add compute shader"), [&](Preset& preset) {
        ensureDrawName(preset, preset.getMainDrawIndex());
        insertDraw(preset, index, draw);
    });
    document.selectDraw(index);
    preview.setDisplayedTarget(imageName);
    return {};
}

} // namespace lampwork
