#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/core/workers/importer/ModelWriters.h"
#include "tests/lessons/LessonRendering.h"

namespace lampwork::test {

/// The lessons with user-supplied models and images.
class ModelsTest : public QObject {
    Q_OBJECT

    static void addSkinningLessonRows()
    {
        QTest::addColumn<QString>("skinning");
        QTest::addColumn<QString>("plain");
        QTest::newRow("skinning") << "skinning"
                                  << "blinn-phong";
        QTest::newRow("skinning-normal-map") << "skinning-normal-map"
                                             << "normal-map";
    }

    /// Renders the model `fileBytes` with `lesson`, in a scene that is the same for every lesson.
    QImage renderModelFile(const QString& lesson, const QString& name, const QByteArray& fileBytes)
    {
        RenderJob job = createLessonJob(lesson);
        setModelFile(job, m_scratch.writeFile(QString::number(m_fileCount++) + '/' + name, fileBytes));
        job.project.view = {{20, 10, 40, glm::vec3(0), 4}, 0.5};
        job.project.preset.lights = {{glm::vec3(-1.5F, 1.5F, 2), 9}};
        job.project.preset.uniforms.overrides.clear();
        for (auto& [sampler, textureConfig] : job.project.preset.uniforms.textures)
            textureConfig.image.builtInName = sampler == "normalMap" ? "bricks-normal" : "uv-grid";
        return renderChecked(m_engine, job).image;
    }

    Engine m_engine;
    TestDirectory m_scratch;
    int m_fileCount = 0;

private slots:
    void skinsThreeHundredBonesIndependently_data() { addSkinningLessonRows(); }
    void skinsThreeHundredBonesIndependently()
    {
        QFETCH(QString, skinning);
        QFETCH(QString, plain);
        const Mesh tile = makeShape(Shape::Plane, 1);
        Mesh rigged, baked;
        rigged.skeleton = {.joints = {{"root"}}, .clips = {{"turn", 1}}};
        for (int bone = 0; bone < 300; ++bone) {
            const int row = bone / 20;
            const glm::vec3 center = glm::vec3(bone % 20 - 10, row - 7, 0) * 0.14F;
            const glm::quat boneRotation = glm::angleAxis(float(bone), glm::normalize(glm::vec3(0.2F, 0.3F, 1)));
            rigged.skeleton.joints.push_back({QString::number(bone), 0, {center}});
            rigged.skeleton.bones.push_back({bone + 1, Transform{-center}.toMatrix()});
            rigged.skeleton.clips[0].tracks.push_back(
                {.jointIndex = bone + 1, .rotations = {{0, boneRotation}, {1, boneRotation}}});
            for (const auto& [mesh, rotation] :
                 {std::pair{&rigged, glm::quat(1, 0, 0, 0)}, {&baked, boneRotation}}) {
                for (const quint32 corner : tile.indices) {
                    mesh->indices.push_back(quint32(mesh->positions.size()));
                    mesh->positions.emplace_back(center + rotation * glm::vec3(tile.positions[corner]) * 0.045F, 1);
                    mesh->normals.push_back(rotation * glm::vec3(0, 0, 1));
                    mesh->tangents.emplace_back(rotation * glm::vec3(1, 0, 0), 1);
                    mesh->uvs.push_back(tile.uvs[corner] / 16.0F);
                }
            }
            rigged.bones.resize(rigged.positions.size(), {bone, 0, 0, 0});
            rigged.weights.resize(rigged.positions.size(), {1, 0, 0, 0});
        }
        const QImage expected = renderModelFile(plain, "baked.glb", GltfWriter(baked).toGlb());
        QVERIFY(countCoveredPixels(expected) > 5000);
        // One tile covers about 20 pixels.
        QVERIFY(countDifferingPixels(renderModelFile(skinning, "rigged.glb", GltfWriter(rigged).toGlb()),
                                     expected) < 5);
    }

