#include "core/debugger/pipeline/TessellationLevels.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/UndefinedInputs.h"

namespace lampwork::debugger {
namespace {

using glsl::Spacing;

TessellationLevel roundLevel(float written, Spacing spacing, int maxLevel)
{
    const float minValue = spacing == Spacing::FractionalEven ? 2 : 1;
    const auto maxValue = float(spacing == Spacing::FractionalOdd ? maxLevel - 1 : maxLevel);
    const float clamped = written > minValue ? std::min(written, maxValue) : minValue;
    const int count = int(std::ceil(clamped));
    const bool hasWrongParity =
        spacing != Spacing::Equal && (count % 2 == 0) != (spacing == Spacing::FractionalEven);
    return {written, clamped, count + hasWrongParity};
}

} // namespace

QString describeLevel(const QString& name, const TessellationLevel& level)
{
    return Tr::tr("%1: written %2, clamped %3, segments %4")
        .arg(name)
        .arg(level.written)
        .arg(level.clamped)
        .arg(level.segmentCount);
}

PatchLevels computePatchLevels(const glsl::TessLayout& layout, const glm::vec4& outer, glm::vec2 inner,
                               int maxLevel)
{
    const bool isIsolines = layout.domain == glsl::Domain::Isolines;
    const int outerCount = countOuterLevels(layout.domain);
    PatchLevels levels;
    // The number of isolines always has equal spacing.
    for (int i = 0; i < outerCount; ++i)
        levels.outer.push_back(
            roundLevel(outer[i], isIsolines && i == 0 ? Spacing::Equal : layout.spacing, maxLevel));
    for (int i = 0; i < outerCount - 2; ++i)
        levels.inner.push_back(roundLevel(inner[i], layout.spacing, maxLevel));

    const auto isSubdivided = [](const TessellationLevel& level) { return level.segmentCount > 1; };
    // An inner level of 1 counts as slightly more, unless the whole patch is undivided.
    if (std::ranges::any_of(levels.outer, isSubdivided) || std::ranges::any_of(levels.inner, isSubdivided))
        for (TessellationLevel& level : levels.inner)
            level.segmentCount = std::max(level.segmentCount, layout.spacing == Spacing::FractionalOdd ? 3 : 2);
    if (!std::ranges::all_of(levels.outer, [](const TessellationLevel& level) { return level.written > 0; }))
        for (std::vector<TessellationLevel>* group : {&levels.outer, &levels.inner})
            for (TessellationLevel& level : *group)
                level.segmentCount = 0;
    return levels;
}

} // namespace lampwork::debugger
