#include "tests/core/debugger/MarkedShaders.h"

#include <QRegularExpression>

namespace lampwork::test {

MarkedJob createMarkedJob(const TestDirectory& scratch, const QString& text, glm::ivec2 size)
{
    std::map<QString, QString> stages;
    for (const auto& match :
         QRegularExpression(R"(\[(vert|tesc|tese|geom|frag)\]((?s:.*?))(?=\[(?1)\]|$))").globalMatch(text))
        stages[match.captured(1)] = match.captured(2);
    if (stages.size() > stages.count("frag"))
        stages.emplace("vert", "in vec4 position; uniform mat4 MVP; void main() { gl_Position = MVP * position; }");
    if (stages.contains("tesc"))
        stages.emplace("tese",
                       "layout(triangles) in; void main() { gl_Position = gl_TessCoord.x * gl_in[0].gl_Position + "
                       "gl_TessCoord.y * gl_in[1].gl_Position + gl_TessCoord.z * gl_in[2].gl_Position; }");
    stages.emplace("frag", "out vec4 color; void main() { color = vec4(1); }");

    QStringList paths;
    QString location;
    for (auto& [extension, source] : stages) {
        source.prepend("#version 400 core\n");
        if (const qsizetype marker = source.indexOf('$'); marker >= 0)
            location = QString("a.%1:%2").arg(extension).arg(source.first(marker).count('\n') + 1);
        paths << scratch.writeFile("a." + extension, source.remove('$').toUtf8());
    }
    return {createJob(paths, size), location};
}

QString formatShortDiagnostics(const Diagnostics& diagnostics)
{
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines << QString("%1:%2: %3")
                     .arg(QFileInfo(diagnostic.location.file).fileName(), QString::number(diagnostic.location.line),
                          diagnostic.message);
    return lines.join('\n');
}

} // namespace lampwork::test
