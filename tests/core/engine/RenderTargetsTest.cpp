#include "tests/core/engine/DrawPresets.h"

namespace lampwork::test {

class RenderTargetsTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    FrameResult renderDraws(const QByteArrayList& draws, const QByteArray& keys = {})
    {
        return renderFrames(createDrawsJob(m_scratch, draws, keys));
    }

    static QByteArray formatTwoOutputDraw(const QByteArray& targets)
    {
        return formatDraw(
            "'targets': " + targets + ',',
            {formatStage("fragment", "layout(location = 1) out vec4 b;\nlayout(location = 0) out vec4 a;\n"
                                     "void main() { a = vec4(0.2, 0, 0, 1); b = vec4(0, 0.4, 0, 1); }")});
    }

private slots:
    void eachOutputReachesTargetAtItsLocation()
    {
        const QByteArray reader = formatColorDraw("", "uniform sampler2D first, second;",
                                                  "texture(first, vec2(0.5)) + 2.0 * texture(second, vec2(0.5))");
        QCOMPARE(formatPixel(renderDraws({formatTwoOutputDraw("['first', 'second']"), reader})), "51 204 0");
        QCOMPARE(formatPixel(renderDraws({formatTwoOutputDraw("['second', 'first']"), reader})), "102 102 0");
    }

    void displayedImageCanBeOneOfSeveralTargets()
    {
        RenderJob job = createDrawsJob(m_scratch, {formatTwoOutputDraw("['other', '']"),
                                                   formatColorDraw("'blend': 'add',", "uniform sampler2D other;",
                                                                   "texture(other, vec2(0.5))")});
        job.sampleCount = 4;
        QCOMPARE(formatPixel(renderFrames(job)), "51 102 0");
    }

    void formatDeterminesStoredValue_data()
    {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("rgba32f") << QByteArray("rgba32f") << QByteArray("vec4(2049, -0.5, 0.3, 0.25)");
        QTest::newRow("rg16f") << QByteArray("rg16f") << QByteArray("vec4(2048, -0.5, 0, 1)");
        QTest::newRow("r32f") << QByteArray("r32f") << QByteArray("vec4(2049, 0, 0, 1)");
        QTest::newRow("rgba8") << QByteArray("rgba8") << QByteArray("vec4(1, 0, 0.3, 0.25)");
        QTest::newRow("srgb") << QByteArray("srgb8_alpha8") << QByteArray("vec4(1, 0, 0.3, 0.25)");
        QTest::newRow("packed") << QByteArray("r11f_g11f_b10f") << QByteArray("vec4(2048, 0, 0.3, 1)");
    }

    void formatDeterminesStoredValue()
    {
        QFETCH(QByteArray, format);
        QFETCH(QByteArray, expected);
        QCOMPARE(formatPixel(renderDraws(
                     {formatColorDraw("'target': {'name': 't', 'format': '" + format + "'},", "",
                                      "vec4(2049, -0.5, 0.3, 0.25)"),
                      formatColorDraw("", "uniform sampler2D t;",
                                      "vec4(distance(texture(t, vec2(0.5)), " + expected + ") < 0.01)")})),
                 "255 255 255");
    }

    void integerOutputKeepsAllBits()
    {
        QCOMPARE(formatPixel(renderDraws(
                     {formatDraw(
                          "'targets': ['u', {'name': 'i', 'format': 'r16i'}],",
                          {formatStage("fragment",
                                       "out uvec4 a; out int b; void main() { a = uvec4(4000000001u); b = -7; }")}),
                      formatColorDraw(
                          "", "uniform usampler2D u; uniform isampler2D i;",
                          "vec4(texture(u, vec2(0.5)).a == 4000000001u, texture(i, vec2(0.5)).r == -7, 0, 1)")})),
                 "255 255 0");
    }

