#include "core/debugger/texture/TextureInspector.h"
#include "tests/core/debugger/TextureScene.h"

namespace lampwork::test {

using namespace debugger;

class TextureInspectorTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;
    RenderJob m_job;
    FrameResult m_frame;
    TextureInspector m_inspector;

    void renderJob(const RenderJob& job)
    {
        m_job = job;
        m_frame = getEngine().renderFrame(job);
        if (m_frame.image.isNull())
            failTest(formatDiagnostics(m_frame.diagnostics));
    }

    /// Renders `shader` to the target `t`, with the further `targetKeys`.
    void renderTarget(const QByteArray& targetKeys, const QByteArray& shader)
    {
        m_directory.writeFile("t.frag", "#version 400 core\n" + shader);
        renderJob(createJob({m_directory.writeFile(
            "t.lamp", R"({"format": 1, "stages": {"fragment": {"file": "t.frag"}}, "target": {"name": "t", )" +
                          targetKeys + "}}")}));
    }

    void renderSampler(const QByteArray& type, const QByteArray& textureKeys)
    {
        renderJob(createColorJob(m_directory, "uniform " + type + " s;", "vec3(0)",
                                 R"("textures": {"s": {)" + textureKeys + "}}"));
    }

    /// Reads the texture with the title `title`, or else the first; its entire level unless a region is set.
    TextureView readTexture(TextureRequest request, const QString& title = {})
    {
        const std::vector<TextureInfo> textures = listTextures(m_job, m_frame);
        const auto found = std::ranges::find_if(
            textures, [&](const TextureInfo& texture) { return texture.title.startsWith(title); });
        if (found == textures.end())
            failTest("There is no texture " + title);
        request.texture = *found;
        if (request.region == TexelRegion())
            request.region.sampleCount = computeLevelSize(found->kind, found->size, request.mipLevel);
        const RenderResult<TextureView> view = m_inspector.readTexture(getEngine(), m_job, m_frame, request);
        if (!view)
            failTest(view.error().message);
        return *view;
    }

    glm::dvec4 readTexel(glm::ivec2 position, int layer = 0, int mipLevel = 0)
    {
        return readTexture({.mipLevel = mipLevel, .layer = layer, .texelPosition = position}).texel.value().value;
    }

    glm::ivec3 readBytes(glm::ivec2 position, int layer = 0, int mipLevel = 0)
    {
        return glm::round(readTexel(position, layer, mipLevel) * 255.0);
    }

private slots:
    /// In layer z, the pixel at (x, y) from the top left is (40 x, 60 y, 40 z).
    void initTestCase()
    {
        for (int z = 0; z < 6; ++z)
            writeGeneratedImage(m_directory, QString("%1.png").arg(z), {4, 4},
                                [z](int x, int y) { return QColor(40 * x, 60 * y, 40 * z); });
    }

    void readsEveryKindAndGeneratedMipLevels()
    {
        const QByteArray layers = R"("layers": ["0.png", "1.png", "2.png", "3.png"])";
        renderSampler("sampler2D", R"("file": "1.png")");
        QCOMPARE(readBytes({3, 1}), glm::ivec3(120, 120, 40));
        QCOMPARE(readBytes({1, 0}, 0, 1), glm::ivec3(100, 150, 40));
        renderSampler("sampler3D", layers);
        QCOMPARE(readBytes({1, 3}, 2), glm::ivec3(40, 0, 80));
        QCOMPARE(readBytes({0, 1}, 1, 1), glm::ivec3(20, 30, 100));
        renderSampler("sampler2DArray", layers);
        QCOMPARE(readBytes({0, 1}, 3, 1), glm::ivec3(20, 30, 120));
        renderSampler("isampler2DArray", layers);
        QCOMPARE(readTexel({2, 0}, 3), glm::dvec4(80, 180, 120, 255));
        renderSampler("sampler1D", R"("file": "1.png")");
        QCOMPARE(readBytes({2, 0}), glm::ivec3(80, 0, 40));
        renderSampler("sampler2DRect", R"("file": "1.png")");
        QCOMPARE(readBytes({3, 1}), glm::ivec3(120, 120, 40));
        renderSampler("samplerCube", R"("faces": ["0.png", "1.png", "2.png", "3.png", "4.png", "5.png"])");
        for (int face = 0; face < 6; ++face) {
            QCOMPARE(readBytes({3, 1}, face), glm::ivec3(120, 60, 40 * face));
            QCOMPARE(readBytes({0, 1}, face, 1), glm::ivec3(20, 150, 40 * face));
        }
    }

    void offersOnlyMipLevelsThatShaderReads()
    {
        renderSampler("sampler2D", R"("file": "1.png")");
        QCOMPARE(listTextures(m_job, m_frame).at(0).mipLevelCount, 3);
        renderSampler("sampler2D", R"("file": "1.png", "filter": "linear")");
        QCOMPARE(listTextures(m_job, m_frame).at(0).mipLevelCount, 1);
        renderTarget(R"("size": [8, 2], "mipmaps": true)", "out vec4 c; void main() { c = gl_FragCoord; }");
        QCOMPARE(listTextures(m_job, m_frame).at(0).mipLevelCount, 4);
        QCOMPARE(readTexel({1, 0}, 0, 1).x, 3.0);
    }