    void leavesUnskinnedMeshUnchanged_data() { addSkinningLessonRows(); }
    void leavesUnskinnedMeshUnchanged()
    {
        QFETCH(QString, skinning);
        QFETCH(QString, plain);
        const QByteArray fileBytes = serializeModel("knot.obj", makeShape(Shape::Knot, 6));
        const QImage expected = renderModelFile(plain, "knot.obj", fileBytes);
        QVERIFY(countCoveredPixels(expected) > 3000);
        QCOMPARE(countDifferingPixels(renderModelFile(skinning, "knot.obj", fileBytes), expected), 0);
    }

    void generatedTangentsMatchAuthoredTangents_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : getModelFileNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void generatedTangentsMatchAuthoredTangents()
    {
        QFETCH(QString, name);
        Mesh box = makeShape(Shape::Cube, 1);
        const QImage expected = renderModelFile("normal-map", "own.glb", GltfWriter(box).toGlb());
        for (glm::vec4& tangent : box.tangents)
            tangent.w = -1;
        QVERIFY(countDifferingPixels(renderModelFile("normal-map", "inverted.glb", GltfWriter(box).toGlb()),
                                     expected) > 1000);
        box.tangents.clear();
        QCOMPARE(countDifferingPixels(renderModelFile("normal-map", name, serializeModel(name, box)), expected), 0);
    }

    void framesAndLightsAnyScaleAndOffset()
    {
        const auto renderTorus = [&](float scale, float offset) {
            Mesh mesh{.positions = makeShape(Shape::Torus, 8).positions,
                      .indices = makeShape(Shape::Torus, 8).indices};
            for (glm::vec4& position : mesh.positions)
                position = {glm::vec3(position) * scale + offset, 1};
            RenderJob job = createLessonJob("lambert");
            setModelFile(job, m_scratch.writeFile(QString("%1.glb").arg(m_fileCount++), GltfWriter(mesh).toGlb()));
            return renderChecked(m_engine, job).image;
        };
        const QImage expected = renderTorus(1, 0);
        QVERIFY(countCoveredPixels(expected) > 3000);
        QVERIFY(countDifferingPixels(renderTorus(1e-6F, 0), expected, 6) < 100);
        QVERIFY(countDifferingPixels(renderTorus(1e8F, 0), expected, 6) < 100);
        QVERIFY(countDifferingPixels(renderTorus(1, 5000), expected, 6) < 100);
    }

    void preservesColorsOfEachImageFormat_data()
    {
        QTest::addColumn<QImage::Format>("format");
        QTest::newRow("RGB") << QImage::Format_RGB888;
        QTest::newRow("gray") << QImage::Format_Grayscale8;
        QTest::newRow("16-bit gray") << QImage::Format_Grayscale16;
        QTest::newRow("16-bit") << QImage::Format_RGBA64;
        QTest::newRow("palette") << QImage::Format_Indexed8;
        QTest::newRow("1-bit") << QImage::Format_Mono;
    }
    void preservesColorsOfEachImageFormat()
    {
        QFETCH(QImage::Format, format);
        QImage image(5, 5, QImage::Format_RGB32);
        for (int i = 0; i < 25; ++i)
            image.setPixel(i % 5, i / 5, qRgb(10 * i, 250 - 7 * i, i * 97 % 256));
        image.convertTo(format);
        const QString path = m_scratch.getPath(QString("%1.png").arg(m_fileCount++));
        QVERIFY(image.save(path));

        // The plane exactly fills the image, at one pixel per texel.
        RenderJob job = createLessonJob("decal");
        job.size = {5, 5};
        job.project.preset.setMesh(0, {ShapeMesh{Shape::Plane}});
        job.project.view.camera = {0, 0, 90, glm::vec3(0), 1};
        job.project.preset.uniforms.textures["diffuseMap"] = {{.path = path}};
        QCOMPARE(countDifferingPixels(renderChecked(m_engine, job).image, image, 1), 0);
    }
};

LAMPWORK_SUITE(ModelsTest)

} // namespace lampwork::test

#include "ModelsTest.moc"
