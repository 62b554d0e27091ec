#include "core/grading/evaluation/StudentMessages.h"

#include "core/base/Translate.h"
#include "core/grading/evaluation/CandidateRenderer.h"

#include <QDeadlineTimer>

namespace lampwork {

Diagnostic computeStudentError(Engine& engine, const GradingReference& reference,
                               const TaskExpectation& expectation, const Submission& submission,
                               const Diagnostic& error, const EvaluationOptions& options)
{
    const bool isInReference = std::ranges::contains(reference.files, error.location.file, &ShaderFile::path);
    // Stages are compiled separately, so only the advice on a submitted stage can name what another one declares.
    const bool isInSubmittedStage = !reference.hasTasks() && !isInReference;
    if (isInSubmittedStage && error.suggestion.isEmpty())
        return error;

    std::optional<Diagnostic> errorOnSameLine;
    for (const Candidate& candidate : createVisibleCandidates(reference, expectation, submission)) {
        const QDeadlineTimer deadline(8 * options.getTimeout(reference));
        const Result<RenderedViews> renderedViews =
            renderViews(engine, reference, candidate, {.stopToken = options.stopToken, .deadline = deadline});
        if (renderedViews || renderedViews.error().location.file != error.location.file ||
            renderedViews.error().location.line != error.location.line)
            continue;
        if (renderedViews.error().message == error.message)
            return renderedViews.error();
        if (error.location.line > 0 && !errorOnSameLine)
            errorOnSameLine = renderedViews.error();
    }
    if (isInSubmittedStage)
        return makeError(error.location, error.message);
    return errorOnSameLine.value_or(makeError(
        isInReference ? Location() : error.location,
        reference.hasTasks()
            ? Tr::tr("the code of another task is incompatible with this one: keep the names and types of the "
                     "starter code")
            : Tr::tr(
                  "the submitted shaders do not link with the other shaders of the exercise: keep the inputs and "
                  "outputs of the starter code")));
}

} // namespace lampwork
