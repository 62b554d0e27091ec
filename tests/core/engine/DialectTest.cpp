#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

namespace {

FrameResult renderShaderPair(const QByteArray& vertex, const QByteArray& fragment)
{
    const TestDirectory scratch;
    return vertex.isEmpty() ? renderFiles(scratch, {{"a.frag", fragment}})
                            : renderFiles(scratch, {{"a.vert", vertex}, {"a.frag", fragment}});
}

} // namespace

class DialectTest : public QObject {
    Q_OBJECT

private slots:
    void fullScreenShaderMatchesCoreProfile_data()
    {
        QTest::addColumn<QString>("fragment");
        QTest::newRow("Shadertoy") << R"(
            void mainImage(out vec4 O, in vec2 U) {
                vec2 sample = U / iResolution.xy;
                float unset, blue = texture(iChannel0, sample).b;
                O += vec4(sample + iTime + iMouse.zw * 0. + float(iFrame) + unset, blue, 1);
            })";
        QTest::newRow("Book of Shaders") << R"(
            #ifdef GL_ES
            precision mediump float;
            #endif
            uniform vec2 u_resolution; uniform float u_time; uniform sampler2D u_tex0;
            void main() {
                vec2 st = gl_FragCoord.xy / u_resolution + u_time;
                gl_FragColor = vec4(st, texture2D(u_tex0, st).b, 1.0);
            })";
        QTest::newRow("WebGL 1") << R"(#version 100
            #extension GL_EXT_shader_texture_lod : require
            precision highp float;
            varying highp vec2 vTextureCoord; uniform lowp sampler2D texture;
            void main() { gl_FragData[0] = vec4(vTextureCoord, texture2D(texture, vTextureCoord).b, 1.0); })";
        QTest::newRow("WebGL 2") << R"(#version 300 es
            precision highp float; precision highp sampler2D;
            in vec2 v_uv; uniform sampler2D image; out vec4 result;
            void main() { result = vec4(v_uv, texture(image, v_uv).b, 1.0); })";
        QTest::newRow("120") << R"(#version 120
            uniform sampler2D image;
            void main() { vec2 flat = gl_TexCoord[0].st; gl_FragColor = vec4(flat, texture2D(image, flat).b, 1) * gl_Color; })";
        QTest::newRow("redefined built-ins") << R"(#version 330
            in vec2 uv; uniform sampler2D image; out vec4 gl_FragColor;
            float noise2(vec2 p) { return p.x; }
            vec4 texture2D(sampler2D s, vec2 p) { return texture(s, p).bbbb; }
            void main() { gl_FragColor = vec4(noise2(uv), uv.y, texture2D(image, uv).r, 1.0); })";
        QTest::newRow("460") << R"(#version 460 core
            layout(location = 3) in vec2 TexCoords; layout(binding = 0) uniform sampler2D image; out vec4 result;
            void main() { result = vec4(TexCoords, texture(image, TexCoords).b, 1.0); })";
    }

    void fullScreenShaderMatchesCoreProfile()
    {
        QFETCH(QString, fragment);
        const FrameResult expected = renderShaderPair({}, R"(#version 400 core
            uniform sampler2D image; out vec4 color;
            void main() { vec2 at = gl_FragCoord.xy / vec2(64, 48); color = vec4(at, texture(image, at).b, 1); })");
        const FrameResult actual = renderShaderPair({}, fragment.toUtf8());
        QVERIFY_RENDERED(actual);
        QCOMPARE(formatDiagnostics(actual.diagnostics), "");
        QVERIFY(qRed(actual.image.pixel(63, 0)) > 250 && qGreen(actual.image.pixel(63, 47)) < 5);
        QVERIFY(computeMaxDifference(actual.image, expected.image) <= 2);
    }

    void meshShaderMatchesCoreProfile_data()
    {
        QTest::addColumn<QString>("vertex");
        QTest::addColumn<QString>("fragment");
        QTest::newRow("LearnOpenGL") << R"(#version 330 core
            layout (location = 0) in vec3 aPos; layout (location = 1) in vec3 aNormal;
            layout (location = 2) in vec2 aTexCoords;
            layout (std140) uniform Matrices { mat4 projection; mat4 view; };
            uniform mat4 model;
            out VS_OUT { vec3 Normal; vec2 TexCoords; } vs_out;
            void main() {
                vs_out.Normal = mat3(view * model) * aNormal; vs_out.TexCoords = aTexCoords;
                gl_Position = projection * view * model * vec4(aPos, 1.0);
            })"
                                     << R"(#version 330 core
            in VS_OUT { vec3 Normal; vec2 TexCoords; } fs_in; out vec4 FragColor;
            struct Material { float gain; }; uniform Material material = Material(1.0);
            void main() { FragColor = vec4(fs_in.Normal.xz * material.gain, fs_in.TexCoords.y, 1); })";
        QTest::newRow("three.js") << R"(
            varying vec3 vNormal; varying vec2 vUv;
            vec4 place(vec3 position) { return modelViewMatrix * vec4(position, 1.0); }
            void main() { vNormal = normalMatrix * normal; vUv = uv; gl_Position = projectionMatrix * place(position); })"
                                  << R"(
            varying vec3 vNormal; varying vec2 vUv;
            void main() { gl_FragColor = vec4(vNormal.xz, vUv.y, length(cameraPosition)); })";
        QTest::newRow("glslViewer") << R"(
            uniform mat4 u_modelViewProjectionMatrix, u_viewMatrix;
            attribute vec4 a_position; attribute vec3 a_normal; attribute vec2 a_texcoord;
            varying vec3 v_shade;
            void main() {
            #ifdef MODEL_VERTEX_NORMAL
                v_shade = vec3((u_viewMatrix * vec4(a_normal, 0.0)).xz, a_texcoord.y);
            #endif
                gl_Position = u_modelViewProjectionMatrix * a_position;
            })"
                                    << "varying vec3 v_shade; void main() { gl_FragColor = vec4(v_shade, 1.0); }";
        QTest::newRow("fixed function") << R"(#version 110
            varying vec3 normal;
            void main() {
                normal = gl_NormalMatrix * gl_Normal;
                gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
                gl_FrontColor = gl_Color;
                gl_Position = (ftransform() + gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex) / 2.0;
            })"
                                        << R"(#version 110
            varying vec3 normal;
            void main() { gl_FragColor = vec4(normal.xz, gl_TexCoord[0].t, 1.0) * gl_Color; })";
        QTest::newRow("fragment stage only") << ""
                                             << R"(
            varying vec3 vNormal; varying vec2 vUv;
            void main() { gl_FragColor = vec4((viewMatrix * vec4(vNormal, 0.0)).xz, vUv.y, 1.0); })";
    }

    void meshShaderMatchesCoreProfile()
    {
        QFETCH(QString, vertex);
        QFETCH(QString, fragment);
        const FrameResult expected =
            renderShaderPair(R"(#version 400 core
            uniform mat4 modelToClip, modelToView; in vec4 position; in vec3 normal; in vec2 uv; out vec3 shade;
            void main() { shade = vec3((mat3(modelToView) * normal).xz, uv.y); gl_Position = modelToClip * position; })",
                             "#version 400\nin vec3 shade; out vec4 c; void main() { c = vec4(shade, 1); }");
        const FrameResult actual = renderShaderPair(vertex.toUtf8(), fragment.toUtf8());
        QVERIFY_RENDERED(actual);
        QCOMPARE(formatDiagnostics(actual.diagnostics), "");
        QVERIFY(getCenterPixel(actual.image).green() > 240 && qGreen(actual.image.pixel(0, 0)) < 60);
        QVERIFY(computeMaxDifference(actual.image, expected.image) <= 2);
    }

    void supportsFixedFunctionLighting()
    {
        const FrameResult result = renderShaderPair(R"(
            void main() {
                vec3 toLight = normalize(gl_LightSource[0].position.xyz - vec3(gl_ModelViewMatrix * gl_Vertex));
                float facing = max(dot(normalize(gl_NormalMatrix * gl_Normal), toLight), 0.0);
                gl_FrontColor = gl_FrontLightModelProduct.sceneColor + gl_LightModel.ambient * gl_FrontMaterial.emission
                              + gl_FrontLightProduct[0].diffuse * facing;
                gl_Position = ftransform();
            })",
                                                    "void main() { gl_FragColor = gl_Color; }");
        QVERIFY_RENDERED(result);
        QVERIFY(getCenterPixel(result.image).red() > 100);
    }

    void legacyShadowLookupReturnsVec4()
    {
        const FrameResult result =
            renderShaderPair({}, "uniform sampler2DShadow depth; void main() {"
                                 "gl_FragColor = vec4(1, shadow2D(depth, vec3(0.5)).rgb * 0.0); }");
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image), QColor(Qt::red));
    }

    void diagnosticsUseOriginalIdentifiers()
    {
        const FrameResult result = renderShaderPair({}, "void main() { float sample = 1.0;\nfloat sample = 2.0; }");
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "a.frag:2:7: error: `sample' redeclared");
    }

    void addsNoImplicitDeclarationsToCoreProfile()
    {
        const FrameResult result =
            renderShaderPair({}, "#version 400\nout vec4 c;\nvoid main() { c = vec4(iTime); }");
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "a.frag:3:24: error: `iTime' undeclared");
    }
};

LAMPWORK_SUITE(DialectTest)
#include "DialectTest.moc"
