#pragma once

#include "core/glsl/Program.h"

namespace lampwork::glsl {

/// An array of floats that a variant declares and that is not in its Program::uniforms.
struct HiddenUniform {
    QByteArray driverName;
    std::vector<double> values;
};

/// A program in which the literals of one line are uniforms. With these values it renders what the original does,
/// except where a driver treats a constant differently: rounding, and pow() of a negative base.
struct HoistedProgram {
    Program program;
    std::vector<HiddenUniform> uniforms; ///< One for each stage that has such literals.
};

/// Hoists the floating-point literals that are written on `line`, which can be a #define; its column is ignored.
/// Two texts that differ only in those values give variants with the same text, so typing a digit needs no
/// compile. A literal stays where GLSL requires a constant, and in a loop header, so that the loop's bound can
/// still be computed. Returns nullopt if there is no literal to hoist.
std::optional<HoistedProgram> hoistLiterals(const Program& program, const Location& line);

} // namespace lampwork::glsl
