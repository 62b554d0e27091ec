#include "core/debugger/visualization/LightingDiagram.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

using debugger::VectorRole;
using debugger::VectorSpace;

class LightingDiagramTest : public QObject {
    Q_OBJECT

    /// The sphere is rotated, so that model, world and view space all differ.
    static RenderJob createSphereJob(const QString& lesson)
    {
        RenderJob job = createJob({"lesson:" + lesson}, {200, 200});
        Model& model = job.project.preset.draws[0].model;
        model = {{ShapeMesh{Shape::Sphere}}};
        model.transform.rotation = glm::angleAxis(1.0F, glm::normalize(glm::vec3(1, 2, 3)));
        job.project.preset.uniforms.textures["specularMap"].image = {.builtInName = "white"};
        return job;
    }

    static debugger::LightResponseCurve computeResponseCurve(const RenderJob& job)
    {
        ProbeFixture fixture(job);
        return debugger::computeLightResponse(fixture.session, fixture.probePixel({120, 100}))
            .value_or(debugger::LightResponseCurve{});
    }

private slots:
    void infersSpaceOfLightVector_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<int>("space");
        QTest::newRow("model") << "blinn-phong" << int(VectorSpace::Model);
        QTest::newRow("view") << "blinn-phong-view-space" << int(VectorSpace::View);
        QTest::newRow("tangent") << "normal-map" << int(VectorSpace::Tangent);
    }

    void infersSpaceOfLightVector()
    {
        QFETCH(QString, lesson);
        QFETCH(int, space);
        ProbeFixture fixture(createSphereJob(lesson));
        const debugger::ProbeResult result = fixture.probePixel({85, 90});
        const PlannedDraw& draw = fixture.plan.draws[0];
        QVERIFY(std::abs(glm::length(result.point.position) - 1) < 0.01);
        const std::vector<debugger::LightingVector> vectors = debugger::computeLightingVectors(result, draw, {});
        const auto light = std::ranges::find(vectors, VectorRole::Light, &debugger::LightingVector::role);
        QVERIFY(light != vectors.end());
        QCOMPARE(int(light->space), space);
        QVERIFY(glm::distance(light->direction, glm::normalize(draw.scene.lightPosition - result.point.position)) <
                0.02);

        const debugger::VectorAngle angle = debugger::computeVectorAngles(vectors).at(0);
        const double cosine =
            glm::dot(glm::dvec3(getLastValue(result.trace, "N")), glm::dvec3(getLastValue(result.trace, "L")));
        QCOMPARE(angle.fromName + angle.toName, "NL");
        QVERIFY(std::abs(angle.degrees - glm::degrees(std::acos(cosine))) < 0.01);
    }

    void usesFirstLightOfLoop()
    {
        ProbeFixture fixture(createSphereJob("cook-torrance"));
        const PlannedDraw& draw = fixture.plan.draws[0];
        const debugger::LightingVector light =
            debugger::computeLightingVectors(fixture.probePixel({85, 90}), draw, {}).at(1);
        QCOMPARE(light.name, "L");
        QVERIFY(glm::distance(light.direction, glm::normalize(draw.scene.lights.directional[0].direction)) < 1e-4);
    }

    void appliesVectorOverrides()
    {
        ProbeFixture fixture(createSphereJob("blinn-phong"));
        const debugger::ProbeResult result = fixture.probePixel({85, 90});
        const auto vectors = debugger::computeLightingVectors(
            result, fixture.plan.draws[0], {{"H", {false}}, {"surfacePos", {true, VectorSpace::World}}});
        QCOMPARE(std::ranges::count(vectors, "H", &debugger::LightingVector::name), 0);
        QCOMPARE(vectors.back().name, "surfacePos");
        QVERIFY(glm::distance(vectors.back().direction,
                              glm::normalize(glm::vec3(getLastValue(result.trace, "surfacePos")))) < 1e-5);
    }

    void specularLobeMatchesReflectionAndExponent()
    {
        const auto measureLobeWidth = [](double exponent) {
            RenderJob job = createSphereJob("blinn-phong");
            job.project.preset.uniforms.overrides = {{"specExponent", {exponent}}};
            job.project.preset.uniforms.textures["diffuseMap"].image = {.builtInName = "black"};
            const debugger::LightResponseCurve response = computeResponseCurve(job);
            const auto peak =
                std::ranges::max_element(response.colors, {}, [](const glm::vec3& color) { return color.r; });
            if (response.colors.empty() ||
                std::abs(response.getSampleDegrees(peak - response.colors.begin()) + response.viewDegrees) > 1.5)
                return 0.0;
            return 1.5 * double(std::ranges::count_if(
                             response.colors, [&](const glm::vec3& color) { return color.r > peak->r / 2; }));
        };
        // The half vector rotates by half of the light's angle.
        for (const double exponent : {30, 300})
            QVERIFY(std::abs(measureLobeWidth(exponent) -
                             4 * glm::degrees(std::acos(std::pow(0.5, 1 / exponent)))) < 2);
    }

    void responseIncludesVertexLighting()
    {
        const debugger::LightResponseCurve response = computeResponseCurve(createSphereJob("gouraud"));
        QVERIFY(!response.colors.empty());
        QVERIFY(response.colors[response.colors.size() / 2].r > 2 * response.colors.front().r);
    }

    void responseFailsWithoutLightUniform()
    {
        ProbeFixture fixture(createSphereJob("decal"));
        QVERIFY(!debugger::computeLightResponse(fixture.session, fixture.probePixel({100, 100})));
    }
};

LAMPWORK_SUITE(LightingDiagramTest)

} // namespace lampwork::test

#include "LightingDiagramTest.moc"
