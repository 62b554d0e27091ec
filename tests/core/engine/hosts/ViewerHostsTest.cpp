#include "core/document/io/PresetFile.h"
#include "tests/core/engine/hosts/HostTestUtils.h"
#include "tests/support/CommandRunner.h"

namespace lampwork::test {
namespace {

constexpr auto bufferShader = R"(
    uniform sampler2D u_buffer0; // 20x10
    uniform sampler2D u_doubleBuffer0;
    uniform vec2 u_buffer0Resolution;
    void main() {
    #if defined( DOUBLE_BUFFER_0 )
        gl_FragColor = texture2D(u_doubleBuffer0, vec2(0.5)) + texture2D(u_buffer0, vec2(0.5));
    #elif defined(BUFFER_0)
        gl_FragColor = vec4(30);
    #else
        gl_FragColor = vec4(texture2D(u_doubleBuffer0, vec2(0.5)).r, u_buffer0Resolution, 255) / 255.0;
    #endif
    })";

class ViewerHostsTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void rendersBufferMacrosAsDraws()
    {
        const RenderJob job = createShaderJob(m_scratch, {}, bufferShader);
        const QString savedPath =
            m_scratch.writeFile("buffers.lamp", writePreset(job.project, m_scratch.getPath()));
        for (const FrameResult& result : {renderFrames(job, 3), renderFrames(createJob({savedPath}), 3)}) {
            QCOMPARE(formatDiagnostics(result.diagnostics), "");
            QCOMPARE(formatCenterPixel(result), "90 20 10");
        }
    }

    void rendersBackgroundSceneAndPostProcessing()
    {
        RenderJob job = createShaderJob(m_scratch, {}, R"(
            uniform sampler2D u_scene, u_sceneDepth, u_sceneNormal; uniform vec2 u_resolution; varying vec3 v_normal;
            void main() {
                vec2 st = gl_FragCoord.xy / u_resolution;
                float surface = step(0.5, length(v_normal));
            #ifdef BACKGROUND
                gl_FragColor = vec4(0.2);
            #elif defined(POSTPROCESSING)
                gl_FragColor = vec4(texture2D(u_scene, st).r, texture2D(u_sceneDepth, st).r < 1.0,
                                    texture2D(u_sceneNormal, st).z > 0.5, 1);
            #else
                gl_FragColor = vec4(0.6 * surface);
            #endif
            })");
        const FrameResult result = renderFrames(job);
        QCOMPARE(formatCenterPixel(result), "153 255 255");
        QCOMPARE(formatColor(result.image.pixelColor(0, 0)), "51 0 0");
        job.project.preset.setMesh(job.project.preset.getMainDrawIndex(), {ShapeMesh{Shape::Torus}});
        QVERIFY(computeMaxDifference(renderFrames(job).image, result.image) > 100);
    }

    void findsPassesInIncludedFiles()
    {
        m_scratch.writeFile("passes/outer.glsl", "#pragma once\n#include \"inner.glsl\"\n");
        m_scratch.writeFile("passes/inner.glsl", QByteArray("#include \"outer.glsl\"\n") + bufferShader);
        const RenderJob job = createShaderJob(m_scratch, {}, "#include \"passes/outer.glsl\"\n");
        QCOMPARE(formatCenterPixel(renderFrames(job, 3)), "90 20 10");
    }

    void scalesBufferWithImage()
    {
        const auto createScaledJob = [&](const char* comment) {
            return createShaderJob(m_scratch, {}, QByteArray(bufferShader).replace("20x10", comment));
        };
        const auto renderAtSize = [](RenderJob job, glm::ivec2 size) {
            job.size = size;
            return formatCenterPixel(renderFrames(job));
        };
        const RenderJob job = createScaledJob("0.25");
        QCOMPARE(renderAtSize(job, {80, 40}), "30 20 10");
        const QString savedPath = m_scratch.writeFile("scaled.lamp", writePreset(job.project, m_scratch.getPath()));
        QCOMPARE(renderAtSize(createJob({savedPath}), {160, 3}), "30 40 1");
        for (const char* comment : {"2 channels are used", "0", "1024"})
            QCOMPARE(renderAtSize(createScaledJob(comment), {80, 40}), "30 80 40");
    }

