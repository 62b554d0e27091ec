#include "core/assets/image/ImageComparison.h"
#include "core/session/draws/DrawTemplates.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {
namespace {

/// One mesh: a square at y = 0, and above it a smaller one at y = 0.5.
constexpr auto tableModel = "v -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\n"
                            "v -0.25 0.5 0.25\nv 0.25 0.5 0.25\nv 0.25 0.5 -0.25\nv -0.25 0.5 -0.25\n"
                            "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 1 0\n"
                            "f 1/1/1 2/2/1 3/3/1 4/4/1\nf 5/1/1 6/2/1 7/3/1 8/4/1\n";

class SelfShadowTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    static FrameResult renderScene(const Project& project)
    {
        FrameResult frameResult = getEngine().renderFrame({project, {160, 120}, 1});
        if (!frameResult.diagnostics.empty())
            failTest(formatDiagnostics(frameResult.diagnostics));
        return frameResult;
    }

    /// Opens `inputs` with the table as the model. Both lights cast the shadow of its top around (0.5, 0, 0).
    Project createTableProject(const QStringList& inputs) const
    {
        Project project = createJob(inputs).project;
        project.preset.draws[0].model = {.mesh = {FileMesh{m_scratch.writeFile("table.obj", tableModel)}}};
        project.fileScope = {};
        project.preset.lights.point = {glm::vec3(-4, 4.5F, 0), 40.0F, glm::vec3(0.8F)};
        project.preset.lights.directional[0].direction = glm::normalize(glm::vec3(-1, 1, 0));
        project.view.camera = {.yaw = 70, .pitch = 50};
        return project;
    }

    static QRgb getGroundColor(const FrameResult& frameResult, const glm::vec2& groundPoint)
    {
        const glm::vec3 clip = frameResult.draws.back().scene.transformPoint(
            {groundPoint.x, 0, groundPoint.y}, CoordinateSpace::World, CoordinateSpace::Clip);
        return frameResult.image.pixel(int((1 + clip.x) * 80), int((1 - clip.y) * 60));
    }

    static Project createUnshadowedProject(Project project, const QString& darknessName = "shadowDarkness")
    {
        project.preset.uniforms.overrides[darknessName] = {0};
        return project;
    }

