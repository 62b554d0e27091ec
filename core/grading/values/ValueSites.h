#pragma once

// Finds where a program uses the values that a task's regions compute.

#include "core/glsl/Program.h"
#include "core/glsl/semantic/TranslationUnit.h"
#include "core/grading/values/TaskScope.h"
#include "core/grading/values/ValueChannel.h"

namespace lampwork {

/// The names of the variables whose initializers stand for a check or a test in the text that is instrumented.
QByteArray getCheckKey(const RegionCheck& check);
QByteArray getTestKey(qsizetype testIndex);

struct ValueSite {
    ValueChannel channel; ///< Without a draw index, and without a name for a check or test.
    /// A Read's expression; an Output's Declarator or an Identifier of it; the Declarator of a check or test.
    const glsl::Node* node = nullptr;
    bool isPassedOn = false;     ///< The value comes from the task's regions, so it is worth a channel.
    bool isValid = true;         ///< False for a check or test that does not compile.
    QByteArray outputExpression; ///< Reads an Output of the fragment stage.
    int outputLocation = 0;
};

/// Every value that can be recorded in `stage` of `program`, whose stages must have stored units.
std::vector<ValueSite> findValueSites(const glsl::Program& program, Stage stage, const TaskScope& scope);

} // namespace lampwork