    void rendersMeshForPassesThatNeedOne()
    {
        const FrameResult depthResult = renderFrames(createShaderJob(m_scratch, {}, R"(
            uniform sampler2D u_scene, u_sceneDepth; uniform vec2 u_resolution; uniform float u_area;
            void main() {
                gl_FragColor = vec4(1);
            #ifdef POSTPROCESSING
                gl_FragColor.rg = vec2(texture2D(u_sceneDepth, gl_FragCoord.xy / u_resolution).r < 1.0,
                                       abs(u_area - sqrt(3.0)) < 0.05);
            #endif
            })"));
        QCOMPARE(formatCenterPixel(depthResult), "255 255 255");
        QCOMPARE(formatColor(depthResult.image.pixelColor(0, 0)), "0 255 255");
        const FrameResult backgroundResult = renderFrames(createShaderJob(m_scratch, {}, R"(
            uniform vec2 u_resolution; varying vec3 v_normal;
            void main() {
                gl_FragColor = vec4(1);
            #ifdef BACKGROUND
                gl_FragColor = vec4(0.2);
            #endif
            })"));
        QCOMPARE(formatCenterPixel(backgroundResult), "255 255 255");
        QCOMPARE(formatColor(backgroundResult.image.pixelColor(0, 0)), "51 51 51");
    }

    void definesCubeMapMacroBesideItsUniform()
    {
        const auto renderWith = [&](const QByteArray& declarations) {
            return formatCenterPixel(renderFrames(createShaderJob(m_scratch, {}, declarations + R"(
                void main() {
                #ifdef SCENE_CUBEMAP
                    gl_FragColor = vec4(0, textureCube(SCENE_CUBEMAP, vec3(0, 1, 0)).b > 0.1, 0, 1);
                #else
                    gl_FragColor = vec4(1, 0, 0, 1);
                #endif
                })")));
        };
        QCOMPARE(renderWith("uniform samplerCube u_cubeMap;"), "0 255 0");
        QCOMPARE(renderWith("// uniform samplerCube u_cubeMap;"), "255 0 0");
        QCOMPARE(renderWith("uniform samplerCube u_cubeMap;\nuniform samplerCube sky;\n#define SCENE_CUBEMAP sky"),
                 "0 255 0");
    }

    void definesShadowMapMacrosOnlyIfRequired()
    {
        const QByteArray declarations = R"(
            #ifdef LIGHT_SHADOWMAP
            uniform sampler2D u_lightShadowMap; varying vec4 v_lightCoord;
            #define HAS_MACRO 1
            #else
            #define HAS_MACRO 0
            #endif
            )";
        QCOMPARE(formatCenterPixel(renderFrames(createShaderJob(m_scratch, {}, declarations + R"(
            void main() {
                vec3 p = v_lightCoord.xyz / v_lightCoord.w;
                gl_FragColor = vec4(p.z > 0.0 && p.z < texture2D(LIGHT_SHADOWMAP, p.xy).r, p.xy == clamp(p.xy, 0.01, 0.99),
                                    LIGHT_SHADOWMAP_SIZE > 1.0, 1);
            })"))),
                 "255 255 255");
        QCOMPARE(formatCenterPixel(renderFrames(createShaderJob(
                     m_scratch, {}, declarations + "void main() { gl_FragColor = vec4(HAS_MACRO, 1, 0, 1); }"))),
                 "0 255 0");
    }

    void ignoresMacrosThatAreOptions()
    {
        const RenderJob job = createShaderJob(m_scratch, {}, R"(
            #define BUFFER_0
            uniform sampler2D u_buffer0, u_buffer1; // #ifdef BUFFER_1
            void main() {
            #if defined(BUFFER_0) && !defined(POSTPROCESSING)
                gl_FragColor = vec4(1);
            #endif
            })");
        QCOMPARE(job.project.preset.draws.size(), 1);
    }

    void bindsTextureSizeDateAndViewSpaceNormalMatrix()
    {
        RenderJob job = createShaderJob(m_scratch, {}, R"(
            uniform sampler2D u_tex1; uniform vec2 u_tex1Resolution; uniform vec4 u_date;
            void main() { gl_FragColor = vec4(u_tex1Resolution, u_date.w, 255) / 255.0; })");
        job.project.preset.uniforms.textures["u_tex1"].image.path =
            writeTwoColorImage(m_scratch, "a.png", {8, 4}, Qt::red, Qt::red);
        job.project.view.timeSeconds = 9;
        QCOMPARE(formatCenterPixel(renderFrames(job)), "8 4 9");
        const RenderJob normalJob = createShaderJob(
            m_scratch, R"(
            uniform mat4 u_modelViewProjectionMatrix; uniform mat3 u_normalMatrix;
            attribute vec4 a_position; attribute vec3 a_normal; varying vec3 v_normal;
            void main() { v_normal = u_normalMatrix * a_normal; gl_Position = u_modelViewProjectionMatrix * a_position; })",
            "varying vec3 v_normal; void main() { gl_FragColor = vec4(0, 0, v_normal.z > 0.98, 1); }");
        QCOMPARE(formatCenterPixel(renderFrames(normalJob)), "0 0 255");
    }

    void definesMeshMacroOnlyWithMesh()
    {
        const QByteArray body = R"(
            void main() {
            #ifdef MODEL_VERTEX_NORMAL
                gl_FragColor = vec4(step(0.5, length(v_normal)), 0, 0, 1);
            #else
                gl_FragColor = vec4(0, 1, 0, 1);
            #endif
            })";
        QCOMPARE(formatCenterPixel(renderFrames(createShaderJob(m_scratch, {}, body))), "0 255 0");
        QCOMPARE(formatCenterPixel(renderFrames(createShaderJob(m_scratch, {}, "varying vec3 v_normal;" + body))),
                 "255 0 0");
    }

    void implementsThreeJsChunks_data()
    {
        QTest::addColumn<QByteArray>("actual");
        QTest::addColumn<QByteArray>("expected");
        const auto addRow = [](const char* actual, const char* expected) {
            QTest::newRow(actual) << QByteArray(actual) << QByteArray(expected);
        };
        addRow("saturate(PI) + pow2(2.) + pow3(2.) + pow4(2.) + PI2 * RECIPROCAL_PI", "31.");
        addRow("max3(vec3(1, 5, 3)) + average(vec3(1, 5, 3)) + luminance(vec3(0, 1, 0))", "8.7152");
        addRow("vec2(linearToOutputTexel(vec4(0.21404)).x, sRGBTransferEOTF(vec4(0.5)).x)", "vec2(0.5, 0.21404)");
        addRow("equirectUv(vec3(0, 0, 1))", "vec2(0.75, 0.5)");
        addRow("inverseTransformDirection(transformDirection(vec3(0, 2, 0), viewMatrix), viewMatrix)",
               "vec3(0, 1, 0)");
        addRow("packDepthToRGBA(0.5 + 1. / 1024.) * 255.", "vec4(128, 64, 0, 0)");
        addRow("unpackRGBAToDepth(round(packDepthToRGBA(0.7123) * 255.) / 255.) * 10.", "7.123");
        addRow("unpackRGToDepth(packDepthToRG(0.3)) + unpackRGBToDepth(packDepthToRGB(1.))", "1.3");
        addRow("unpackRGBATo2Half(pack2HalfToRGBA(vec2(0.123, 0.9)))", "vec2(0.123, 0.9)");
        addRow("unpackRGBToNormal(packNormalToRGB(vec3(0, -3, 4)))", "vec3(0, -0.6, 0.8)");
        addRow("vec2(viewZToPerspectiveDepth(-2., 1., 5.), perspectiveDepthToViewZ(0.625, 1., 5.))",
               "vec2(0.625, -2)");
        addRow("vec2(viewZToOrthographicDepth(-2., 1., 5.), orthographicDepthToViewZ(0.25, 1., 5.))",
               "vec2(0.25, -2)");
    }

    void implementsThreeJsChunks()
    {
        QFETCH(QByteArray, actual);
        QFETCH(QByteArray, expected);
        QCOMPARE(formatCenterPixel(renderFrames(createShaderJob(
                     m_scratch, {},
                     "#include <common>\n#include <packing>\nvoid main() { gl_FragColor = vec4(distance(" + actual +
                         ", " + expected + ") < 1e-4); }"))),
                 "255 255 255");
    }

    void namesUnavailableChunkAndPrefersFile()
    {
        const TestDirectory directory;
        const RenderJob job =
            createShaderJob(directory, {}, "\n#include <fog_pars_fragment>\nvoid main() { gl_FragColor = FOG; }");
        QVERIFY_CONTAINS(formatCenterPixel(renderFrames(job)),
                         "a.frag:2:2: error: cannot include <fog_pars_fragment>");
        directory.writeFile("fog_pars_fragment", "#define FOG vec4(0.2)\n");
        QCOMPARE(formatCenterPixel(renderFrames(job)), "51 51 51");
    }

    void packsShaderThatIncludesChunk()
    {
        m_scratch.writeFile("chunk.frag", "#include <common>\nvoid main() { gl_FragColor = vec4(pow2(0.6)); }");
        QCOMPARE(runLampwork({"pack", "chunk.frag", "-o", "chunk.lamp"}, m_scratch.getPath()).exitCode, 0);
        QCOMPARE(formatCenterPixel(renderFrames(createJob({m_scratch.getPath("chunk.lamp")}))), "92 92 92");
    }
};

LAMPWORK_SUITE(ViewerHostsTest)

} // namespace
} // namespace lampwork::test

#include "ViewerHostsTest.moc"
