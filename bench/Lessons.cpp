// The time to switch between lessons, and the frame time of the tessellation and pipeline lessons.

#include "app/window/DocumentFileController.h"
#include "bench/Bench.h"
#include "core/document/io/Course.h"

namespace lampwork::bench {
namespace {

/// Each frame moves the camera and the point light and advances the time, so only a pass that depends on none is
/// cached.
void measurePipelineLessons(ResultTable& table)
{
    for (const QString id :
         {"instancing", "point-shadow", "deferred-shading", "image-based-lighting", "compute-particles"}) {
        RenderJob job = test::createJob({"lesson:" + id}, {800, 600});
        job.sampleCount = RenderJob().sampleCount;
        const auto measureFrame = [&](int) {
            job.project.view.camera.yaw += 0.1F;
            job.project.view.timeSeconds = ++job.frameIndex * job.timeStep;
            job.project.preset.lights.point.position = glm::vec3(0.001F * float(job.frameIndex), 0, 0);
            return measureMilliseconds([&] { job.previousTargets = test::getEngine().renderFrame(job).targets; });
        };
        table.addTimeWithLimit("a frame of " + id + " at 800x600", measureMedian(15, measureFrame), 75);
    }

    RenderJob job = test::createJob({"lesson:deferred-shading"}, {800, 600});
    test::getEngine().renderFrame(job);
    test::getStageText(job, Stage::Fragment, 2).replace("vec4(lit, 1.0)", "vec4(lit.bgr, 1.0)");
    table.addValue("draw calls rendered after an edit to the lighting pass of deferred-shading",
                   test::getEngine().renderFrame(job).executedDrawCount, "of 3", 1);
}

} // namespace

void measureLessons(ResultTable& table)
{
    const QStringList ids{"decal",       "gouraud",    "normal-map", "cook-torrance",
                          "tess-curved", "shadow-map", "blinn-phong"};
    TestWindow window({"lesson:blinn-phong"}, {512, 512});
    const auto measureLessonSwitch = [&](int trialIndex) {
        return measureDisplayLatency(window,
                                     [&] { window->fileController().openFiles({"lesson:" + ids[trialIndex]}); });
    };
    table.addTime("switching to a lesson for the first time", measureMedian(int(ids.size()), measureLessonSwitch));
    table.addTime("switching to a lesson seen before", measureMedian(int(ids.size()), measureLessonSwitch), 3);
    const auto measureExperimentSwitch = [&](int trialIndex) {
        window->document().changePreset("", [](Preset& preset) { preset.title += '.'; });
        return measureDisplayLatency(window,
                                     [&] { emit window->lessonRequested("lesson:" + ids[trialIndex % 2]); });
    };
    table.addTime("switching between lessons with experiments", measureMedian(7, measureExperimentSwitch));

    for (const Chapter& chapter : getBuiltInCourse()) {
        for (const Lesson& lesson : chapter.lessons) {
            if (!lesson.id.startsWith("tess-"))
                continue;
            RenderJob job = test::createJob({lesson.path}, {800, 600});
            const auto measureFrame = [&](int) {
                job.project.view.camera.yaw += 0.1F;
                return measureMilliseconds([&] { test::getEngine().renderFrame(job); });
            };
            table.addTimeWithLimit("a frame of " + lesson.id + " at 800x600", measureMedian(7, measureFrame), 50);
        }
    }
    measurePipelineLessons(table);
}

} // namespace lampwork::bench
