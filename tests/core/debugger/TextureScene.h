#pragma once

#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// Returns a fragment shader that has `declarations` on line 2, and outputs the vec3 expression `color`.
inline QByteArray createColorShader(const QByteArray& declarations, const QByteArray& color)
{
    return "#version 400 core\n" + declarations + "\nout vec4 color;\nvoid main() { color = vec4(" + color +
           ", 1.0); }\n";
}

/// Creates a job for a preset with one draw call, whose shader is createColorShader(). `keys` are further members
/// of the preset's JSON object.
inline RenderJob createColorJob(const TestDirectory& directory, const QByteArray& declarations,
                                const QByteArray& color, const QByteArray& keys = {})
{
    directory.writeFile("a.frag", createColorShader(declarations, color));
    return createJob({directory.writeFile("a.lamp", R"({"format": 1, "stages": {"fragment": {"file": "a.frag"}})" +
                                                        (keys.isEmpty() ? keys : ", " + keys) + "}")},
                     {8, 8});
}

/// Writes an image whose pixel at (x, y), from the top left, is `getColor(x, y)`.
inline QString writeGeneratedImage(const TestDirectory& directory, const QString& name, glm::ivec2 size,
                                   const std::function<QColor(int, int)>& getColor,
                                   QImage::Format format = QImage::Format_RGBA8888)
{
    QImage image(size.x, size.y, format);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image.setPixelColor(x, y, getColor(x, y));
    image.save(directory.getPath(name));
    return directory.getPath(name);
}

} // namespace lampwork::test
