#include "core/glsl/StageAnalysis.h"

namespace lampwork::glsl {

Result<SharedUnit> analyzeStage(std::span<const SourceText> sources, const IncludeReader& readInclude,
                                PreprocessOptions options)
{
    const auto runAnalysis = [&] {
        return preprocessStage(sources, readInclude, options).transform(analyzeTokens);
    };
    if (!options.stages.intersects(StageSet(Stage::Fragment)))
        return runAnalysis();

    // The predefined macros depend on whether `mainImage` is defined, which only the analysis can tell. A search of
    // the text predicts it, so that a second run is rarely needed.
    options.hasMainImage =
        std::ranges::any_of(sources, [](const SourceText& source) { return source.text.contains("mainImage"); });
    const auto isConsistent = [&](const Result<SharedUnit>& unit) {
        return unit && options.hasMainImage == ((*unit)->findFunction("mainImage") != nullptr);
    };
    Result<SharedUnit> predicted = runAnalysis();
    if (isConsistent(predicted))
        return predicted;
    options.hasMainImage = !options.hasMainImage;
    Result<SharedUnit> corrected = runAnalysis();
    return predicted || isConsistent(corrected) ? corrected : predicted;
}

} // namespace lampwork::glsl
