#pragma once

#include "core/debugger/instrumentation/WriteAnalyzer.h"

namespace lampwork::debugger {

/// An input or output of a stage. Each member of `gl_in`, `gl_out` and an unnamed block is one of its own.
struct Varying {
    WatchExpression watch;    ///< If `isPerVertex`, it is valid only after selectVertex().
    QByteArray vertexArray;   ///< `gl_in` or `gl_out`, for a member of one.
    bool isPerVertex = false; ///< It has an outer array dimension that counts vertices.
    bool isPatch = false;
    /// The keys by which the linker can match it to a varying of an adjacent stage: its name, then its location.
    QByteArrayList linkKeys;

    bool isBuiltIn() const { return watch.expression.startsWith("gl_"); }
    /// Returns the watch of the vertex at `index`, a GLSL expression; `watch` itself unless `isPerVertex`.
    WatchExpression selectVertex(const QByteArray& index) const;
};

/// The varyings of `unit` with this `storage`, which is In or Out: the declared ones in source order, then the
/// built-in ones that the code names.
std::vector<Varying> findVaryings(const glsl::TranslationUnit& unit, Stage stage, glsl::Storage storage);

/// The uniform variables and members of unnamed uniform blocks, in source order.
std::vector<WatchExpression> watchUniforms(const glsl::TranslationUnit& unit);

} // namespace lampwork::debugger
