#include "tests/core/engine/hosts/HostTestUtils.h"

namespace lampwork::test {
namespace {

/// Creates a job in which the model, world and view spaces all differ.
RenderJob createRotatedJob(const TestDirectory& directory, const QByteArray& vertex, const QByteArray& fragment)
{
    RenderJob job =
        createShaderJob(directory, "#version 410\n" + vertex, "#version 410\nout vec4 result;\n" + fragment);
    job.project.preset.draws[0].model.transform = {{0.2F, 0.1F, 0}, glm::quat(glm::vec3(0.7F, 2, 0))};
    return job;
}

/// Renders N·L in red, N·V in green and N·D for directional light 0 in blue, with explicit spaces.
QImage renderExpectedCosines(const TestDirectory& directory)
{
    return renderFrames(createRotatedJob(directory, R"(
        uniform mat4 modelToClip; in vec4 position; in vec3 normal; out vec3 p, n;
        void main() { p = position.xyz; n = normal; gl_Position = modelToClip * position; })",
                                         R"(
        uniform vec3 omniPos, viewPos, lightDir[1]; in vec3 p, n;
        void main() { result = vec4(normalize(n) * mat3(normalize(omniPos - p), normalize(viewPos - p), lightDir[0]), 1); })"))
        .image;
}

constexpr auto viewSpaceVertexShader = R"(
    layout(location = 0) in vec3 VertexPosition; layout(location = 1) in vec3 VertexNormal;
    uniform mat4 ModelViewMatrix, MVP; uniform mat3 NormalMatrix; out vec3 Position, Normal;
    void getEyeSpace(out vec3 n, out vec4 p) { n = NormalMatrix * VertexNormal; p = ModelViewMatrix * vec4(VertexPosition, 1); }
    void main() { vec4 p; getEyeSpace(Normal, p); Position = p.xyz; gl_Position = MVP * vec4(VertexPosition, 1); })";

class ConventionTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void infersSpaceFromCode_data()
    {
        QTest::addColumn<QByteArray>("vertex");
        QTest::addColumn<QByteArray>("fragment");
        const auto addRow = [](const char* name, const char* vertex, const char* fragment) {
            QTest::newRow(name) << QByteArray(vertex) << QByteArray(fragment);
        };
        addRow("world space, with a normal matrix and a negated direction", R"(
            in vec3 aPos, aNormal; uniform mat4 model, view, projection; uniform mat3 normalMatrix;
            out Surface { vec3 p, n; } o;
            void main() { o.p = vec3(model * vec4(aPos, 1)); o.n = normalMatrix * aNormal;
                          gl_Position = projection * view * vec4(o.p, 1); })",
               R"(
            in Surface { vec3 p, n; } i; uniform vec3 lightPos, viewPos;
            struct Sun { vec3 direction; }; uniform Sun dirLight;
            float shade(Sun sun, vec3 n) { vec3 l = normalize(-sun.direction); return dot(n, l); }
            void main() { vec3 n = normalize(i.n);
                result = vec4(dot(n, normalize(lightPos - i.p)), dot(n, normalize(viewPos - i.p)), shade(dirLight, n), 1); })");
        addRow("view space, through out parameters and an array of structs", viewSpaceVertexShader, R"(
            struct LightInfo { vec4 Position; }; uniform LightInfo lights[2]; uniform vec3 LightDirection;
            in vec3 Position, Normal;
            void main() { vec3 n = normalize(Normal);
                result = vec4(dot(n, normalize(vec3(lights[0].Position) - Position)), dot(n, normalize(-Position)),
                              dot(LightDirection, n), 1); })");
        addRow("world-space lights that the shader moves to view space", viewSpaceVertexShader, R"(
            uniform mat4 view; uniform vec3 lightPos, viewPos, lightDir; in vec3 Position, Normal;
            vec3 toward(vec3 point) { return normalize((view * vec4(point, 1)).xyz - Position); }
            void main() { result = vec4(normalize(Normal) * mat3(toward(lightPos), toward(viewPos), mat3(view) * lightDir), 1); })");
        addRow("model space", R"(
            in vec4 aPos; in vec3 aNormal; uniform mat4 MVP; out vec3 p, n;
            void main() { p = aPos.xyz; n = aNormal; gl_Position = MVP * aPos; })",
               R"(
            uniform vec3 uLightPosition, uEyePosition, uLightDirection; in vec3 p, n;
            void main() { vec3 m = normalize(n);
                result = vec4(dot(m, normalize(uLightPosition - p)), dot(m, normalize(uEyePosition - p)), dot(m, uLightDirection), 1); })");
        addRow("a variable that changes its space, and a tangent basis", R"(
            in vec3 aPos, aNormal, aTangent; uniform mat4 model, view, projection; uniform vec3 lightPos, viewPos, lightDir;
            layout(location = 1) out vec3 l; layout(location = 2) out vec3 v; layout(location = 3) out vec3 d;
            void main() {
                vec4 p = vec4(aPos, 1); p = model * p;
                vec3 n = mat3(model) * aNormal, t = mat3(model) * aTangent;
                mat3 basis = transpose(mat3(t, cross(n, t), n));
                l = basis * lightPos - basis * p.xyz; v = basis * viewPos - basis * p.xyz; d = basis * lightDir;
                p = view * p; gl_Position = projection * p; })",
               R"(
            layout(location = 1) in vec3 a; layout(location = 2) in vec3 b; layout(location = 3) in vec3 c;
            void main() { result = vec4(normalize(a).z, normalize(b).z, c.z, 1); })");
        addRow("spaces in the names, in code that the inference cannot follow", viewSpaceVertexShader, R"(
            uniform vec3 lightPos_cameraspace, lightDirView; in vec3 Position, Normal;
            void main() { vec3 n = normalize(Normal).zyx, p = Position.zyx;
                result = vec4(dot(n, normalize(lightPos_cameraspace.zyx - p)), dot(n, normalize(-p)), dot(n, lightDirView.zyx), 1); })");
    }

    void infersSpaceFromCode()
    {
        QFETCH(QByteArray, vertex);
        QFETCH(QByteArray, fragment);
        const QImage expected = renderExpectedCosines(m_scratch);
        const FrameResult actual = renderFrames(createRotatedJob(m_scratch, vertex, fragment));
        QCOMPARE(formatDiagnostics(actual.diagnostics), "");
        QVERIFY(getCenterPixel(expected).green() > 200);
        QCOMPARE_LE(computeMaxDifference(actual.image, expected), 4);
    }

    void infersSpaceFromPresetBindings()
    {
        const QImage expected = renderExpectedCosines(m_scratch);
        RenderJob job = createRotatedJob(m_scratch, R"(
            in vec4 first; in vec3 second; uniform mat4 MVP, toShading; out vec3 p, n;
            void main() { p = (toShading * first).xyz; n = mat3(toShading) * second; gl_Position = MVP * first; })",
                                         R"(
            uniform vec3 lightPos, eyePos, lightDirection; in vec3 p, n;
            void main() { vec3 m = normalize(n);
                result = vec4(dot(m, normalize(lightPos - p)), dot(m, normalize(eyePos - p)), dot(m, lightDirection), 1); })");
        for (const char* matrixName : {"modelToView", "modelToWorld"}) {
            job.project.preset.uniforms.bindings = {
                {"first", "position"}, {"second", "normal"}, {"toShading", matrixName}};
            QCOMPARE_LE(computeMaxDifference(renderFrames(job).image, expected), 4);
        }
    }

    void givesParallaxSmallDefaultDepth()
    {
        const RenderJob job = createShaderJob(m_scratch, {}, R"(
            uniform float heightScale, parallax_scale, scale;
            void main() { gl_FragColor = vec4(4.0 * heightScale, 4.0 * parallax_scale, scale, 1); })");
        QCOMPARE(formatCenterPixel(renderFrames(job)), "51 51 255");
    }

    void keepsLessonSpacesAndAnnotations()
    {
        // Each shader subtracts a world-space position from a model-space one. That error must remain visible.
        const auto renderCosine = [&](const QByteArray& matrices, const QByteArray& declaration) {
            return renderFrames(createRotatedJob(
                m_scratch, "uniform mat4 " + matrices + R"(;
                in vec4 position; in vec3 normal; out vec3 p, n;
                void main() { p = (W * position).xyz; n = mat3(W) * normal; gl_Position = C * position; })",
                declaration +
                    "\nin vec3 p, n; void main() { result = vec4(dot(normalize(n), normalize(viewPos - p))); }"));
        };
        const QByteArray lessonNames =
            "modelToWorld, modelToClip;\n#define W modelToWorld\n#define C modelToClip\nuniform float unused";
        const QByteArray otherNames = "model, MVP;\n#define W model\n#define C MVP\nuniform float unused";
        QCOMPARE(formatCenterPixel(renderCosine(lessonNames, "uniform vec3 viewPos;")), "0 0 0");
        QCOMPARE(formatCenterPixel(renderCosine(otherNames, "uniform vec3 viewPos; // @space(model)")), "0 0 0");
        QVERIFY(getCenterPixel(renderCosine(otherNames, "uniform vec3 viewPos;").image).red() > 230);
    }

    void lightsSurfaceWithoutSaturating_data()
    {
        QTest::addColumn<QByteArray>("declarations");
        QTest::addColumn<QByteArray>("body");
        const auto addRow = [](const char* name, const char* declarations, const char* body) {
            QTest::newRow(name) << QByteArray(declarations) << QByteArray(body);
        };
        addRow("separate terms", R"(
            uniform struct LightInfo { vec4 Position; vec3 La, Ld, Ls; } Light;
            uniform struct MaterialInfo { vec3 Ka, Kd, Ks; float Shininess; } Material;)",
               "c = Light.La * Material.Ka + Light.Ld * Material.Kd * diffuse(Light.Position) + "
               "Light.Ls * Material.Ks * specular(Light.Position, Material.Shininess);");
        addRow("five lights",
               "uniform struct L { vec4 Position; vec3 Intensity; } lights[5]; uniform vec3 Ka, Kd, Ks;",
               "for (int i = 0; i < 5; ++i) c += lights[i].Intensity * (Ka + Kd * diffuse(lights[i].Position) + "
               "Ks * specular(lights[i].Position, 32.0));");
        addRow(
            "spotlight with a cutoff in degrees",
            "uniform struct L { vec4 position; vec3 intensity, direction; float cutoff; } light; uniform vec3 Kd;",
            "float angle = acos(dot(normalize(Position - light.position.xyz), light.direction));"
            "if (angle < radians(clamp(light.cutoff, 0.0, 90.0))) c = light.intensity * Kd * "
            "diffuse(light.position);");
        addRow("physically based",
               "uniform vec4 lightPositions[4]; uniform vec3 lightColors[4], albedo; uniform float metallic;",
               "for (int i = 0; i < 4; ++i) c += (1.0 - metallic) * albedo / 3.14 * lightColors[i] * "
               "diffuse(lightPositions[i]) / "
               "pow(distance(lightPositions[i].xyz, Position), 2.0); c = pow(c, vec3(1.0 / 2.2));");
        addRow("no shadow map", "uniform vec4 lightPos; uniform sampler2D shadowMap; uniform vec3 Kd;",
               "c = Kd * diffuse(lightPos) * step(0.99, texture(shadowMap, Position.xy).r);");
        addRow(
            "three kinds of light",
            "struct L { vec4 position; vec3 diffuse; }; uniform L light, spotLight, pointLights[4]; uniform vec3 "
            "Kd;",
            "c = Kd * (light.diffuse * diffuse(light.position) + spotLight.diffuse * diffuse(spotLight.position));"
            "for (int i = 0; i < 4; ++i) c += Kd * pointLights[i].diffuse * diffuse(pointLights[i].position);");
    }

    void lightsSurfaceWithoutSaturating()
    {
        QFETCH(QByteArray, declarations);
        QFETCH(QByteArray, body);
        const FrameResult result =
            renderFrames(createRotatedJob(m_scratch, viewSpaceVertexShader, declarations + R"(
            in vec3 Position, Normal;
            float diffuse(vec4 light) { return max(dot(normalize(Normal), normalize(light.xyz - Position)), 0.0); }
            float specular(vec4 light, float power) {
                return pow(max(dot(reflect(normalize(Position - light.xyz), normalize(Normal)), normalize(-Position)), 0.0), power);
            }
            void main() { vec3 c = vec3(0); )" + body + " result = vec4(c, 1); }"));
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
        int saturatedCount = 0;
        int litCount = 0;
        for (int y = 0; y < result.image.height(); ++y)
            for (int x = 0; x < result.image.width(); ++x) {
                saturatedCount += int(qRed(result.image.pixel(x, y)) == 255);
                litCount += int(qRed(result.image.pixel(x, y)) > 100);
            }
        QCOMPARE_GT(litCount, 200);
        QCOMPARE_LT(saturatedCount, litCount / 10);
    }

    void generatesNormalsByInverseTranspose()
    {
        RenderJob job = createShaderJob(m_scratch, {}, R"(
            in vec3 vNormal, vPosition;
            void main() { gl_FragColor = vec4(0, dot(normalize(vNormal), normalize(vPosition / vec3(9, 1, 1))) > 0.99, 0, 1); })");
        job.project.preset.draws[0].model.transform.scale = {3, 1, 1};
        job.project.view.camera = {.yaw = 50, .distance = 6};
        QCOMPARE(formatCenterPixel(renderFrames(job)), "0 255 0");
    }

    void boundsInferenceOnExponentialCallTree()
    {
        QByteArray fragment = "uniform vec3 lightPos; vec3 f0(vec3 p) { return p; }\n";
        for (int i = 1; i < 15; ++i)
            fragment += QString("vec3 f%1(vec3 p) { return f%2(p) + f%2(p) + f%2(p) + f%2(p) + f%2(p); }\n")
                            .arg(i)
                            .arg(i - 1)
                            .toUtf8();
        fragment += "void main() { gl_FragColor = vec4(f14(lightPos), undeclared); }";
        QVERIFY_CONTAINS(formatCenterPixel(renderFrames(createShaderJob(m_scratch, {}, fragment))), "undeclared");
    }
};

LAMPWORK_SUITE(ConventionTest)

} // namespace
} // namespace lampwork::test

#include "ConventionTest.moc"
