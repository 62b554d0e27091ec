#pragma once

// A watch is inserted before each statement where it is in scope, as dead code: `false && (INDEX, (EXPRESSION),
// true);`. So the analysis gives it a type at each one, and the inputs that it reads become part of the stage's
// interface.

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::debugger {

struct WatchedStage {
    glsl::SharedUnit unit;
    QStringList errors; ///< For each watch, why it was inserted nowhere; otherwise empty.
};

/// Each of `expressions` must already be preprocessed, and has the user's names. `unit` must have no syntax errors.
WatchedStage insertWatches(const glsl::SharedUnit& unit, const QByteArrayList& expressions);

struct WatchStatement {
    int watchIndex = 0;
    const glsl::Node* expression = nullptr;
    size_t siteToken = 0; ///< The first token of the statement that it precedes, or the function's closing brace.
    bool hasUserCall = false;
};

/// Returns nullopt unless `statement` is one that insertWatches() added.
std::optional<WatchStatement> parseWatchStatement(const glsl::TranslationUnit& unit, const glsl::Node& statement);

} // namespace lampwork::debugger
