#include "core/document/io/Course.h"
#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/lessons/ReferenceRenderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include <random>

namespace lampwork::test {

/// Renders a curved, skinned sheet with a random transform, lights and textures.
class LightingTest : public QObject {
    Q_OBJECT

    static constexpr float hingeY = 0.15F, maxBendAngle = 0.6F, seconds = 0.75F;

    float generateFloat(float min, float max) { return std::uniform_real_distribution<float>(min, max)(m_random); }
    glm::vec3 generateVector(const glm::vec3& min, const glm::vec3& max)
    {
        return {generateFloat(min.x, max.x), generateFloat(min.y, max.y), generateFloat(min.z, max.z)};
    }

    static Mesh createSheetMesh(float handedness)
    {
        Mesh mesh = makeShape(Shape::Plane, 3);
        for (size_t i = 0; i < mesh.positions.size(); ++i) {
            const glm::vec2 position = mesh.positions[i];
            mesh.positions[i].z = -0.15F * glm::dot(position, position);
            mesh.normals[i] = glm::normalize(glm::vec3(0.3F * position, 1));
            mesh.tangents[i] = {glm::normalize(glm::vec3(1, 0, -0.3F * position.x)), handedness};
            mesh.uvs[i] = 0.5F + 0.35F * position;
            mesh.bones.emplace_back(0, 0, 0, 1);
            mesh.weights.emplace_back(0.5F - position.y / 2, 0, 0, 0.5F + position.y / 2);
        }
        const AnimationTrack bendTrack{
            .jointIndex = 1,
            .rotations = {{0, {1, 0, 0, 0}}, {1, glm::angleAxis(maxBendAngle, glm::vec3(1, 0, 0))}}};
        mesh.skeleton = {{{"base"}, {"flap", 0, {{0, hingeY, 0}}}},
                         {{0}, {1, glm::translate(glm::mat4(1), {0, -hingeY, 0})}},
                         {{"bend", 1, {bendTrack}}}};
        return mesh;
    }

    static void setSceneTriangles(ReferenceScene& scene, const Mesh& mesh, const glm::dmat4& toWorld,
                                  double bendAngle)
    {
        const glm::dmat4 identity(1);
        const glm::dmat4 bendMatrix = glm::translate(
            glm::rotate(glm::translate(identity, {0, hingeY, 0}), bendAngle, {1, 0, 0}), {0, -hingeY, 0});
        scene.triangles.resize(mesh.indices.size() / 3);
        for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const quint32 i = mesh.indices[corner];
            const glm::dmat4 vertexToWorld =
                toWorld * (identity * double(mesh.weights[i].x) + bendMatrix * double(mesh.weights[i].w));
            scene.triangles[corner / 3][corner % 3] = {
                vertexToWorld * mesh.positions[i], glm::normalize(glm::dmat3(vertexToWorld) * mesh.normals[i]),
                glm::normalize(glm::dmat3(vertexToWorld) * glm::dvec3(mesh.tangents[i])), mesh.tangents[i].w,
                mesh.uvs[i]};
        }
    }

    /// Also writes the image to a file and binds it to `sampler` in `job`.
    QImage generateTexture(RenderJob& job, const QString& sampler, const glm::vec3& min, const glm::vec3& max)
    {
        QImage image(5, 5, QImage::Format_RGB32);
        for (int i = 0; i < 25; ++i) {
            const glm::vec3 color = generateVector(min, max);
            image.setPixelColor(i % 5, i / 5, QColor::fromRgbF(color.r, color.g, color.b));
        }
        const QString path = m_scratch.getPath(QString("%1 %2.png").arg(sampler, QTest::currentDataTag()));
        image.save(path);
        const auto& textures = job.project.preset.uniforms.textures;
        if (textures.contains(sampler))
            job.project.preset.uniforms.textures[sampler] = {{.path = path}};
        return image;
    }

