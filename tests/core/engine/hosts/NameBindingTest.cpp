#include "core/engine/bindings/ResolvedUniform.h"
#include "tests/core/engine/hosts/HostTestUtils.h"

namespace lampwork::test {
namespace {

/// Returns the first name of the table entry that a uniform of `type` called `name` is bound to.
QString findBoundName(const QString& type, const QString& name)
{
    const glsl::Uniform uniform{.name = name,
                                .type = glsl::Type::fromName(type.toStdString()).value_or(glsl::Type())};
    const UniformBinding* binding = findBindingByName(name, uniform);
    return binding ? binding->names.front() : "unbound";
}

class NameBindingTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void matchesUniformsByWords_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* type, const char* names, const char* expected) {
            QTest::addRow("%s %s", type, expected) << type << names << expected;
        };
        addRow("mat4", "ModelViewMatrix MODEL_VIEW_MATRIX modelviewmatrix mvMatrix u_MV matModelView ViewModel",
               "modelToView");
        addRow("mat4", "mProjection ProjMat uPMatrix P PROJECTION projmatrix", "viewToClip");
        addRow("mat4", "mModel uMMatrix M m_World ModelToWorld", "modelToWorld");
        addRow("mat4", "uMVPMatrix mvpmatrix WorldViewProj PVM", "modelToClip");
        addRow("mat4", "invView ViewInverse view_to_world", "viewToWorld");
        addRow("mat3", "NormalMatrix normal_matrix u_NormalMat", "normalMatrix");
        addRow("vec4", "Light.Position LightPosition u_light_pos LIGHTPOS", "lightPos");
        addRow("vec3", "eyePos uCamPos CameraPosition uViewPos", "cameraPosition");
        addRow("vec3", "Kd Material.Kd uKd material.diffuse", "materialDiffuse");
        addRow("vec3", "Ka Material.Ka", "materialAmbient");
        addRow("vec3", "Ks u_material.specular", "materialSpecular");
        addRow("float", "Material.Shininess Shininess", "materialShininess");
        addRow("float", "fGlobalTime TIME u_Time", "time");
        addRow("vec2", "v2Resolution u_screen_size", "resolution");
        addRow("float", "delta t lifetime timeScale amount", "unbound");
        addRow("vec3", "position color objectColor viewDir lightness", "unbound");
        addRow("mat4", "previousModelView transform time", "unbound");
    }

    void matchesUniformsByWords()
    {
        QFETCH(QString, type);
        QFETCH(QString, names);
        QFETCH(QString, expected);
        for (const QString& name : names.split(' '))
            QCOMPARE(name + ": " + findBoundName(type, name), name + ": " + expected);
    }

    void matchesAttributesAndSamplersByWords()
    {
        using enum AttributeSemantic;
        const std::map<AttributeSemantic, QStringList> namesBySemantic{
            {Position,
             {"VertexPosition", "vVertexPosition", "in_pos", "POSITION", "vertexPosition_modelspace", "aVertex"}},
            {Normal, {"VertexNormal", "vNorm", "a_Normal", "innormal"}},
            {Uv, {"texCoords", "VertexTexCoord", "TEXCOORD_0", "vUv", "aTextureCoordinates"}},
            {Color, {"vColour", "inColor", "COLOR_0"}},
            {Bones, {"aBoneIDs", "JOINTS_0"}}};
        for (const auto& [semantic, names] : namesBySemantic)
            for (const QString& name : names)
                QVERIFY2(findAttributeSemantic({.name = name}, {}) == semantic, qPrintable(name));
        for (const char* name : {"t", "aOffset", "velocity", "none"})
            QVERIFY2(!findAttributeSemantic({.name = name}, {}), name);
        for (const char* name : {"tDiffuse", "u_diffuse_tex", "uSampler", "BaseColorMap", "Tex1"})
            QVERIFY2(findTextureSemantic(name) == TextureSemantic::Diffuse, name);
        QVERIFY(findTextureSemantic("NormalMapTex") == TextureSemantic::Normal);
        QVERIFY(!findTextureSemantic("shadowMap") && !findTextureSemantic("iChannel0"));
    }

    void bindsTextbookMaterialToModelMaterial()
    {
        m_scratch.writeFile("a.mtl", "newmtl paint\nKa 0.2 0 0\nKd 0 0.4 0\nKs 0 0 0.6\n");
        RenderJob job =
            createShaderJob(m_scratch, "in vec4 VertexPosition; void main() { gl_Position = VertexPosition; }",
                            "uniform vec3 Ka, Kd, Ks; void main() { gl_FragColor = vec4(Ka + Kd + Ks, 1); }");
        job.project.preset.setMesh(
            0, {FileMesh{m_scratch.writeFile(
                   "a.obj", "mtllib a.mtl\nusemtl paint\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n")}});
        QCOMPARE(formatCenterPixel(renderFrames(job)), "51 102 153");
    }

    void givesDirectionsZeroW()
    {
        const RenderJob job = createShaderJob(m_scratch, R"(
            uniform mat4 MVP; uniform vec4 lightDirection, windDirection;
            in vec4 aPos, aNormal, aBitangent; out vec3 w;
            void main() {
                w = vec3(aNormal.w + aBitangent.w, lightDirection.w + windDirection.w, step(0.9, length(aNormal)));
                gl_Position = MVP * aPos;
            })",
                                              "in vec3 w; void main() { gl_FragColor = vec4(w, 1); }");
        QCOMPARE(formatCenterPixel(renderFrames(job)), "0 0 255");
    }

    void givesUnboundColorAndSizeVisibleValues()
    {
        const RenderJob job = createShaderJob(m_scratch, R"(
            uniform mat4 MVP; in vec3 aPos, customColor; in float size; out vec3 tint;
            void main() { tint = customColor; gl_Position = MVP * vec4(aPos * size, 1); })",
                                              "in vec3 tint; void main() { gl_FragColor = vec4(tint, 1); }");
        const FrameResult result = renderFrames(job);
        QCOMPARE(formatCenterPixel(result), "255 255 255");
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "the attribute customColor is unbound");
    }

    void warnsAboutPlaceholderMatrixUntilItIsSet()
    {
        RenderJob job = createShaderJob(
            m_scratch, "in vec4 aPos;\nuniform mat4 lens, unused;\nvoid main() { gl_Position = lens * aPos; }",
            "void main() { gl_FragColor = vec4(1); }");
        const Diagnostics warnings = renderFrames(job).diagnostics;
        QCOMPARE(warnings.size(), 1);
        QVERIFY_CONTAINS(formatDiagnostics(warnings), "a.vert:2:14: warning: the matrix lens is unbound");
        job.project.preset.uniforms.overrides["lens"] = {0.5};
        QCOMPARE(formatDiagnostics(renderFrames(job).diagnostics), "");
    }

    void bindsCameraPlanes()
    {
        // The depth, linearized with the bound planes, must equal the view-space distance.
        const RenderJob job = createShaderJob(m_scratch, {}, R"(
            uniform float u_cameraNearClip, far_plane; in vec3 viewPosition;
            void main() {
                float z = 1.0 / mix(1.0 / u_cameraNearClip, 1.0 / far_plane, gl_FragCoord.z);
                gl_FragColor = vec4(0, abs(z + viewPosition.z) < 0.01, 0, 1);
            })");
        QCOMPARE(formatCenterPixel(renderFrames(job)), "0 255 0");
    }
};

LAMPWORK_SUITE(NameBindingTest)

} // namespace
} // namespace lampwork::test

#include "NameBindingTest.moc"