    void coarsestMipLevelIsAverage()
    {
        QCOMPARE(formatPixel(
                     renderDraws({formatColorDraw("'target': {'name': 't', 'size': [16, 16], 'mipmaps': true},", "",
                                                  "vec4(gl_FragCoord.x < 4.0 ? 0.8 : 0.0)"),
                                  formatColorDraw("", "uniform sampler2D t;", "textureLod(t, vec2(0.9), 4.0)")})),
                 "51 51 51");
    }

    void depthTargetIsReadableAndSharedByLaterDraws()
    {
        const QByteArray nearTriangle = formatPointsDraw("'targets': ['color', {'name': 'z', 'kind': 'depth'}],",
                                                         "[0, -9, -0.2], [0, 9, -0.2], [9, 0, -0.2]", "vec4(1)");
        const FrameResult sampled =
            renderDraws({nearTriangle, formatColorDraw("", "uniform sampler2D z;",
                                                       "texelFetch(z, ivec2(gl_FragCoord), 0).rrrr")});
        QCOMPARE(formatPixel(sampled, 0.5), "102 102 102");
        QCOMPARE(formatPixel(sampled, -0.5), "255 255 255");

        // The full-screen triangle has the depth 0.5.
        const FrameResult tested = renderDraws(
            {nearTriangle, formatColorDraw("'targets': ['', {'name': 'z', 'kind': 'depth'}],",
                                           "uniform sampler2D z;", "vec4(0, texture(z, vec2(0.1)).r, 0, 1)")});
        QCOMPARE(formatPixel(tested, 0.5), "0 0 0");
        QCOMPARE(formatPixel(tested, -0.5), "0 255 0");
        QVERIFY(!tested.isAnimated);
    }

    void cubeTargetStoresEachDirectionWhereSamplerFindsIt()
    {
        const QByteArray writer = formatColorDraw(
            "'target': {'name': 'sky', 'kind': 'cube', 'size': [64, 64]}, 'view': 'origin',",
            "uniform mat4 clipToWorld; uniform vec2 resolution;",
            "vec4(normalize((clipToWorld * vec4(gl_FragCoord.xy / resolution * 2.0 - 1.0, 1, 1)).xyz), 1)");
        const FrameResult result = renderDraws(
            {writer,
             formatColorDraw("",
                             "uniform samplerCube sky; vec3 getDirection() { vec2 a = gl_FragCoord.xy / vec2(64, "
                             "48) * 6.283; return vec3(cos(a.x) * cos(a.y), sin(a.y), sin(a.x) * cos(a.y)); }",
                             "vec4(distance(texture(sky, getDirection()).xyz, getDirection()) < 0.02)")});
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
        QImage white = result.image.copy();
        white.fill(Qt::white);
        QCOMPARE(computeMaxDifference(result.image, white), 0);
    }

    void displaysSelectedCubeFace()
    {
        RenderJob job = createDrawsJob(
            m_scratch, {formatColorDraw("'target': {'name': 'sky', 'kind': 'cube', 'size': [8, 8]},",
                                        "uniform mat4 viewToWorld;", "vec4(0.4 - 0.4 * viewToWorld[2].xyz, 1)")});
        job.displayedTarget = "sky";
        QStringList centers;
        for (job.cubeFace = 0; job.cubeFace < cubeFaceCount; ++job.cubeFace)
            centers << formatPixel(renderFrames(job));
        QCOMPARE(centers.join(", "), "204 102 102, 0 102 102, 102 204 102, 102 0 102, 102 102 204, 102 102 0");
    }

