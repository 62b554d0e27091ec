#include "tests/core/debugger/TextureScene.h"

namespace lampwork::test {

class SamplerTypesTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

private slots:
    /// In layer z, the pixel at (x, y) from the top left is (100 x + 100, 200 y, 40 z).
    void initTestCase()
    {
        for (int z = 0; z < 6; ++z)
            writeGeneratedImage(m_directory, QString("%1.png").arg(z), {2, 2},
                                [z](int x, int y) { return QColor(100 * x + 100, 200 * y, 40 * z); });
        writeGeneratedImage(
            m_directory, "deep.png", {1, 1}, [](int, int) { return QColor::fromRgba64(65'000, 1, 300); },
            QImage::Format_RGBA64);
    }

    void readsTexels_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("texture");
        QTest::addColumn<QByteArray>("expression");
        QTest::addColumn<QColor>("expectedColor");
        const auto addRow = [](const QByteArray& type, const QByteArray& texture, const QByteArray& expression,
                               const QColor& expectedColor) {
            QTest::newRow(type + ' ' + expression) << type << texture << expression << expectedColor;
        };
        const QByteArray layers = R"("layers": ["0.png", "1.png", "2.png", "3.png"])";
        const QByteArray faces = R"("faces": ["0.png", "1.png", "2.png", "3.png", "4.png", "5.png"])";
        const QByteArray file = R"("file": "1.png")";
        addRow("sampler3D", layers, "texelFetch(s, ivec3(1, 0, 3), 0).rgb", {200, 200, 120});
        addRow("sampler3D", layers, "textureLod(s, vec3(0.25, 0.75, 0.5), 0.0).rgb", {100, 0, 60});
        addRow("sampler3D", layers, "textureLod(s, vec3(0.25, 0.75, 1.375), 0.0).rgb", {100, 0, 40});
        addRow("sampler3D", layers + R"(, "wrap": "clamp", "flip": true)", "texture(s, vec3(0, 0, 2)).rgb",
               {100, 0, 120});
        addRow("sampler3D", layers, "texelFetch(s, ivec3(0, 0, 1), 1).rgb", {150, 100, 100});
        addRow("sampler3D", file, "vec3(textureSize(s, 0)) / 255.0", {2, 2, 1});
        addRow("sampler3D", R"("builtin": "noise-3d")", "vec3(textureSize(s, 1)) / 255.0", {16, 16, 16});
        addRow("sampler2DArray", layers, "texture(s, vec3(0.25, 0.25, 2.2)).rgb", {100, 200, 80});
        addRow("sampler2DArray", layers, "textureLod(s, vec3(0.5, 0.5, 3.0), 1.0).rgb", {150, 100, 120});
        addRow("usampler2D", file + R"(, "srgb": true)", "vec3(texture(s, vec2(0.6, 0.4)).rgb) / 255.0",
               {200, 200, 40});
        addRow("isampler2D", file, "vec3(texelFetch(s, ivec2(1, 1), 0).rgb) / 255.0", {200, 0, 40});
        addRow("usampler2D", R"("file": "deep.png")", "vec3(equal(texture(s, vec2(0)).rgb, uvec3(65000, 1, 300)))",
               Qt::white);
        addRow("isampler2D", R"("file": "deep.png")", "vec3(equal(texture(s, vec2(0)).rgb, ivec3(65000, 1, 300)))",
               Qt::white);
        addRow("usampler3D", layers, "vec3(texelFetch(s, ivec3(0, 0, 2), 0).rgb) / 255.0", {100, 200, 80});
        addRow("isampler2DArray", layers, "vec3(texelFetch(s, ivec3(1, 1, 3), 0).rgb) / 255.0", {200, 0, 120});
        addRow("usamplerCube", faces, "vec3(texture(s, vec3(0.5, 0.5, 1)).rgb) / 255.0", {200, 0, 160});
        addRow("sampler1D", file, "texture(s, 0.5).rgb", {150, 0, 40});
        addRow("sampler2DRect", file, "texture(s, vec2(1.5, 0.5)).rgb", {200, 200, 40});
        addRow("samplerCubeShadow", faces + R"(, "filter": "nearest")",
               "texture(s, vec4(0.5, 0, -1, 0.5)), texture(s, vec4(-0.5, 0, -1, 0.5)), 0", {0, 255, 0});
        addRow("sampler2DArrayShadow", layers + R"(, "filter": "nearest")",
               "texture(s, vec4(0.25, 0, 3, 0.5)), texture(s, vec4(0.75, 0, 3, 0.5)), 0", {0, 255, 0});
    }

    void readsTexels()
    {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, texture);
        QFETCH(QByteArray, expression);
        QFETCH(QColor, expectedColor);
        const FrameResult result = getEngine().renderFrame(createColorJob(
            m_directory, "uniform " + type + " s;", expression, R"("textures": {"s": {)" + texture + "}}"));
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
        QCOMPARE(getCenterPixel(result.image), expectedColor);
    }

    void reloadsStackWhenOneLayerChanges()
    {
        const TestDirectory directory;
        const auto writeLayer = [&](const QString& name, const QColor& color) {
            return writeGeneratedImage(directory, name, {1, 1}, [&](int, int) { return color; });
        };
        writeLayer("0.png", Qt::red);
        const RenderJob job =
            createColorJob(directory, "uniform sampler3D s;", "texelFetch(s, ivec3(0, 0, 1), 0).rgb",
                           R"("textures": {"s": {"layers": ["0.png", "1.png"]}})");
        const FrameResult incomplete = getEngine().renderFrame(job);
        QVERIFY_CONTAINS(formatDiagnostics(incomplete.diagnostics), "1.png: error: no such file");
        QVERIFY(incomplete.requestedPaths.contains(directory.getPath("1.png")));
        for (const QColor color : {Qt::green, Qt::blue}) {
            getEngine().invalidateFile(writeLayer("1.png", color));
            QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), color);
        }
    }
};

LAMPWORK_SUITE(SamplerTypesTest)

} // namespace lampwork::test

#include "SamplerTypesTest.moc"