    ReferenceScene generateScene(RenderJob& job, const QString& lesson, int seed)
    {
        m_random.seed(seed);
        Preset& preset = job.project.preset;
        const Mesh mesh = createSheetMesh(seed % 2 ? 1 : -1);
        setModelFile(job, m_scratch.writeFile(QString("sheet %1.glb").arg(QTest::currentDataTag()),
                                              GltfWriter(mesh).toGlb()));
        if (!lesson.startsWith("skinning"))
            preset.getModel(0).pose.clipName = "";
        const Transform modelTransform{generateVector(glm::vec3(-0.2F), glm::vec3(0.2F)),
                                       glm::quat(generateVector({-0.2F, -0.2F, -3}, {0.2F, 0.2F, 3}))};
        preset.getModel(0).transform = modelTransform;
        job.project.view = {{generateFloat(-15, 15), generateFloat(-15, 15), 42, glm::vec3(0), 3.4F}, seconds};

        // The point light's attenuation reaches 0 within the sheet.
        preset.lights.point = {generateVector({-0.8F, -0.8F, 0.9F}, {0.8F, 0.8F, 1.1F}), generateFloat(1.7F, 2.1F),
                               generateVector(glm::vec3(1), glm::vec3(1.6F))};
        preset.lights.ambient = generateVector(glm::vec3(0.1F), glm::vec3(0.25F));
        for (DirectionalLight& light : preset.lights.directional)
            light = {glm::normalize(generateVector({-1, -1, 0.2F}, {1, 1, 1})),
                     generateVector(glm::vec3(0.1F), glm::vec3(0.3F))};

        ReferenceScene scene{.diffuseMap = generateTexture(job, "diffuseMap", glm::vec3(0.3F), glm::vec3(1)),
                             .specularMap = generateTexture(job, "specularMap", glm::vec3(0.3F), glm::vec3(1)),
                             .normalMap =
                                 generateTexture(job, "normalMap", {0.35F, 0.35F, 0.9F}, {0.65F, 0.65F, 1}),
                             .lights = preset.lights,
                             .tint = generateVector(glm::vec3(0.7F), glm::vec3(1)),
                             .exponent = generateFloat(5, 20),
                             .roughness = generateFloat(0.3F, 0.7F),
                             .metalness = generateFloat(0.2F, 0.8F),
                             .gamma = generateFloat(1.8F, 2.4F)};
        setSceneTriangles(scene, mesh, modelTransform.toMatrix(),
                          lesson.startsWith("skinning") ? maxBendAngle * seconds : 0);

        const std::map<QString, NumberList> values{{"constantColor", {scene.tint.r, scene.tint.g, scene.tint.b, 1}},
                                                   {"baseColor", {scene.tint.r, scene.tint.g, scene.tint.b}},
                                                   {"specExponent", {scene.exponent}},
                                                   {"roughness", {scene.roughness}},
                                                   {"metalness", {scene.metalness}},
                                                   {"gamma", {scene.gamma}},
                                                   {"split", {0}}};
        for (const SharedBuild build = m_engine.planFrame(job).draws.at(0).latestBuild;
             const glsl::Uniform& uniform : build->program.uniforms) {
            if (values.contains(uniform.name))
                preset.uniforms.overrides[uniform.name] = values.at(uniform.name);
        }
        return scene;
    }

    Engine m_engine;
    TestDirectory m_scratch;
    std::mt19937 m_random;

private slots:
    void matchesCpuReference_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<int>("seed");
        const std::vector<Lesson>& lessons = getBuiltInCourse().at(0).lessons;
        QCOMPARE(lessons.size(), 13U);
        for (const Lesson& lesson : lessons) {
            for (const int seed : {1, 2})
                QTest::addRow("%s %d", qPrintable(lesson.id), seed) << lesson.id << seed;
        }
    }
    void matchesCpuReference()
    {
        QFETCH(QString, lesson);
        QFETCH(int, seed);
        RenderJob job = createLessonJob(lesson);
        const ReferenceScene scene = generateScene(job, lesson, seed);
        const QImage image = renderChecked(m_engine, job).image;

        int comparedCount = 0;
        double maxError = 0;
        for (const QPoint& pixel : listPixels(job)) {
            if (const auto expected = computeReferenceColor(lesson, scene, CameraRay(job, pixel))) {
                const glm::dvec3 error = glm::abs(glm::min(*expected, 1.0) - getPixelColor(image, pixel)) * 255.0;
                QVERIFY(std::isfinite(error.r + error.g + error.b));
                maxError = std::max({maxError, error.r, error.g, error.b});
                ++comparedCount;
            }
        }
        QVERIFY(comparedCount > 8000);
        // 8-bit filtering adds an error of 1/255, and a specular highlight amplifies that error in a normal.
        QVERIFY2(maxError < (lesson.endsWith("normal-map") ? 5 : 3), qPrintable(QString::number(maxError)));
    }

    void degenerateLightPositionsProduceNoNan_data()
    {
        QTest::addColumn<QString>("lesson");
        for (const Lesson& lesson : getBuiltInCourse().at(0).lessons)
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }
    void degenerateLightPositionsProduceNoNan()
    {
        // A vertex and a pixel center are both at the origin. NaN would render darker than the ambient light.
        QFETCH(QString, lesson);
        RenderJob job = createLessonJob(lesson);
        Preset& preset = job.project.preset;
        job.size = {33, 33};
        job.project.view.camera = {0, 0, 20, glm::vec3(0), 4};
        preset.setMesh(0, {ShapeMesh{Shape::Plane, 2}});
        preset.uniforms.textures["diffuseMap"] = {{"white"}};
        preset.lights.ambient = glm::vec3(0.5F);
        preset.lights.directional[0].direction = {0, 0, -1};
        for (const float depth : {0.0F, -2.0F}) {
            preset.lights.point = {glm::vec3(0, 0, depth), 5};
            const QImage image = renderChecked(m_engine, job).image;
            for (const QPoint& pixel : listPixels(job))
                QVERIFY(getPixelColor(image, pixel).r > 0.4);
        }
    }
};

LAMPWORK_SUITE(LightingTest)

} // namespace lampwork::test

#include "LightingTest.moc"
