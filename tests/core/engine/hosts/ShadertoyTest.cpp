#include "core/document/io/PresetFile.h"
#include "core/document/io/ProjectLoader.h"
#include "tests/core/engine/hosts/HostTestUtils.h"
#include "tests/support/CommandRunner.h"

namespace lampwork::test {
namespace {

/// Writes `json`, in which strings have single quotes, to toy.json.
QString writeExport(const TestDirectory& directory, QByteArray json)
{
    return directory.writeFile("toy.json", json.replace('\'', '"'));
}

/// Returns a pass whose `mainImage` outputs the vec4 `color`.
QByteArray formatPass(const QByteArray& type, const QByteArray& outputId, const QByteArray& inputs,
                      const QByteArray& color)
{
    return "{'type': '" + type + "', 'outputs': [{'id': " + outputId + ", 'channel': 0}], 'inputs': [" + inputs +
           "], 'code': 'void mainImage(out vec4 O, vec2 U) {\\r\\n O = " + color + "; }'}";
}

/// Creates a job for an export with one pass, whose channel 0 has the keys `input`.
RenderJob createChannelJob(const TestDirectory& directory, const QByteArray& input, const QByteArray& color)
{
    return createJob({writeExport(
        directory, "{'renderpass': [" + formatPass("image", "37", "{'channel': 0, " + input + '}', color) + "]}")});
}

/// Buffer A counts frames, Buffer B doubles the count, and A also copies B's previous frame. The passes and the
/// channels are not in order.
QByteArray createMultipassExport(bool isApiFormat)
{
    const QByteArray idA = isApiFormat ? "257" : "'4dXGR8'";
    const QByteArray idB = isApiFormat ? "258" : "'XsXGR8'";
    const auto formatInput = [&](int channel, const QByteArray& id) {
        return "{'channel': " + QByteArray::number(channel) + ", 'id': " + id +
               (isApiFormat ? ", 'ctype': 'buffer'" : ", 'type': 'buffer'") +
               ", 'sampler': {'filter': 'nearest', 'wrap': 'clamp', 'vflip': 'true'}}";
    };
    const QByteArray shader =
        "{'info': {'name': 'Counter', 'username': 'author'}, 'renderpass': [" +
        formatPass("image", "37", formatInput(3, idA) + ',' + formatInput(0, idB),
                   "vec4(load(iChannel3).x, load(iChannel0).x, load(iChannel3).y, 1) * 10. / 255.") +
        ",\n" + formatPass("buffer", idB, formatInput(1, idA), "load(iChannel1) * 2. + load(iChannel2).x") + ",\n" +
        formatPass("buffer", idA, formatInput(0, idA) + ',' + formatInput(1, idB),
                   "vec4(load(iChannel0).x + 1., load(iChannel1).x, 0, 0)") +
        ", {'type': 'common', 'code': 'vec4 load(sampler2D s) { return texture(s, vec2(.5)); }'}]}";
    return isApiFormat ? "{'Shader': " + shader + '}' : '[' + shader + ']';
}

class ShadertoyTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void rendersBuffersInOrderWithFeedback()
    {
        for (const bool isApiFormat : {false, true}) {
            const RenderJob job = createJob({writeExport(m_scratch, createMultipassExport(isApiFormat))});
            const FrameResult result = renderFrames(job, 3);
            QCOMPARE(formatDiagnostics(result.diagnostics), "");
            QCOMPARE(formatCenterPixel(result), "30 60 40");
            QCOMPARE(job.project.preset.title, "Counter");
            QVERIFY_CONTAINS(job.project.preset.notes, "author");
            QVERIFY(!job.project.hasOwnFile());
        }
    }

    void discardedPixelOfBufferKeepsItsValue()
    {
        const QByteArray input = "{'channel': 0, 'type': 'buffer', 'id': 257}";
        const QByteArray color = "texture(iChannel0, vec2(.5))";
        const RenderJob job = createJob({writeExport(
            m_scratch, "{'renderpass': [" +
                           formatPass("buffer", "257", input, color + " + .2; if (iFrame > 1) discard") + ',' +
                           formatPass("image", "37", input, color) + "]}")});
        QCOMPARE(formatCenterPixel(renderFrames(job, 5)), "102 102 102");
    }

