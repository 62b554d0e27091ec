#pragma once

#include "core/document/io/Course.h"
#include "core/document/io/ProjectLoader.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// Every built-in lesson by its id. An exercise has its solution and its task markers.
inline std::map<QString, Project> openAllLessons()
{
    std::map<QString, Project> projects;
    for (const Chapter& chapter : getBuiltInCourse())
        for (const Lesson& lesson : chapter.lessons) {
            const Project project = openInputs({"lesson:" + lesson.id}).value();
            projects[lesson.id] =
                project.preset.teaching.tasks.empty() ? project : openExerciseSolution(lesson.id).value();
        }
    return projects;
}

/// The result owns its image.
inline FrameResult renderProject(const Project& project)
{
    FrameResult result = getEngine().renderFrame({project, {48, 36}, 1});
    result.image = result.image.copy();
    return result;
}

} // namespace lampwork::test
