// Format 1 is released, so every later version must read it completely. Together, the fixtures in format-1/ use
// every key, as its writer saved them. Never modify them: add new fixtures for a new format.

#include "core/document/io/PresetFile.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/Suite.h"

#include <QFile>

using namespace lampwork;
using namespace lampwork::test;

class PresetFormat1Test : public QObject {
    Q_OBJECT

    static QString getFixturePath(const QString& name)
    {
        return resolvePath(getAbsolutePath(LAMPWORK_SOURCE_DIRECTORY "/tests/core/document/format-1"), name);
    }
    static QString getPackedPath(const QString& name) { return getFixturePath("draws.lamp/" + name); }

    Project m_project;

private slots:
    void initTestCase()
    {
        m_project = openProject({getFixturePath("draws.lamp")});
        QCOMPARE(m_project.preset.draws.size(), 4U);
    }

    void roundTripsWithoutWarnings()
    {
        for (const char* name : {"draws.lamp", "single.lamp"}) {
            const Result<Project> project = openInputs({getFixturePath(name)});
            QCOMPARE(getErrorMessage(project), "");
            QCOMPARE(project->warnings.empty() ? "" : project->warnings[0].toString(), "");
            QFile file(getFixturePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(writePreset(*project, getFixturePath(".")).split('\n'), file.readAll().split('\n'));
        }
    }

    void readsStages() const
    {
        const DrawConfig& firstDraw = m_project.preset.draws[0];
        QCOMPARE(getStageText(m_project, Stage::Vertex), "// vertex\n");
        QCOMPARE(firstDraw.stages[Stage::Vertex].value().preludePaths,
                 QStringList(getFixturePath("shaders/common.glsl")));
        QCOMPARE(getStageText(m_project, Stage::TessControl), "// control");
        QVERIFY(!firstDraw.isStageEnabled(Stage::TessControl));
        QCOMPARE(getStageText(m_project, Stage::TessEvaluation), "// evaluation\n");
        QCOMPARE(getStageText(m_project, Stage::Geometry), "// geometry");
        QCOMPARE(m_project.getIncludeDirectory(m_project.sources.at(getStageSourceId(m_project, Stage::Geometry))),
                 getPackedPath("packed"));
        QCOMPARE(getStageText(m_project, Stage::Fragment), "// \"fragment\"\n\tsecond line\n");
        QCOMPARE(m_project.sources.at(firstDraw.fallback.value().vertexSourceId).text, "// fallback");
        QCOMPARE(firstDraw.fallback.value().subdivisionLevel, 8);

        QCOMPARE(getStageSourceId(m_project, Stage::Vertex, 1), getStageSourceId(m_project, Stage::Vertex, 0));
        QCOMPARE(getStageSourceId(m_project, Stage::Fragment, 2), getStageSourceId(m_project, Stage::Fragment, 0));
        QCOMPARE(getStageText(m_project, Stage::Fragment, 3), "// depth");
    }

    void readsModels() const
    {
        const Preset& preset = m_project.preset;
        const Model& firstModel = preset.getModel(0);
        QVERIFY(firstModel.mesh == (MeshConfig{FileMesh{getFixturePath("models/hero.glb")}, 2}));
        QVERIFY(firstModel.transform == (Transform{{1, 2, 3}, glm::quat(0.8F, 0, 0.6F, 0), {2, 2, 0.5F}}));
        const glm::mat4 boneMatrix(2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 4, 5, 6, 1);
        QVERIFY(firstModel.pose ==
                (Pose{"Walk",
                      false,
                      {{"arm", {.offset = {.translation = {0, 0.5F, 0}}}}, {"head", {.matrix = boneMatrix}}}}));
        QCOMPARE(preset.getModelOwnerIndex(1), 0);
        QVERIFY(preset.getModel(2).mesh == (MeshConfig{ShapeMesh{Shape::Torus, 12, true}}));
        QVERIFY(preset.getModel(3).mesh == (MeshConfig{PointsMesh{{{1, 2, 0, 1}, {1, 2, 3, 1}, {1, 2, 3, 4}}}}));
    }

    void readsDrawSettings() const
    {
        const std::vector<DrawConfig>& draws = m_project.preset.draws;
        QCOMPARE(draws[0].name, "hero");
        QVERIFY(!draws[0].isDisabled && draws[1].isDisabled);
        QVERIFY(draws[0].patch == (PatchConfig{4, {2, 3, 4, 5}, {6, 7}}));
        QVERIFY(draws[0].renderTargets.at(0) == (RenderTarget{"scene", RenderTargetKind::Color, std::nullopt}));
        QVERIFY(draws[1].renderTargets.at(0) ==
                (RenderTarget{"shadowMap", RenderTargetKind::Depth, glm::ivec2(512, 256)}));
        QVERIFY(draws[2].renderTargets.empty());
        QCOMPARE(draws[0].viewpoint, Viewpoint::Camera);
        QCOMPARE(draws[1].viewpoint, Viewpoint::PointLight);
        QCOMPARE(draws[2].viewpoint, Viewpoint::DirectionalLight);
        QVERIFY(draws[0].state == (DrawState{DepthMode::On, CullMode::Back, BlendMode::Alpha}));
        QVERIFY(draws[1].state == (DrawState{DepthMode::ReadOnly, CullMode::Front, BlendMode::None}));
        QVERIFY(draws[2].state == (DrawState{DepthMode::Off, CullMode::None, BlendMode::Add}));
    }

    void readsUniformOverrides() const
    {
        const UniformOverrides& drawUniforms = m_project.preset.draws[0].uniforms;
        QVERIFY(drawUniforms.overrides == (UniformValueMap{{"gain", {2}}}));
        QCOMPARE(drawUniforms.bindings.at("uv"), "none");
        QVERIFY(drawUniforms.textures.at("diffuseMap") ==
                (TextureConfig{
                    {.builtInName = "tiles"}, {TextureFilter::Mipmap, TextureWrap::Repeat, false, false}, true}));

        const UniformOverrides& presetUniforms = m_project.preset.uniforms;
        QVERIFY(presetUniforms.overrides == (UniformValueMap{{"gain", {0.1}},
                                                             {"lightDir[1]", {0, -1, 1e-7}},
                                                             {"material.shininess", {32}},
                                                             {"odd", {qInf(), -qInf()}}}));
        QCOMPARE(presetUniforms.bindings.at("phase"), "time");
        const ImageSource detail{.path = getPackedPath("packed/detail.png"),
                                 .mipLevelPaths = {getFixturePath("images/small.png")}};
        QVERIFY(presetUniforms.textures.at("detailMap") ==
                (TextureConfig{detail, {TextureFilter::Nearest, TextureWrap::Clamp, true, true}}));
        QCOMPARE(FileReader(m_project.fileScope).read(detail.path, 9).value(), QByteArray("\0\xFF\0", 3));
        ImageSource sky;
        for (const char* face : {"px.png", "nx.png", "py.png", "ny.png", "pz.png", "nz.png"})
            sky.facePaths << getFixturePath(face);
        QVERIFY(presetUniforms.textures.at("skyMap") ==
                (TextureConfig{sky, {TextureFilter::Linear, TextureWrap::Mirror}}));
    }

    void readsCameraAndLights() const
    {
        QVERIFY(m_project.view == (ViewState{{-40, 30.5F, 55, glm::vec3(0, 1, 0.25F), 7}, 1.5}));
        const Lights& lights = m_project.preset.lights;
        QVERIFY(lights.point == (PointLight{glm::vec3(1, 2, 3), 12, {2, 1.5F, 1}}));
        QVERIFY(lights.ambient == glm::vec3(0.1F, 0.2F, 0.3F));
        QVERIFY(lights.directional[0] == (DirectionalLight{{0, 1, 0}, {1, 0.5F, 0}}));
        QVERIFY(lights.directional[2].color == glm::vec3(0, 0, 1));
        QVERIFY(m_project.preset.backgroundColor == glm::vec4(0.2F, 0.4F, 0.6F, 0.5F));
    }

    void readsTeachingConfig() const
    {
        QCOMPARE(m_project.preset.title, "Every key, 빛");
        QCOMPARE(m_project.preset.notes, "Notes in a file.\n");
        const TeachingConfig& teachingConfig = m_project.preset.teaching;
        const Snapshot expectedSnapshot{
            "Dim", {.yaw = 90}, 3, {.ambient = glm::vec3(0)}, {{"gain", {0.5}}}, {{}, {{"bias", {0.01}}}}};
        QVERIFY(teachingConfig.snapshots == std::vector{expectedSnapshot});
        const ExerciseTask expectedTask{
            "highlight", "Add a highlight.", 2.5, GradingMode::Manual, {"Use H.", "Use pow."}};
        QVERIFY(teachingConfig.tasks == std::vector{expectedTask});
        QCOMPARE(teachingConfig.presentedUniforms, QStringList("gain"));
        QCOMPARE(teachingConfig.fixedUniforms, QStringList("material.shininess"));
        QCOMPARE(teachingConfig.exerciseId, "diffuse");
    }

    void readsSingleTopLevelDraw()
    {
        const Project project = openProject({getFixturePath("single.lamp")});
        const Preset& preset = project.preset;
        QCOMPARE(preset.notes, "# One draw\n\nIts keys stand at the top.");
        QCOMPARE(preset.draws.size(), 1U);
        QCOMPARE(preset.draws[0].name, "alone");
        QCOMPARE(project.getIncludeDirectory(project.sources.at(getStageSourceId(project, Stage::Fragment))),
                 getFixturePath("shaders"));
        QVERIFY(preset.getModel(0).mesh == MeshConfig{ShapeMesh{Shape::Cube}});
        QVERIFY(preset.getModel(0).pose.clipName == QString());
        QCOMPARE(preset.draws[0].state.cullMode, CullMode::Back);
        QVERIFY(std::isnan(preset.uniforms.overrides.at("broken").at(0)));
        QVERIFY(preset.backgroundColor == glm::vec4(1, 0, 0, 1));
    }

    /// The writer omits default values, so changing a default would change how existing files render.
    void usesDefaultsForOmittedKeys()
    {
        const Project project = readPreset("{\"format\": 1, \"stages\": {}, \"tasks\": [{}]}", {}).value();
        const Preset& preset = project.preset;
        QVERIFY(project.view == (ViewState{{25, 15, 40, std::nullopt, std::nullopt}, 0}));
        QVERIFY(preset.lights.point == (PointLight{std::nullopt, std::nullopt, {1.25F, 1.2F, 1.1F}}));
        QVERIFY(preset.lights.ambient == glm::vec3(0.16F, 0.17F, 0.2F));
        QVERIFY(preset.lights.directional[0] == (DirectionalLight{{-0.48F, 0.6F, 0.64F}, {0.8F, 0.72F, 0.6F}}));
        QVERIFY(preset.lights.directional[1] == (DirectionalLight{{0.8F, 0, 0.6F}, {0.16F, 0.24F, 0.42F}}));
        QVERIFY(preset.lights.directional[2] == (DirectionalLight{{0.48F, 0.6F, -0.64F}, {0.45F, 0.3F, 0.3F}}));
        QVERIFY(preset.backgroundColor == glm::vec4(0.1F, 0.1F, 0.12F, 1));
        QVERIFY(preset.getModel(0).mesh == (MeshConfig{ShapeMesh{Shape::Sphere, std::nullopt, false, true}, 1}));
        QVERIFY(preset.getModel(0).pose == (Pose{std::nullopt, true}));
        QVERIFY(preset.draws[0].patch == (PatchConfig{3, {1, 1, 1, 1}, {1, 1}}));
        QVERIFY(preset.teaching.tasks.at(0) == (ExerciseTask{.points = 1, .gradingMode = GradingMode::Automatic}));
    }
};

LAMPWORK_SUITE(PresetFormat1Test)
#include "PresetFormat1Test.moc"
