#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class ShadowSamplerTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    RenderJob makeJob(const QByteArray& declarations, const QByteArray& color)
    {
        return createJob(
            {m_scratch.writeFile("a.frag", "#version 400 core\n" + declarations +
                                               "\nout vec4 c;\nvoid main() { c = vec4(" + color + ", 1); }\n")});
    }

private slots:
    void passesComparisonForUnboundSampler_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("arguments");
        const auto addRow = [](const char* type, const char* arguments) {
            QTest::newRow(type) << type << arguments;
        };
        addRow("sampler1DShadow", "vec3(0.9)");
        addRow("sampler1DArrayShadow", "vec3(0.9)");
        addRow("sampler2DShadow", "vec3(0.9)");
        addRow("sampler2DArrayShadow", "vec4(0.9)");
        addRow("sampler2DRectShadow", "vec3(0.9)");
        addRow("samplerCubeShadow", "vec4(0.9)");
        addRow("samplerCubeArrayShadow", "vec4(0.9), 0.9");
    }

    void passesComparisonForUnboundSampler()
    {
        QFETCH(QString, type);
        QFETCH(QString, arguments);
        // Leaves a color texture on the unit that the shadow sampler gets.
        QVERIFY(!getEngine()
                     .renderFrame(makeJob("uniform samplerCube s; // " + type.toUtf8(), "texture(s, vec3(1)).rgb"))
                     .image.isNull());
        const FrameResult frameResult = getEngine().renderFrame(
            makeJob("uniform " + type.toUtf8() + " s;", "vec3(texture(s, " + arguments.toUtf8() + "))"));
        QVERIFY_RENDERED(frameResult);
        QCOMPARE(getCenterPixel(frameResult.image), QColor(Qt::white));
    }

    void comparesAgainstRedChannelOfImage_data()
    {
        QTest::addColumn<int>("format");
        QTest::newRow("8 bits") << int(QImage::Format_RGB32);
        QTest::newRow("16 bits") << int(QImage::Format_RGBX64);
    }

    void comparesAgainstRedChannelOfImage()
    {
        QFETCH(int, format);
        QImage image(4, 4, QImage::Format(format));
        image.fill(QColor(102, 255, 0));
        const QString path = m_scratch.getPath(QString("depth%1.png").arg(format));
        QVERIFY(image.save(path));
        RenderJob job =
            makeJob("uniform sampler2DShadow depths; uniform sampler2D colors;",
                    "texture(depths, vec3(0.39)), texture(depths, vec3(0.41)), texture(colors, vec2(0)).g");
        for (const char* sampler : {"depths", "colors"})
            job.project.preset.uniforms.textures[sampler].image.path = path;
        const FrameResult frameResult = getEngine().renderFrame(job);
        QVERIFY_RENDERED(frameResult);
        QCOMPARE(getCenterPixel(frameResult.image), QColor(255, 0, 255));
    }

    void readsZeroFromDisabledDepthTarget()
    {
        const FrameResult frameResult = renderFiles(m_scratch, {{"a.lamp", R"({"format": 1, "draws": [
            {"muted": true, "target": {"name": "depths", "kind": "depth"},
             "stages": {"fragment": {"source": ["void main() {}"]}}},
            {"stages": {"fragment": {"source": ["uniform sampler2DShadow depths; out vec4 c;",
                "void main() { c = vec4(texture(depths, vec3(0)), texture(depths, vec3(0.1)), 0, 1); }"]}}}]})"}});
        QCOMPARE(frameResult.diagnostics.size(), 1);
        QVERIFY_CONTAINS(formatDiagnostics(frameResult.diagnostics), "warning: in draw call 2: depths reads zero");
        QCOMPARE(getCenterPixel(frameResult.image), QColor(Qt::red));
    }
};

LAMPWORK_SUITE(ShadowSamplerTest)

} // namespace lampwork::test

#include "ShadowSamplerTest.moc"
