#pragma once

// Builds presets from short strings. JSON is written with single quotes, and each line of a shader ends in `\n`.

#include "tests/core/engine/hosts/HostTestUtils.h"

namespace lampwork::test {

/// Returns the JSON member for the stage `key`, whose code follows a `#version 430 core` line.
inline QByteArray formatStage(const QByteArray& key, QByteArray code)
{
    return "'" + key + "': {'source': ['#version 430 core', '" + code.replace('\n', "', '") + "']}";
}

/// `keys` is empty or ends in a comma.
inline QByteArray formatDraw(const QByteArray& keys, const QByteArrayList& stages)
{
    return '{' + keys + "'stages': {" + stages.join(',') + "}}";
}

/// Returns a full-screen draw call that outputs the `vec4` expression `color`.
inline QByteArray formatColorDraw(const QByteArray& keys, const QByteArray& declarations, const QByteArray& color)
{
    return formatDraw(keys,
                      {formatStage("fragment", declarations + "\nout vec4 c; void main() { c = " + color + "; }")});
}

/// Returns a draw call of `points`, which are in clip space, in one `color`.
inline QByteArray formatPointsDraw(const QByteArray& keys, const QByteArray& points, const QByteArray& color)
{
    return formatDraw(keys + "'mesh': {'points': [" + points + "]},",
                      {formatStage("vertex", "in vec4 position; void main() { gl_Position = position; }"),
                       formatStage("fragment", "out vec4 c; void main() { c = " + color + "; }")});
}

/// The background is black. `keys` are those of the preset, as for formatDraw().
inline RenderJob createDrawsJob(const TestDirectory& directory, const QByteArrayList& draws,
                                const QByteArray& keys = {})
{
    QByteArray json = "{'format': 1, 'background': [0, 0, 0], " + keys + "'draws': [" + draws.join(',') + "]}";
    return createJob({directory.writeFile("a.lamp", json.replace('\'', '"'))});
}

/// Returns the pixel at the clip-space `x` and `y` as "R G B", or the diagnostics if there are any.
inline QString formatPixel(const FrameResult& result, double x = 0, double y = 0)
{
    const QImage& image = result.image;
    return result.diagnostics.empty()
               ? formatColor(image.pixelColor(int((1 + x) / 2 * image.width()), int((1 - y) / 2 * image.height())))
               : formatDiagnostics(result.diagnostics);
}

} // namespace lampwork::test
