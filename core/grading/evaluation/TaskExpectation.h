#pragma once

#include "core/base/Diagnostic.h"
#include "core/document/model/TaskRegions.h"
#include "core/document/model/TeachingConfig.h"
#include "core/glsl/reflection/Declarations.h"
#include "core/grading/values/ValueChannel.h"

#include <set>

namespace lampwork {

class Engine;
struct GradingReference;
struct WaitOptions;

/// The render outputs that are compared in one test view.
struct RenderedView {
    QImage image;
    QImage wireframe; ///< Set only with tessellation, like `primitiveCount`.
    quint64 primitiveCount = 0;
    ViewValues values; ///< Empty until they are recorded.
};

using RenderedViews = std::vector<RenderedView>; ///< By view.

/// The number of undefined operations of each debugger::CheckKind.
using UndefinedCounts = std::map<int, int>;

/// A `float` uniform of the reference with `@free`.
struct FreeConstant {
    QString name;
    glsl::Range range;
    double savedValue = 0;
    double initialValue = 0; ///< Of its declaration.
};

/// The accepted render outputs for one task, in one scene.
struct TaskExpectation {
    ExerciseTask task;                    ///< Unnamed for a preset without tasks, which is compared as a whole.
    QStringList requiredTasks;            ///< Other tasks whose regions are also taken from the submission.
    std::vector<RenderedViews> solutions; ///< A submission must match one of them in every view.
    QStringList starterCodeTasks;         ///< The tasks that had starter code when `solutions` were rendered.
    bool isInScene = true;                ///< If false, the scene uses none of its regions, and has no `solutions`.
    std::vector<RegionCheck> checks;
    std::vector<ValueChannel> channels;
    std::vector<FreeConstant> freeConstants; ///< Those that its solution reads.
    /// In a student copy, the result of countSolutionUndefinedUses(). Otherwise it is computed if it is needed.
    std::optional<UndefinedCounts> solutionUndefinedCounts;
    std::set<size_t> riskFingerprints; ///< Of each RiskyOperation of a solution. A student copy has none.

    bool hasAssertions() const { return !checks.empty() || !task.tests.isEmpty(); }
};

/// The checks in the regions of `taskName`.
std::vector<RegionCheck> collectChecks(const GradingReference& reference, const QString& taskName);
/// The names of the `@accept` solutions of `taskName`, after nullopt for the main solution.
std::set<std::optional<QString>> listAcceptedNames(const GradingReference& reference, const QString& taskName);

/// Renders each accepted solution of `expectation.task` in `reference.views`, and fills in the rest of
/// `expectation` from its task, required tasks and starter code tasks.
Result<TaskExpectation> renderExpectation(Engine& engine, const GradingReference& reference,
                                          TaskExpectation expectation, const WaitOptions& waitOptions);

} // namespace lampwork
