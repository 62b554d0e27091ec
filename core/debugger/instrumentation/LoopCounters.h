#pragma once

#include "core/debugger/instrumentation/WriteAnalyzer.h"

namespace lampwork::debugger {

/// A variable that the header of a `for` loop always initializes and always increments.
struct LoopCounter {
    WatchExpression watch;
    const glsl::Node* initialization = nullptr; ///< A Declarator or an Assignment.
    const glsl::Node* increment = nullptr;
};

/// Returns an empty list unless `loop` is a `for` loop.
std::vector<LoopCounter> findLoopCounters(const glsl::TranslationUnit& unit, const glsl::Node& loop);

} // namespace lampwork::debugger