    void savedPresetRendersWithoutExport()
    {
        const Project project = createJob({writeExport(m_scratch, createMultipassExport(false))}).project;
        const QString path = m_scratch.writeFile("toy.lamp", writePreset(project, m_scratch.getPath()));
        QVERIFY(QFile::remove(m_scratch.getPath("toy.json")));
        QCOMPARE(formatCenterPixel(renderFrames(createJob({path}), 3)), "30 60 40");
    }

    void commandsAcceptExport()
    {
        writeExport(m_scratch, createMultipassExport(true));
        QCOMPARE(runLampwork({"pack", "toy.json", "-o", "packed.lamp"}, m_scratch.getPath()).exitCode, 0);
        for (const char* input : {"toy.json", "packed.lamp"}) {
            const ProcessResult result = runLampwork(
                {"render", input, "--frames", "3", "--size", "8x8", "-o", "toy.png"}, m_scratch.getPath());
            QCOMPARE(result.standardError, "");
            QCOMPARE(getCenterPixel(QImage(m_scratch.getPath("toy.png"))), QColor(30, 60, 40));
        }
    }

    void appliesSamplerSettings_data()
    {
        QTest::addColumn<QByteArray>("sampler");
        QTest::addColumn<double>("v");
        QTest::addColumn<QString>("expected");
        QTest::newRow("flipped") << QByteArray("'vflip': 'true'") << 0.9 << "200 0 0";
        QTest::newRow("not flipped") << QByteArray("'vflip': 'false'") << 0.9 << "0 0 100";
        QTest::newRow("repeat") << QByteArray("'wrap': 'repeat'") << 1.25 << "0 0 100";
        QTest::newRow("clamp") << QByteArray("'wrap': 'clamp'") << 1.25 << "200 0 0";
        QTest::newRow("linear") << QByteArray("'filter': 'linear'") << 0.5 << "100 0 50";
        QTest::newRow("nearest") << QByteArray("'filter': 'nearest'") << 0.51 << "200 0 0";
        QTest::newRow("sRGB") << QByteArray("'srgb': 'true'") << 0.9 << "147 0 0";
    }

    void appliesSamplerSettings()
    {
        QFETCH(QByteArray, sampler);
        QFETCH(double, v);
        QFETCH(QString, expected);
        writeTwoColorImage(m_scratch, "media/a/halves.png", {2, 2}, QColor(200, 0, 0), QColor(0, 0, 100));
        const FrameResult result = renderFrames(createChannelJob(
            m_scratch, "'type': 'texture', 'filepath': '/media/a/halves.png', 'sampler': {" + sampler + '}',
            "texture(iChannel0, vec2(.5, " + QByteArray::number(v) + "))"));
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
        QCOMPARE(formatCenterPixel(result), expected);
    }

