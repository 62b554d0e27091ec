#pragma once

#include "core/base/TextEdit.h"
#include "core/glsl/preprocessor/Preprocessor.h"

namespace lampwork::glsl {

struct TranslationUnit;

enum class Domain { Triangles, Quads, Isolines };
enum class Spacing { Equal, FractionalEven, FractionalOdd };
enum class Winding { CounterClockwise, Clockwise };

// The layout qualifiers, in the order of the enumerators.
inline constexpr std::array<std::string_view, 3> domainNames{"triangles", "quads", "isolines"};
inline constexpr std::array<std::string_view, 3> spacingNames{"equal_spacing", "fractional_even_spacing",
                                                              "fractional_odd_spacing"};
inline constexpr std::array<std::string_view, 2> windingNames{"ccw", "cw"};

/// The evaluation stage's `layout(...) in;`.
struct TessLayout {
    Domain domain = Domain::Triangles;
    Spacing spacing = Spacing::Equal;
    Winding winding = Winding::CounterClockwise;
    bool isPointMode = false;

    bool operator==(const TessLayout&) const = default;
};

TessLayout reflectTessLayout(const TranslationUnit& evaluation);

/// Returns the edit of the last of `sources` that gives a tessellation evaluation stage this `layout`. Only the
/// qualifiers in active code change, each where it is spelled, which can be a macro; a missing one is added. Fails
/// if the stage cannot be preprocessed, or if a qualifier that must change is spelled in another file.
Result<TextEdit> rewriteTessLayout(std::span<const SourceText> sources, const IncludeReader& readInclude,
                                   const TessLayout& layout);

} // namespace lampwork::glsl
