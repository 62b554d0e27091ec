#include "tests/core/debugger/TextureScene.h"

namespace lampwork::test {

class UnboundSamplerTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

private slots:
    void reportsSamplerAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("declaration");
        QTest::addColumn<QByteArray>("expression");
        QTest::addColumn<QByteArray>("firstDrawKeys"); // If empty, the preset has one draw call.
        QTest::addColumn<QString>("expectedMessage");  // If empty, there is no diagnostic.
        const auto addRow = [](const char* title, const QByteArray& declaration, const QByteArray& expression,
                               const QByteArray& firstDrawKeys, const QString& expectedMessage) {
            QTest::newRow(title) << "uniform " + declaration << expression << firstDrawKeys << expectedMessage;
        };
        const QByteArray target = R"("target": "gNormal")";
        addRow("material map", "sampler2D diffuseMap;", "texture(diffuseMap, vec2(0)).rgb", "", "");
        addRow("Shadertoy channel", "sampler2D iChannel0;", "texture(iChannel0, vec2(0)).rgb", "", "");
        addRow("noise", "sampler3D noiseMap;", "texture(noiseMap, vec3(0)).rgb", "", "");
        addRow("unused", "samplerBuffer data; uniform sampler3D volume;", "vec3(0)", target, "");
        addRow("target", "sampler2D gNormal;", "texture(gNormal, vec2(0)).rgb", target, "");
        addRow("explicitly unbound", "sampler2D extra; // @bind(none)", "texture(extra, vec2(0)).rgb", target, "");
        addRow("unsupported type", "samplerBuffer data;", "texelFetch(data, 0).rgb", "",
               "data is unbound: a samplerBuffer is not supported");
        addRow("volume", "sampler3D volume;", "texture(volume, vec3(0)).rgb", "",
               "volume is unbound, so it reads the placeholder texture \"perlin-3d\"");
        addRow("integer", "usampler2D ids;", "vec3(texture(ids, vec2(0)).rgb)", "", "ids is unbound");
        addRow("misspelled target", "sampler2D gNormals;", "texture(gNormals, vec2(0)).rgb", target,
               "did you mean the render target gNormal?");
        addRow("other name", "sampler2D albedoMap;", "texture(albedoMap, vec2(0)).rgb", target,
               "render targets: gNormal");
        addRow("shadow", "sampler2DShadow shadows;", "vec3(texture(shadows, vec3(0)))", target,
               "shadows is unbound");
        addRow("no compatible target", "samplerCube sky;", "texture(sky, vec3(1)).rgb", target,
               "bind an image or a built-in texture to it");
        addRow("unknown binding", "sampler2D image; // @bind(scene)", "texture(image, vec2(0)).rgb", "",
               "there is no render target or mesh texture named scene");
        addRow("disabled writer", "sampler2D gNormal;", "texture(gNormal, vec2(0)).rgb",
               target + R"(, "muted": true)", "every draw call that renders to gNormal is disabled");
    }

    void reportsSamplerAtItsLine()
    {
        QFETCH(QByteArray, declaration);
        QFETCH(QByteArray, expression);
        QFETCH(QByteArray, firstDrawKeys);
        QFETCH(QString, expectedMessage);
        m_directory.writeFile("first.frag", createColorShader("", "vec3(1)"));
        m_directory.writeFile("a.frag", createColorShader(declaration, expression));
        const QByteArray firstDraw = R"({"stages": {"fragment": {"file": "first.frag"}}, )" + firstDrawKeys + "}, ";
        const FrameResult result = renderFiles(
            m_directory, {{"a.lamp", R"({"format": 1, "draws": [)" + (firstDrawKeys.isEmpty() ? "" : firstDraw) +
                                         R"({"stages": {"fragment": {"file": "a.frag"}}}]})"}});
        QVERIFY_RENDERED(result);
        if (expectedMessage.isEmpty()) {
            QCOMPARE(formatDiagnostics(result.diagnostics), "");
            return;
        }
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), expectedMessage);
        QCOMPARE(result.diagnostics.size(), 1);
        QVERIFY_CONTAINS(result.diagnostics[0].toString(), "a.frag:2:");
    }

    void acceptsMaterialMapOfModelUnderPostEffect()
    {
        const FrameResult result = renderFiles(
            m_directory,
            {{"include/model.vert", "#version 400\nin vec3 position; uniform mat4 modelToClip;\n"
                                    "void main() { gl_Position = modelToClip * vec4(position, 1); }"},
             {"include/model.frag",
              createColorShader("uniform sampler2D diffuseMap;", "texture(diffuseMap, vec2(0)).rgb")},
             {"include/post.frag", createColorShader("uniform sampler2D scene;", "texture(scene, vec2(0)).rgb")},
             {"b.lamp", R"({"format": 1, "draws": [
                 {"stages": {"vertex": {"file": "include/model.vert"}, "fragment": {"file": "include/model.frag"}}, "target": "scene"},
                 {"stages": {"fragment": {"file": "include/post.frag"}}}]})"}});
        QVERIFY_RENDERED(result);
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
    }
};

LAMPWORK_SUITE(UnboundSamplerTest)

} // namespace lampwork::test

#include "UnboundSamplerTest.moc"