    void namesMissingMediaAndKeepsNoiseLayout()
    {
        const RenderJob job = createChannelJob(
            m_scratch, "'ctype': 'texture', 'src': '/presets/tex16.png', 'sampler': {'vflip': 'false'}",
            "vec4(texelFetch(iChannel0, ivec2(U), 0).r == texelFetch(iChannel0, ivec2(U) + ivec2(37, 17), 0).g, "
            "iChannelResolution[0].x == 256., texelFetch(iChannel0, ivec2(0), 0) != texelFetch(iChannel0, "
            "ivec2(1), 0), 1)");
        const QString savedPath = m_scratch.writeFile("noise.lamp", writePreset(job.project, m_scratch.getPath()));
        for (const FrameResult& result : {renderFrames(job), renderFrames(createJob({savedPath}))}) {
            QCOMPARE(formatCenterPixel(result), "255 255 255");
            QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics),
                             "placeholder texture \"noise\" in place of tex16.png");
        }
    }

    void readsCubeMapFaces()
    {
        for (int face = 0; face < 6; ++face) {
            const QColor color(40 * face, 0, 0);
            writeTwoColorImage(m_scratch, face == 0 ? "room.png" : QString("room_%1.png").arg(face), {2, 2}, color,
                               color);
        }
        QCOMPARE(formatCenterPixel(
                     renderFrames(createChannelJob(m_scratch, "'type': 'cubemap', 'filepath': '/media/a/room.png'",
                                                   "texture(iChannel0, vec3(0, -1, 0))"))),
                 "120 0 0");
    }

    void declaresCubeMapWhereCodeNeedsOne()
    {
        const auto renderColor = [&](const QByteArray& prefix, const QByteArray& color) {
            return formatCenterPixel(renderFrames(createShaderJob(
                m_scratch, {},
                prefix + "void mainImage(out vec4 O, vec2 U) { vec3 up = vec3(0, 1, 0); O = " + color +
                    " * texture(iChannel0, U).a; }")));
        };
        const QString expected = renderColor("uniform samplerCube iChannel1;", "texture(iChannel1, up)");
        QVERIFY(!expected.contains("error"));
        QCOMPARE(renderColor({}, "textureLod(iChannel1, normalize(up), 0.)"), expected);
        QCOMPARE(renderColor("vec4 look(vec3 d, samplerCube s) { return texture(s, d); }", "look(up, iChannel1)"),
                 expected);
    }

    void reportsSizeOfUnsampledChannel()
    {
        RenderJob job = createShaderJob(
            m_scratch, {}, "void mainImage(out vec4 O, vec2 U) { O = iChannelResolution[2].xyzz / 255.; }");
        job.project.preset.uniforms.textures["iChannel2"].image.path =
            writeTwoColorImage(m_scratch, "wide.png", {40, 20}, Qt::red, Qt::red);
        QCOMPARE(formatCenterPixel(renderFrames(job)), "40 20 1");
    }

    void advancesDateWithTimeFromFixedStart()
    {
        RenderJob job = createShaderJob(
            m_scratch, {},
            "void mainImage(out vec4 O, vec2 U) { O = (iDate.xzwy - vec4(1990, 0, 0, 0)) / 255. + iDate.y; }");
        job.project.view.timeSeconds = 24 * 3600 + 70;
        QCOMPARE(formatCenterPixel(renderFrames(job)), "10 2 70");
    }

    void locatesCompileErrorInItsPass()
    {
        QVERIFY_CONTAINS(
            formatCenterPixel(renderFrames(createChannelJob(m_scratch, "'type': 'keyboard'", "missing"))),
            "toy.json#Image:2:6: error");
    }

    void keepsUnsupportedPassDisabled()
    {
        const FrameResult result = renderFrames(createJob({writeExport(
            m_scratch,
            "{'renderpass': [{'type': 'sound', 'name': 'Sound', 'code': 'vec2 mainSound(int s, float t) {}'}," +
                formatPass("image", "37", {}, "vec4(0, 1, 0, 1)") + "]}")}));
        QCOMPARE(formatCenterPixel(result), "0 255 0");
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "the pass Sound, whose type is not supported");
    }

    void rejectsInvalidExport()
    {
        const auto getError = [&](const QByteArray& json) {
            const Result<Project> project = openInputs({writeExport(m_scratch, json)});
            return project ? QString() : project.error().toString();
        };
        QVERIFY_CONTAINS(getError("{'Error': 'Shader not found'}"), "not a Shadertoy export");
        QVERIFY_CONTAINS(getError("[]"), "not a Shadertoy export");
        QVERIFY_CONTAINS(getError("{'renderpass': []}"), "has no pass of type");
        QVERIFY_CONTAINS(getError("[{\n\"renderpass\": [\n{\"type\": \"image\", \"code\": 3}]}]"), "toy.json:3");
        QVERIFY_CONTAINS(getError("{'renderpass': [" + formatPass("image", "1", "{'channel': 4}", "") + "]}"),
                         "channel");
    }
};

LAMPWORK_SUITE(ShadertoyTest)

} // namespace
} // namespace lampwork::test

#include "ShadertoyTest.moc"
