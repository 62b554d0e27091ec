#pragma once

#include "core/document/io/ProjectLoader.h"

namespace lampwork::test {

/// Returns the formatted error of `result`, or an empty string on success.
template <class T>
QString getErrorMessage(const Result<T>& result)
{
    return result ? QString() : result.error().toString();
}

/// Opens `inputs`. On failure, logs the error and returns an empty project.
inline Project openProject(const QStringList& inputs)
{
    const Result<Project> project = openInputs(inputs);
    if (!project)
        qWarning("%s", qPrintable(getErrorMessage(project)));
    return project.value_or(Project());
}

inline SourceId getStageSourceId(const Project& project, Stage stage, int drawIndex = 0)
{
    return project.preset.draws.at(drawIndex).stages[stage].value_or(StageConfig()).sourceId;
}

inline QByteArray getStageText(const Project& project, Stage stage, int drawIndex = 0)
{
    const auto source = project.sources.find(getStageSourceId(project, stage, drawIndex));
    return source == project.sources.end() ? "(none)" : source->second.text;
}

} // namespace lampwork::test
