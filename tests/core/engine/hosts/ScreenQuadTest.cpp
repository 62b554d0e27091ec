#include "core/document/io/PresetFile.h"
#include "tests/core/engine/hosts/HostTestUtils.h"

namespace lampwork::test {
namespace {

constexpr auto uvFragmentShader = "varying vec2 vUv; void main() { gl_FragColor = vec4(vUv, 0, 1); }";
constexpr auto cameraLessVertexShader =
    "varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position, 1); }";

bool showsBackgroundInCorner(const RenderJob& job)
{
    return qBlue(renderFrames(job).image.pixel(0, 0)) > 0;
}

class ScreenQuadTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void fillsImage_data()
    {
        QTest::addColumn<QByteArray>("vertex");
        QTest::addColumn<QByteArray>("fragment");
        QTest::newRow("no matrix") << QByteArray(cameraLessVertexShader) << QByteArray(uvFragmentShader);
        QTest::newRow("inverse matrix")
            << QByteArray(
                   "uniform mat4 clipToWorld; varying vec2 vUv; varying vec4 ray;"
                   "void main() { vUv = uv; gl_Position = vec4(position, 1); ray = clipToWorld * gl_Position; }")
            << QByteArray(uvFragmentShader);
        QTest::newRow("vertex index")
            << QByteArray("varying vec2 vUv; void main() { vUv = vec2((gl_VertexID << 1) & 2, gl_VertexID & 2);"
                          "gl_Position = vec4(vUv * 2.0 - 1.0, 0, 1); }")
            << QByteArray(uvFragmentShader);
        QTest::newRow("three.js post effect")
            << QByteArray("varying vec2 vUv; void main() { vUv = uv;"
                          "gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }")
            << QByteArray("uniform sampler2D tDiffuse; varying vec2 vUv;"
                          "void main() { gl_FragColor = vec4(vUv, 0, texture2D(tDiffuse, vUv).a); }");
    }

    void fillsImage()
    {
        QFETCH(QByteArray, vertex);
        QFETCH(QByteArray, fragment);
        const QImage expected = renderFrames(createShaderJob(m_scratch, {}, uvFragmentShader)).image;
        const FrameResult actual = renderFrames(createShaderJob(m_scratch, vertex, fragment));
        QCOMPARE(formatDiagnostics(actual.diagnostics), "");
        QCOMPARE_LE(computeMaxDifference(actual.image, expected), 1);
    }

    void keepsMeshForExplicitlyBoundCamera()
    {
        RenderJob job = createShaderJob(m_scratch,
                                        "uniform mat4 lens; varying vec2 vUv; void main() { vUv = uv; gl_Position "
                                        "= lens * vec4(position, 1); }",
                                        uvFragmentShader);
        QVERIFY(!showsBackgroundInCorner(job));
        job.project.preset.uniforms.bindings["lens"] = "modelToClip";
        QVERIFY(showsBackgroundInCorner(job));
    }

    void surroundsCameraWithSkybox()
    {
        const RenderJob job = createShaderJob(m_scratch,
                                              "varying vec2 vUv; void main() { vUv = uv; gl_Position = "
                                              "(projectionMatrix * viewMatrix * vec4(position, 1)).xyww; }",
                                              uvFragmentShader);
        QVERIFY(!showsBackgroundInCorner(job));
    }

    void savesWhetherMeshIsSelected()
    {
        RenderJob job = createShaderJob(m_scratch, cameraLessVertexShader, uvFragmentShader);
        const auto saveAndReopen = [&] {
            return createJob({m_scratch.writeFile("saved.lamp", writePreset(job.project, m_scratch.getPath()))});
        };
        QVERIFY(!showsBackgroundInCorner(saveAndReopen()));
        // 0.1.0 saved every preset this way.
        job.project.preset.setMesh(0, {ShapeMesh{Shape::Sphere}});
        QVERIFY(showsBackgroundInCorner(saveAndReopen()));
        QVERIFY_CONTAINS(QString(m_scratch.readFile("saved.lamp")), R"("mesh": {"shape": "sphere"})");
    }
};

LAMPWORK_SUITE(ScreenQuadTest)

} // namespace
} // namespace lampwork::test

#include "ScreenQuadTest.moc"