    /// Fails the test unless the lit ground of `shadowed` equals `lit`, and its shadow is darker.
    static void verifyShadowPosition(const FrameResult& shadowed, const FrameResult& lit)
    {
        for (const glm::vec2& point :
             {glm::vec2(0.9F, 0), {0.5F, 0.45F}, {0.5F, -0.45F}, {0.05F, 0}, {-0.7F, 0.7F}})
            if (computeChannelDifference(getGroundColor(shadowed, point), getGroundColor(lit, point)) > 1)
                failTest(QString("The point %1, %2 is shadowed").arg(point.x).arg(point.y));
        for (const glm::vec2& point : {glm::vec2(0.35F, 0.18F), {0.68F, -0.18F}})
            if (qGray(getGroundColor(shadowed, point)) > qGray(getGroundColor(lit, point)) * 0.9)
                failTest(QString("The point %1, %2 is lit").arg(point.x).arg(point.y));
    }

private slots:
    void blocksOnlyDirectLight_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id :
             {"lambert", "phong", "blinn-phong", "blinn-phong-interpolated", "blinn-phong-view-space", "gouraud",
              "gouraud-three-lights", "normal-map", "skinning", "skinning-normal-map", "gamma", "cook-torrance",
              "tess-curved", "tess-cpu"})
            QTest::newRow(id) << id;
    }

    void blocksOnlyDirectLight()
    {
        QFETCH(QString, id);
        Project project = createTableProject({"lesson:" + id});
        if (id.startsWith("tess-"))
            project.preset.findOverrideScope(0, "roundness").overrides["roundness"] = {0};
        if (id == "tess-curved") // An even level puts a vertex at the origin, which its shader normalizes.
            project.preset.findOverrideScope(0, "level").overrides["level"] = {5};
        if (id == "cook-torrance")
            project.preset.uniforms.overrides["metalness"] = {0};
        if (id == "gouraud-three-lights") // Its vertex shader sums the lights, so one shadow covers all.
            project.preset.lights.directional[1].color = project.preset.lights.directional[2].color = glm::vec3(0);
        Document document(project);
        const Result<TemplateResult> result = addShadowMap(document, renderScene(project));
        QVERIFY(result && result->warnings.empty());

        const FrameResult shadowed = renderScene(document.project());
        verifyShadowPosition(shadowed, renderScene(createUnshadowedProject(document.project())));
        Project unlitProject = createUnshadowedProject(document.project());
        unlitProject.preset.lights.point.color = unlitProject.preset.lights.directional[0].color = glm::vec3(0);
        QCOMPARE_LE(computeChannelDifference(getGroundColor(shadowed, {0.5F, 0}),
                                             getGroundColor(renderScene(unlitProject), {0.5F, 0})),
                    1);

        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QVERIFY(!document.isModified());
    }

    void convexModelHasNoAcne()
    {
        Project project = createJob({"lesson:lambert"}).project;
        project.preset.setMesh(0, {ShapeMesh{Shape::Sphere}});
        project.preset.lights.point.position = glm::vec3(1.5F, -0.2F, 1); // Too low and near for one frustum.
        Document document(project);
        QVERIFY(addShadowMap(document, renderScene(project)));
        QCOMPARE(document.preset().draws[0].viewpoint, Viewpoint::PointLight);
        Project shadowedProject = document.project();
        shadowedProject.preset.draws.back().isDisabled = true;
        QCOMPARE_LE(computeMaxDifference(renderScene(shadowedProject).image,
                                         renderScene(createUnshadowedProject(shadowedProject)).image),
                    3);
    }

    void editsOtherShaders_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("darknessName");
        const auto addRow = [](const char* name, const QByteArray& text,
                               const char* darknessName = "shadowDarkness") {
            QTest::newRow(name) << text << darknessName;
        };
        addRow("WebGL 1", "precision mediump float; uniform sampler2D texture; varying vec3 v_normal;"
                          "void main(){gl_FragColor=vec4(v_normal.yyy,1.0)+0.0*texture2D(texture,vec2(0.5));}");
        const QByteArray header = "#version 330 core\nin vec3 normal; out vec4 c;\n";
        addRow("early return", header + "void main() { c = vec4(1); if (normal.y > 0.0) return; else c.r = 0.0; }");
        addRow("names in use",
               header + "#define shadowMap 1.0\nconst float shadowDarkness = 1.0, resolution = 1.0;\n"
                        "void main() { float lightVisibility = shadowMap; c = vec4(normal.y * lightVisibility); }",
               "shadowDarkness2");
        addRow("light in a function", header +
                                          "uniform vec3 lightPos; uniform vec4 lightColor;\n// Returns the light.\n"
                                          "vec3 getLight() { return normal.y * lightColor.rgb; }\n"
                                          "void main() { c = vec4(getLight(), length(lightPos)); }");
        addRow("light in a macro", header + "uniform vec3 omniPos, omniColor;\n#define LIGHT omniColor\n"
                                            "void main() { c = vec4(normal.y * LIGHT, length(omniPos)); }");
        addRow(
            "light struct as an argument",
            header +
                "struct Light { vec3 position, diffuse; }; uniform Light light;\n"
                "vec3 shade(Light l) { return l.diffuse * normal.y; }\nvoid main() { c = vec4(shade(light), 1); }");
    }

    void editsOtherShaders()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, darknessName);
        Document document(createTableProject({m_scratch.writeFile("user.frag", text)}));
        const Result<TemplateResult> result = addShadowMap(document, renderScene(document.project()));
        QVERIFY(result);
        QCOMPARE(formatDiagnostics(result->warnings), "");
        QCOMPARE(result->editLocation.file, m_scratch.getPath("user.frag"));
        verifyShadowPosition(renderScene(document.project()),
                             renderScene(createUnshadowedProject(document.project(), darknessName)));
        QCOMPARE(m_scratch.readFile("user.frag"), text);
    }

    void explainsWhyShaderIsNotEdited_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("error") << QByteArray("void main() { c = unknown; }") << "has errors";
        QTest::newRow("include") << QByteArray("#include \"main.glsl\"\n") << "comes from an include";
        QTest::newRow("macro") << QByteArray("#define EXIT return;\nvoid main() { c = vec4(1); EXIT }")
                               << "returns in";
        QTest::newRow("origin")
            << QByteArray("layout(origin_upper_left) in vec4 gl_FragCoord;\nvoid main() { c = gl_FragCoord; }")
            << "redeclares gl_FragCoord";
    }

    void explainsWhyShaderIsNotEdited()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, reason);
        m_scratch.writeFile("main.glsl", "void main() { c = vec4(1); }\n");
        const Project project =
            createJob({"lesson:decal", m_scratch.writeFile("user.frag", "#version 400 core\nout vec4 c;\n" + text)})
                .project;
        Document document(project);
        const Result<TemplateResult> result = addShadowMap(document, getEngine().planFrame({project}));
        QVERIFY(result);
        QVERIFY_CONTAINS(formatDiagnostics(result->warnings), reason);
        QVERIFY(!document.getSource(getSourceId(project.preset.draws[0], Stage::Fragment)).hasEdits());
        QCOMPARE(document.getSelectedDraw().name, "floor");
    }

    void leavesShaderThatSamplesShadowMap()
    {
        const Project project = createJob({"lesson:shadow-map"}).project;
        Document document(project);
        QVERIFY(addShadowMap(document, renderScene(project)));
        QVERIFY(std::ranges::none_of(document.project().sources | std::views::values, &ShaderSource::hasEdits));
    }
};

LAMPWORK_SUITE(SelfShadowTest)

} // namespace
} // namespace lampwork::test

#include "SelfShadowTest.moc"
