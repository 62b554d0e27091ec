#include "tests/lessons/LessonRendering.h"

namespace lampwork::test {

class TessellationLessonsTest : public QObject {
    Q_OBJECT

    quint64 countPrimitives(const QString& lesson, const std::map<QString, NumberList>& values = {})
    {
        RenderJob job = createLessonJob(lesson);
        for (const auto& [name, numbers] : values)
            job.project.preset.uniforms.overrides[name] = numbers;
        return renderChecked(m_engine, job).getPrimitiveCount();
    }

    /// Counts the background pixels that a flood fill from the top left corner of `image` does not reach.
    static int countHolePixels(QImage image)
    {
        const QRgb background = image.pixel(0, 0);
        std::vector<QPoint> pendingPixels{{0, 0}};
        while (!pendingPixels.empty()) {
            const QPoint pixel = pendingPixels.back();
            pendingPixels.pop_back();
            if (!image.valid(pixel) || image.pixel(pixel) != background)
                continue;
            image.setPixel(pixel, ~background);
            for (int step = 0; step < 9; ++step)
                pendingPixels.push_back(pixel + QPoint(step % 3 - 1, step / 3 - 1));
        }
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return int(std::count(pixels, pixels + image.width() * image.height(), background));
    }

    Engine m_engine;

private slots:
    void primitiveCountsMatchFormulas()
    {
        for (const quint64 n : {1, 2, 3, 4, 7, 16, 63}) {
            const NumberList level{double(n)};
            QCOMPARE(countPrimitives("tess-triangle", {{"outerLevel", level}, {"innerLevel", level}}),
                     (3 * n * n - n % 2) / 2);
            QCOMPARE(countPrimitives("tess-quads", {{"outerLevel", level}, {"innerLevel", level}}), 2 * n * n);
            QCOMPARE(countPrimitives("tess-bezier", {{"level", level}}), 2 * n * n);
            QCOMPARE(countPrimitives("tess-isolines", {{"outerLevel", {double(n), 5}}}), 5 * n);
        }
    }

    void primitiveCountsMatchNotes()
    {
        QCOMPARE(countPrimitives("tess-triangle"), 24U);
        QCOMPARE(countPrimitives("tess-no-control"), 24U);
        QCOMPARE(countPrimitives("tess-cpu"), 1728U);
        QCOMPARE(countPrimitives("tess-geometry", {{"level", {1}}}), 20U);
        QCOMPARE(countPrimitives("tess-displacement", {{"detail", {0}}}), 72U);
    }

    void usesPresetLevelsWithoutControlShader()
    {
        RenderJob job = createLessonJob("tess-no-control");
        job.project.preset.draws[0].patch = {3, glm::vec4(5), glm::vec2(5)};
        QCOMPARE(renderChecked(m_engine, job).getPrimitiveCount(), 37U);
        job.project.preset.draws[0].patch = {};
        QCOMPARE(renderChecked(m_engine, job).getPrimitiveCount(), 1U);
    }

    void tessellatesNearTerrainMoreFinely()
    {
        RenderJob job = createLessonJob("tess-displacement");
        const quint64 defaultCount = renderChecked(m_engine, job).getPrimitiveCount();
        job.project.view.camera.distance = 10;
        QVERIFY(renderChecked(m_engine, job).getPrimitiveCount() < defaultCount / 4);
    }

    void isWatertightOnlyWithSharedEdgeRule_data()
    {
        QTest::addColumn<float>("yaw");
        QTest::addColumn<float>("pitch");
        QTest::addColumn<float>("distance");
        QTest::newRow("front") << 25.0F << 38.0F << 3.6F;
        QTest::newRow("side") << 100.0F << 50.0F << 4.0F;
        QTest::newRow("behind") << 200.0F << 45.0F << 4.4F;
        QTest::newRow("high") << -60.0F << 65.0F << 4.2F;
    }
    void isWatertightOnlyWithSharedEdgeRule()
    {
        QFETCH(float, yaw);
        QFETCH(float, pitch);
        QFETCH(float, distance);
        RenderJob job = createLessonJob("tess-cracks");
        job.size = {480, 360};
        job.project.view.camera = {yaw, pitch, 50, glm::vec3(0), distance};
        const QImage watertightImage = renderChecked(m_engine, job).image;
        QVERIFY(countCoveredPixels(watertightImage) > 15000);
        QCOMPARE(countHolePixels(watertightImage), 0);
        job.project.preset.uniforms.overrides["sharedEdgeRule"] = {0};
        QVERIFY(countHolePixels(renderChecked(m_engine, job).image) > 20);
    }

    void tessellatesCubeIntoSphere_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::newRow("tessellated") << "tess-curved";
        QTest::newRow("subdivided") << "tess-cpu";
    }
    void tessellatesCubeIntoSphere()
    {
        QFETCH(QString, lesson);
        RenderJob job = createLessonJob(lesson);
        const QImage image = renderChecked(m_engine, job).image;
        for (const QPoint& pixel : listPixels(job)) {
            const CameraRay ray(job, pixel);
            const double centerDistance = glm::length(glm::cross(ray.origin, ray.direction));
            if (std::abs(centerDistance - 1.39) > 0.015)
                QCOMPARE(image.pixel(pixel) != image.pixel(0, 0), centerDistance < 1.39);
        }
    }

    void rendersPlanarBezierGridAsSquare()
    {
        RenderJob job = createLessonJob("tess-bezier");
        job.project.view.camera = {20, 20, 40, glm::vec3(0), 4};
        std::vector<glm::vec4> points;
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 4; ++column)
                points.emplace_back(glm::vec2(column, row) / 1.5F - 1.0F, 0, 1);
        }
        job.project.preset.draws[0].model.mesh = {PointsMesh{points}};
        job.project.preset.lights = {{glm::vec3(0, 1, 2), 9}};

        RenderJob squareJob = createLessonJob("blinn-phong");
        squareJob.project.preset.setMesh(0, {ShapeMesh{Shape::Plane}});
        squareJob.project.view = job.project.view;
        squareJob.project.preset.lights = job.project.preset.lights;
        squareJob.project.preset.uniforms = job.project.preset.uniforms;
        QVERIFY(countDifferingPixels(renderChecked(m_engine, job).image, renderChecked(m_engine, squareJob).image,
                                     12) < 40);
    }
};

LAMPWORK_SUITE(TessellationLessonsTest)

} // namespace lampwork::test

#include "TessellationLessonsTest.moc"
