#pragma once

#include "core/base/EnumNames.h"

#include <array>
#include <optional>
#include <utility>

namespace lampwork {

enum class Stage { Vertex, TessControl, TessEvaluation, Geometry, Fragment, Compute };

/// In pipeline order.
inline constexpr std::array graphicsStages{Stage::Vertex, Stage::TessControl, Stage::TessEvaluation,
                                           Stage::Geometry, Stage::Fragment};
inline constexpr std::array allStages{Stage::Vertex,   Stage::TessControl, Stage::TessEvaluation,
                                      Stage::Geometry, Stage::Fragment,    Stage::Compute};

template <class T>
struct PerStage {
    std::array<T, allStages.size()> items{};

    auto& operator[](this auto&& self, Stage stage) { return self.items[std::to_underlying(stage)]; }
    bool operator==(const PerStage&) const = default;
};

EnumNames<Stage> getEnumNames(Stage);
/// Returns the JSON key of `stage` in presets, such as "tessControl".
QString getStageKey(Stage stage);
/// Returns the translated, capitalized title of `stage`, for a tab.
QString getStageTitle(Stage stage);
/// Returns the translated, lowercase name of `stage`, for use within a message.
QString getStageDisplayName(Stage stage);
/// Infers the stage from the suffix of `path`, such as ".vert", ".vs" or ".vert.glsl".
std::optional<Stage> inferStageFromPath(const QString& path);

} // namespace lampwork