    void cubeShadowSamplerComparesWithLightProjection()
    {
        // A cube of side 1 surrounds the light, so every wall is at a distance of 0.5 along its axis.
        const QByteArray caster = formatDraw(
            "'target': {'name': 'shadow', 'kind': 'depthCube'}, 'view': 'pointLight', 'mesh': {'shape': 'cube'},",
            {formatStage("vertex", "uniform mat4 MVP; in vec3 position; void main() { gl_Position = MVP * "
                                   "vec4(sign(position) * 0.5, 1); }")});
        const QByteArray receiver = formatColorDraw(
            "",
            "uniform samplerCubeShadow shadow; uniform mat4 lightProjection;\n"
            "float countLit(float d) { vec4 p = lightProjection * vec4(0, 0, -d, 1); float n = 0.0;\n"
            "for (int i = 0; i < 6; ++i) { vec3 v = vec3(0.3); v[i / 2] = i % 2 * 2 - 1; n += texture(shadow, "
            "vec4(v, p.z / p.w * 0.5 + 0.5)); } return n; }",
            "vec4(countLit(0.49), countLit(0.51), 0, 255) / 255.0");
        QCOMPARE(formatPixel(renderDraws({caster, receiver}, "'lights': {'point': {'position': [0, 0, 0]}},")),
                 "6 0 0");
    }

    void editToLaterDrawDoesNotRenderTargetsAgain()
    {
        RenderJob job = createDrawsJob(
            m_scratch, {formatTwoOutputDraw("['first', 'second']"),
                        formatColorDraw("", "uniform sampler2D second;", "texture(second, vec2(0.5)) * 1.5")});
        renderFrames(job);
        getStageText(job, Stage::Fragment, 1).replace("1.5", "0.5");
        const FrameResult result = renderFrames(job);
        QCOMPARE(formatPixel(result), "0 51 0");
        QCOMPARE(result.executedDrawCount, 1);
    }

    void reportsInconsistentTargets_data()
    {
        QTest::addColumn<QByteArray>("draws");
        QTest::addColumn<QString>("message");
        const auto addRow = [](const QByteArray& draws, const char* message) {
            QTest::newRow(message) << draws << QString(message);
        };
        const QByteArray cubeWriter =
            formatColorDraw("'target': {'name': 't', 'kind': 'cube'},", "", "vec4(1)") + ',';
        addRow(formatTwoOutputDraw("['']"),
               ":2:31: warning: the output b has location 1, where the draw call has no render target");
        addRow(formatTwoOutputDraw("['a', 'b', 'c']"), "writes no output at location 2");
        addRow(formatTwoOutputDraw("['a', {'name': 'b', 'format': 'r32ui'}]"),
               ":2:31: error: the output b must have the components of a uvec4");
        addRow(formatTwoOutputDraw("['a', 'a']"), "a is written twice");
        addRow(formatTwoOutputDraw("['', {'name': 'b', 'size': [5, 5]}]"),
               "the displayed image is 64x48 and b is 5x5");
        addRow(formatTwoOutputDraw("['a', {'name': 'b', 'kind': 'cube'}]"), "only one is a cube");
        addRow(formatTwoOutputDraw("[{'name': 'a', 'kind': 'cube', 'size': [4, 8]}]"), "must be square");
        addRow(formatTwoOutputDraw("[{'name': 'a', 'kind': 'depth', 'mipmaps': true}]"), "cannot have mipmaps");
        addRow(formatTwoOutputDraw("[{'name': 'a', 'kind': 'depth', 'format': 'r8'}]"), "its format cannot be r8");
        addRow(formatColorDraw("'view': 'origin',", "", "vec4(1)"), "requires a cube target");
        addRow(cubeWriter + formatColorDraw("", "uniform sampler2D t;", "texture(t, vec2(0))"),
               "requires a samplerCube, not a sampler2D");
        addRow(cubeWriter + formatColorDraw("", "uniform samplerCubeShadow t;", "vec4(texture(t, vec4(1)))"),
               "not a samplerCubeShadow");
    }

    void reportsInconsistentTargets()
    {
        QFETCH(QByteArray, draws);
        QFETCH(QString, message);
        QVERIFY_CONTAINS(formatDiagnostics(renderDraws({draws}).diagnostics), message);
    }
};

LAMPWORK_SUITE(RenderTargetsTest)

} // namespace lampwork::test

#include "RenderTargetsTest.moc"
