#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/lessons/LessonRendering.h"
#include "tests/support/ResourceLimits.h"

#include <QBuffer>

#include <numbers>

namespace lampwork::test {

/// The pixels that a glTF model's materials and animations produce.
class ModelRenderingTest : public QObject {
    Q_OBJECT

    /// Returns a data URI of a 2x2 image: red and green above blue and white.
    static QString createImageUri(const char* format = "png")
    {
        QImage image(2, 2, QImage::Format_RGB32);
        for (const auto [index, color] : std::views::enumerate(std::array{Qt::red, Qt::green, Qt::blue, Qt::white}))
            image.setPixelColor(int(index % 2), int(index / 2), color);
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return QString("data:image/%1;base64,%2").arg(format, buffer.data().toBase64());
    }

    /// Returns a plane that fills the image, with the constant texture coordinates `uv`, in glTF's convention.
    static GltfWriter createPlaneFile(const glm::vec2& uv = {})
    {
        GltfWriter file(makeShape(Shape::Plane, 1));
        file.setAttribute(0, "TEXCOORD_0", file.addAccessor(std::vector(4, uv), "VEC2"));
        return file;
    }

    static void setMaterial(GltfWriter& file, const QJsonObject& pbrProperties)
    {
        file.setPrimitiveProperty(0, "material",
                                  file.addItem("materials", {{"pbrMetallicRoughness", pbrProperties}}));
    }

    /// Returns a textureInfo object for createImageUri(), with the other properties of `sampler` and `textureInfo`.
    static QJsonObject addTexture(GltfWriter& file, QJsonObject sampler = {}, QJsonObject textureInfo = {})
    {
        sampler["magFilter"] = 9728; // NEAREST
        textureInfo["index"] =
            file.addItem("textures", {{"source", file.addItem("images", {{"uri", createImageUri()}})},
                                      {"sampler", file.addItem("samplers", sampler)}});
        return textureInfo;
    }

    /// Returns a job that draws `file` without a camera, in the color `expression`.
    RenderJob createModelJob(const GltfWriter& file, const QByteArray& expression = "texture(diffuseMap, first)")
    {
        RenderJob job = createLessonJob("decal");
        job.size = {16, 16};
        setModelFile(job, m_scratch.writeFile(QString("%1.glb").arg(m_fileCount++), file.toGlb()));
        job.project.preset.uniforms.overrides.clear();
        getStageText(job, Stage::Vertex) =
            "#version 330 core\nin vec4 position; in vec2 uv, uv1; out vec2 first, second;\n"
            "void main() { first = uv; second = uv1; gl_Position = position; }";
        getStageText(job, Stage::Fragment) = "#version 330 core\nin vec2 first, second; out vec4 color;\n"
                                             "uniform sampler2D diffuseMap; uniform vec4 materialDiffuse;\n"
                                             "void main() { color = " +
                                             expression + "; }";
        return job;
    }

    QColor renderCenterPixel(const RenderJob& job) { return getCenterPixel(renderChecked(m_engine, job).image); }

    Engine m_engine;
    TestDirectory m_scratch;
    int m_fileCount = 0;

private slots:
    void wrapsEachAxisAsSamplerSpecifies()
    {
        constexpr int repeat = 10497, clamp = 33071, mirror = 33648;
        // Repeating gives 0.25 and 0.75, mirroring 0.75 and 0.25, and clamping 1 and 1.
        for (const auto& [wrapS, wrapT, expectedColor] : {std::tuple{repeat, repeat, Qt::blue},
                                                          {clamp, mirror, Qt::green},
                                                          {mirror, clamp, Qt::white},
                                                          {repeat, mirror, Qt::red}}) {
            GltfWriter file = createPlaneFile({1.25F, 1.75F});
            setMaterial(file, {{"baseColorTexture", addTexture(file, {{"wrapS", wrapS}, {"wrapT", wrapT}})}});
            QCOMPARE(renderCenterPixel(createModelJob(file)), QColor(expectedColor));
        }
    }

    void appliesTextureTransform()
    {
        // Scaling gives (0.75, 0.25), the counterclockwise rotation (0.25, -0.75), and the offset (0.75, 0.25).
        GltfWriter file = createPlaneFile({0.375F, 0.5F});
        const QJsonObject transform{
            {"scale", QJsonArray{2, 0.5}}, {"rotation", std::numbers::pi / 2}, {"offset", QJsonArray{0.5, 1}}};
        file.setRequiredExtension("KHR_texture_transform");
        setMaterial(file,
                    {{"baseColorTexture",
                      addTexture(file, {}, {{"extensions", QJsonObject{{"KHR_texture_transform", transform}}}})}});
        QCOMPARE(renderCenterPixel(createModelJob(file)), QColor(Qt::green));
        QCOMPARE(renderCenterPixel(createModelJob(file, "vec4(first, 0, 1)")), QColor(191, 191, 0));
    }

    void bindsSecondUvSet()
    {
        GltfWriter file = createPlaneFile({0.2F, 0.2F});
        const QByteArray bothSets = "vec4(first.x, second, 1)";
        QCOMPARE(renderCenterPixel(createModelJob(file, bothSets)), QColor(51, 51, 204));
        file.setAttribute(0, "TEXCOORD_1", file.addAccessor(std::vector(4, glm::vec2(0.8F, 0.4F)), "VEC2"));
        QCOMPARE(renderCenterPixel(createModelJob(file, bothSets)), QColor(51, 204, 153));
        setMaterial(file, {{"baseColorTexture", addTexture(file, {}, {{"texCoord", 1}})}});
        QCOMPARE(renderCenterPixel(createModelJob(file)), QColor(Qt::green));
    }