    void readsTargetsWithoutLoss()
    {
        renderTarget(R"("size": [4, 4])", "out vec4 c; void main() { c = vec4(-1e20, 0.1, gl_FragCoord.xy); }");
        QCOMPARE(readTexel({1, 2}), glm::dvec4(-1e20F, 0.1F, 1.5, 2.5));
        renderTarget(R"("format": "rg32ui")", "out uvec2 c; void main() { c = uvec2(0xffffffffu, 0x7f800001u); }");
        QCOMPARE(glm::dvec2(readTexel({0, 0})), glm::dvec2(4'294'967'295.0, 0x7f800001));
        renderTarget(R"("format": "r32i")", "out int c; void main() { c = -16777217; }");
        QCOMPARE(readTexel({0, 0}).x, -16'777'217.0);
        renderTarget(R"("kind": "depth")", "void main() { gl_FragDepth = gl_FragCoord.x / 64.0; }");
        QVERIFY(std::abs(readTexel({16, 0}).x - 16.5 / 64) < 1e-6);
        renderTarget(R"("kind": "depthCube", "size": [4, 4])",
                     "void main() { gl_FragDepth = gl_FragCoord.y / 4.0; }");
        QVERIFY(std::abs(readTexel({0, 2}, 3).x - 2.5 / 4) < 1e-6);
    }

    void showsVersionThatSamplerReads()
    {
        m_directory.writeFile("one.frag", createColorShader("", "vec3(1)"));
        m_directory.writeFile("two.frag", createColorShader("", "vec3(2)"));
        m_directory.writeFile("read.frag", createColorShader("uniform sampler2D t;", "texture(t, vec2(0)).rgb"));
        renderJob(createJob({m_directory.writeFile("b.lamp", R"({"format": 1, "draws": [
            {"stages": {"fragment": {"file": "one.frag"}}, "target": "t"},
            {"name": "reader", "stages": {"fragment": {"file": "read.frag"}}},
            {"stages": {"fragment": {"file": "two.frag"}}, "target": "t"}]})")}));
        QCOMPARE(readTexture({}).statistics.mean, 2.0);
        QCOMPARE(readTexture({}, "t · reader").statistics.mean, 1.0);
    }

    void mapsRangeAndChannelsToImage()
    {
        renderTarget(R"("size": [4, 1])",
                     "out vec4 c; void main() { c = vec4(10 * floor(gl_FragCoord.x), 5, -30, 0.5); }");
        const TextureView red = readTexture({.options = {.channels = 0b0001, .range = std::nullopt}});
        QCOMPARE(red.range, ValueRange(0, 30));
        QCOMPARE(red.statistics.mean, 15.0);
        QCOMPARE(red.image.pixelColor(1, 0), QColor(85, 85, 85));
        QCOMPARE(red.histogram[0][histogramBinCount / 3], 1);
        QCOMPARE(red.histogram[0].back(), 1);
        const TextureView color = readTexture({.options = {.channels = 0b1011, .range = ValueRange{0, 25}}});
        QCOMPARE(color.image.pixelColor(1, 0), QColor(102, 51, 0, 128));
        QCOMPARE(color.histogram[1][histogramBinCount / 5], 4);
        QCOMPARE(readTexture({.options = {.range = ValueRange{0, 25}, .encodesSrgb = true}}).image.pixelColor(0, 0),
                 QColor(0, 124, 0));
    }

    void marksSingleNonFiniteTexelWhenZoomedOut()
    {
        renderTarget(R"("size": [64, 64])", R"(out vec4 c; void main() {
            ivec2 p = ivec2(gl_FragCoord.xy);
            c = vec4(0, uintBitsToFloat(p == ivec2(21, 43) ? 0x7fc00000u : p == ivec2(63, 3) ? 0xff800000u : 0u), 0, 1); })");
        const TexelRegion region{{0, 0}, {8, 8}, 8};
        const TextureView view = readTexture({.region = region, .texelPosition = glm::ivec2(20, 43)});
        QCOMPARE(view.image.pixel(2, 5), nanMarkerColor);
        QCOMPARE(view.image.pixel(7, 0), infinityMarkerColor);
        QCOMPARE(view.image.pixelColor(3, 5), QColor(Qt::black));
        QCOMPARE(view.statistics.nanCount, 1);
        QCOMPARE(view.statistics.infinityCount, 1);
        QCOMPARE(view.texel.value().value.g, 0.0);
        QCOMPARE(readTexture({.region = region, .options = {.marksNonFinite = false}}).image.pixelColor(2, 5),
                 QColor(Qt::black));
    }

    void keepsImageWhileTextureIsUnchanged()
    {
        renderSampler("sampler2D", R"("file": "2.png")");
        const QImage image = readTexture({}).image;
        m_job.project.view.timeSeconds = 1;
        renderJob(m_job);
        QCOMPARE(readTexture({.texelPosition = glm::ivec2(1, 1)}).image.cacheKey(), image.cacheKey());
    }

    void formatsValuesWithoutLoss()
    {
        QCOMPARE(formatTexelValue(128.0F / 255, PixelFormat::Rgba8), "0.502 (128)");
        QCOMPARE(formatTexelValue(0.1F, PixelFormat::RgbaFloat), "0.1");
        QCOMPARE(formatTexelValue(4'294'967'295.0, PixelFormat::R32Uint), "4294967295");
    }
};

LAMPWORK_SUITE(TextureInspectorTest)

} // namespace lampwork::test

#include "TextureInspectorTest.moc"
