#pragma once

#include "core/engine/Engine.h"
#include "tests/support/TestDirectory.h"

#include <QColor>

namespace lampwork::test {

/// Returns the engine that all suites of the test program share, so that the renderer starts once.
Engine& getEngine();

/// Creates a job without multisampling from command-line `inputs`. Fails the test if they cannot be opened.
RenderJob createJob(const QStringList& inputs, glm::ivec2 size = {64, 48});
/// Fails the test if `draw` does not use `stage`.
SourceId getSourceId(const DrawConfig& draw, Stage stage);
QByteArray& getStageText(RenderJob& job, Stage stage, int drawIndex = 0);
/// Writes `files` to `directory`, and renders the shaders and presets among them that are outside "include/".
FrameResult renderFiles(const TestDirectory& directory, const std::vector<std::pair<QString, QByteArray>>& files,
                        glm::ivec2 size = {64, 48});

/// Renders `call` to a float surface of `size`, and returns four numbers per pixel, bottom row first.
RenderResult<std::vector<float>> renderToFloats(const DrawCall& call, glm::ivec2 size,
                                                const glm::vec4& clearColor = {});

/// Returns an invalid color if `image` is null.
QColor getCenterPixel(const QImage& image);
/// Returns the largest difference in any channel, from 0 to 255; 255 if the sizes differ or an image is null.
int computeMaxDifference(const QImage& first, const QImage& second);
/// Formats one diagnostic per line, as the command line does.
QString formatDiagnostics(const Diagnostics& diagnostics);

} // namespace lampwork::test

/// Fails with the diagnostics unless `frameResult` has an image and no error.
#define QVERIFY_RENDERED(frameResult)                                                                              \
    QVERIFY2(!(frameResult).image.isNull() && !::lampwork::hasErrors((frameResult).diagnostics),                   \
             qPrintable(::lampwork::test::formatDiagnostics((frameResult).diagnostics)))