    void appliesBaseColorFactorOnce()
    {
        for (const bool hasTexture : {false, true}) {
            GltfWriter file = createPlaneFile({0.75F, 0.75F});
            QJsonObject pbrProperties{{"baseColorFactor", QJsonArray{1, 0.2, 0, 1}}};
            if (hasTexture)
                pbrProperties["baseColorTexture"] = addTexture(file);
            setMaterial(file, pbrProperties);
            // A linear 0.2 is 124 in sRGB.
            QCOMPARE(renderCenterPixel(createModelJob(file)), QColor(255, 124, 0));
            QCOMPARE(renderCenterPixel(createModelJob(file, "texture(diffuseMap, first) * materialDiffuse")),
                     QColor(255, 51, 0));
        }
    }

    void readsWebpTexture()
    {
        GltfWriter file = createPlaneFile({0.75F, 0.25F});
        file.setRequiredExtension("EXT_texture_webp");
        const QJsonObject extension{{"source", file.addItem("images", {{"uri", createImageUri("webp")}})}};
        const int textureIndex =
            file.addItem("textures", {{"extensions", QJsonObject{{"EXT_texture_webp", extension}}}});
        setMaterial(file, {{"baseColorTexture", QJsonObject{{"index", textureIndex}}}});
        QCOMPARE(renderCenterPixel(createModelJob(file)), QColor(Qt::green));
    }

    void drawsLinesAndPoints()
    {
        // The centers of two pixels in one row, 8 pixels apart.
        GltfWriter file(
            Mesh{.positions = {{-0.4375F, 0.0625F, 0, 1}, {0.5625F, 0.0625F, 0, 1}}, .indices = {0, 1}});
        for (const auto& [mode, expectedPixelCount] : {std::pair{0, 2}, {1, 8}}) {
            file.setPrimitiveProperty(0, "mode", mode);
            QCOMPARE(countCoveredPixels(renderChecked(m_engine, createModelJob(file, "vec4(1)")).image),
                     expectedPixelCount);
        }
    }

    void playsMorphAnimationWithAnyShader()
    {
        GltfWriter file = createPlaneFile();
        const QJsonObject target{{"POSITION", file.addAccessor(std::vector(4, glm::vec3(2, 0, 0)), "VEC3")}};
        file.setPrimitiveProperty(0, "targets", QJsonArray{target});
        file.addAnimation(0, "weights", file.addAccessor(std::vector{0.0F, 1.0F}, "SCALAR"));
        RenderJob job = createModelJob(file, "vec4(1)");
        job.project.view.timeSeconds = 0.5;
        const FrameResult earlierFrame = renderChecked(m_engine, job);
        QVERIFY(earlierFrame.isAnimated);
        QCOMPARE(countCoveredPixels(earlierFrame.image), 12 * 16);

        job.project.view.timeSeconds = 1.5;
        const FrameResult laterFrame = renderChecked(m_engine, job);
        QCOMPARE(countCoveredPixels(laterFrame.image), 4 * 16);
        QCOMPARE(laterFrame.uploadCount, 1);
        getStageText(job, Stage::Fragment).replace("vec4(1)", "vec4(0.5)");
        QCOMPARE(renderChecked(m_engine, job).uploadCount, 0);
    }

    void explainsClipWithoutSkinning()
    {
        GltfWriter file = createPlaneFile();
        file.addAnimation(0, "scale", file.addAccessor(std::vector{glm::vec3(1), glm::vec3(0)}, "VEC3"));
        RenderJob job = createModelJob(file);
        QVERIFY_CONTAINS(formatDiagnostics(m_engine.renderFrame(job).diagnostics),
                         ".glb: warning: the clip \"clip\" does not move the model's bones, because the shader "
                         "does no skinning");
        job.project.preset.getModel(0).pose.clipName = "";
        QVERIFY(!renderChecked(m_engine, job).isAnimated);

        RenderJob skinningJob = createLessonJob("skinning");
        setModelFile(skinningJob, m_scratch.writeFile("shrinking.glb", file.toGlb()));
        skinningJob.project.preset.getModel(0).pose = {};
        skinningJob.project.view.timeSeconds = 0;
        const int initialPixelCount = countCoveredPixels(renderChecked(m_engine, skinningJob).image);
        skinningJob.project.view.timeSeconds = 1;
        const int halfSizePixelCount = countCoveredPixels(renderChecked(m_engine, skinningJob).image);
        QVERIFY(halfSizePixelCount > initialPixelCount / 5 && halfSizePixelCount < initialPixelCount / 3);
    }

    void rendersMoreTexturesThanOpenFileLimit()
    {
        constexpr int materialCount = 600;
        GltfWriter file;
        for (int i = 0; i < materialCount; ++i) {
            Mesh plane = makeShape(Shape::Plane, 1);
            plane.uvs.assign(4, {0.75F, 0.25F});
            // All planes are at one depth, so the last one is visible.
            const QJsonObject pbrProperties{
                {"baseColorTexture", addTexture(file)},
                {"baseColorFactor", QJsonArray{0, i + 1 == materialCount ? 1 : 0, 1, 1}}};
            file.addItem("nodes", {{"mesh", file.addMesh(plane, file.addItem("materials", {{"pbrMetallicRoughness",
                                                                                            pbrProperties}}))}});
        }
        const ScopedOpenFileLimit limit(256);
        QCOMPARE(renderCenterPixel(createModelJob(file)), QColor(Qt::cyan));
    }
};

LAMPWORK_SUITE(ModelRenderingTest)

} // namespace lampwork::test

#include "ModelRenderingTest.moc"
