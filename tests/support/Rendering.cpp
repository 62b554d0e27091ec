#include "tests/support/Rendering.h"

#include "core/assets/image/ImageComparison.h"
#include "core/document/io/ProjectLoader.h"
#include "tests/support/Failure.h"

namespace lampwork::test {

Engine& getEngine()
{
    // The application owns the engine, so that the renderer process exits before Qt shuts down.
    struct EngineOwner : QObject {
        using QObject::QObject;
        Engine engine;
    };
    static auto* owner = new EngineOwner(QCoreApplication::instance());
    return owner->engine;
}

RenderJob createJob(const QStringList& inputs, glm::ivec2 size)
{
    const Result<Project> project = openInputs(inputs);
    if (!project)
        failTest(project.error().toString());
    return {.project = *project, .size = size, .sampleCount = 1};
}

SourceId getSourceId(const DrawConfig& draw, Stage stage)
{
    const std::optional<StageConfig>& config = draw.stages[stage];
    if (!config)
        failTest(QString("The draw has no %1").arg(getStageDisplayName(stage)));
    return config->sourceId;
}

QByteArray& getStageText(RenderJob& job, Stage stage, int drawIndex)
{
    return job.project.sources.at(getSourceId(job.project.preset.draws[drawIndex], stage)).text;
}

FrameResult renderFiles(const TestDirectory& directory, const std::vector<std::pair<QString, QByteArray>>& files,
                        glm::ivec2 size)
{
    QStringList inputs;
    for (const auto& [name, bytes] : files) {
        const QString path = directory.writeFile(name, bytes);
        if (!name.startsWith("include/") && (inferStageFromPath(name) || name.endsWith(".lamp")))
            inputs.append(path);
    }
    return getEngine().renderFrame(createJob(inputs, size));
}

RenderResult<std::vector<float>> renderToFloats(const DrawCall& call, glm::ivec2 size, const glm::vec4& clearColor)
{
    FrameGraph graph;
    FrameGraph::PassBuilder pass = graph.addPass();
    pass.addDrawCall({call});
    const auto image =
        graph.readFloats(pass.write(graph.createSurface({size, PixelFormat::RgbaFloat}, clearColor)));
    return getEngine().executeGraph(graph).transform([&](const GraphResults& results) {
        std::vector<float> numbers;
        for (const glm::vec4& pixel : results.getValue(image).getPixels())
            numbers.insert(numbers.end(), {pixel.r, pixel.g, pixel.b, pixel.a});
        return numbers;
    });
}

QColor getCenterPixel(const QImage& image)
{
    return image.isNull() ? QColor() : image.pixelColor(image.width() / 2, image.height() / 2);
}

int computeMaxDifference(const QImage& first, const QImage& second)
{
    if (first.isNull() || first.size() != second.size())
        return 255;
    return computeImageDifference(first.convertToFormat(QImage::Format_RGB32),
                                  second.convertToFormat(QImage::Format_RGB32))
        .maxDifference;
}

QString formatDiagnostics(const Diagnostics& diagnostics)
{
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines.append(diagnostic.toString());
    return lines.join('\n');
}

} // namespace lampwork::test
