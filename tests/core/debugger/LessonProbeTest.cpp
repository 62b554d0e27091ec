// Compares the lessons' probed values with reference formulas, evaluated on the probed inputs and texels.

#include "core/document/io/Course.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {
namespace {

using glm::dvec3;
using glm::dvec4;

/// Reads inputs from `trace`, and collects the `expected` values that are computed from them.
struct TraceOracle {
    const debugger::Trace& trace;
    std::map<QString, dvec3> expected;

    bool hasValue(const QString& name) const { return trace.findLastValue(name); }
    dvec3 getVector(const QString& name) const { return getLastValue(trace, name); }
    double getScalar(const QString& name) const { return getLastValue(trace, name).x; }
    dvec3 getElement(const QString& name, int i) const
    {
        const std::vector<double>& numbers = trace.findLastValue(name)->numbers;
        return {numbers[i * 3], numbers[i * 3 + 1], numbers[i * 3 + 2]};
    }
    dvec3 expectValue(const QString& name, const dvec3& value) { return expected[name] = value; }

    dvec3 getLightPosition() const { return getVector(hasValue("omniPos") ? "omniPos" : "omniPosAndInvRad"); }
    dvec3 computeAttenuation(const dvec3& point) const
    {
        const double inverseRadius =
            hasValue("invOmniRad") ? getScalar("invOmniRad") : getLastValue(trace, "omniPosAndInvRad").w;
        return getVector("omniColor") * (1 - glm::distance(getLightPosition(), point) * inverseRadius);
    }
    double computeSpecular(const dvec3& a, const dvec3& b) const
    {
        return std::pow(clampDot(a, b), getScalar("specExponent"));
    }
    static double clampDot(const dvec3& a, const dvec3& b) { return std::max(glm::dot(a, b), 0.0); }
};

dvec3 computeCookTorrance(TraceOracle& oracle)
{
    const double metalness = oracle.getScalar("metalness");
    const double a2 = std::pow(oracle.getScalar("roughness"), 4);
    const dvec3 albedo = glm::pow(oracle.getVector("base") * oracle.getVector("baseColor"), dvec3(2.2));
    const dvec3 f0 = glm::mix(dvec3(0.04), albedo, metalness);
    const dvec3 n = oracle.expectValue("N", glm::normalize(oracle.getVector("surfaceNormal")));
    const dvec3 v =
        oracle.expectValue("V", glm::normalize(oracle.getVector("viewPos") - oracle.getVector("surfacePos")));
    const auto computeSmithTerm = [&](double c) { return 1 / (c + std::sqrt(a2 + (1 - a2) * c * c)); };
    dvec3 radiance = albedo * oracle.getVector("ambientLightColor");
    for (int i = 0; i < 3; ++i) {
        const dvec3 l = glm::normalize(oracle.getElement("lightDir", i));
        const dvec3 h = glm::normalize(v + l);
        const double ggx = a2 / std::pow(std::pow(oracle.clampDot(n, h), 2) * (a2 - 1) + 1, 2);
        const dvec3 f = f0 + (1.0 - f0) * std::pow(1 - glm::dot(v, h), 5);
        radiance += ((1.0 - f) * (1 - metalness) * albedo +
                     ggx * computeSmithTerm(oracle.clampDot(n, l)) * computeSmithTerm(oracle.clampDot(n, v)) * f) *
                    oracle.getElement("lightColor", i) * oracle.clampDot(n, l);
    }
    return glm::pow(radiance, dvec3(1 / 2.2));
}

dvec3 computeExpectedColor(const QString& lesson, TraceOracle& oracle)
{
    const dvec3 tint = oracle.getVector("constantColor");
    if (lesson == "cook-torrance")
        return computeCookTorrance(oracle);
    if (lesson == "decal")
        return dvec3(0.2, 0.4, 1) * tint;
    if (lesson.startsWith("gouraud"))
        return (oracle.getVector("base") * oracle.getVector("diffuse") +
                oracle.getVector("gloss") * oracle.getVector("specular")) *
               tint;

    const bool isPerPixel = oracle.hasValue("surfacePos");
    const dvec3 point = oracle.getVector("surfacePos");
    // With a normal map, the texel is the first function argument in the trace.
    const auto texel =
        std::ranges::find(oracle.trace.values, debugger::ValueRole::Parameter, &debugger::TraceValue::role);
    const dvec3 n =
        oracle.expectValue("N", glm::normalize(oracle.hasValue("surfaceNormal") ? oracle.getVector("surfaceNormal")
                                                                                : dvec3(texel->toVector())));
    const dvec3 l = oracle.expectValue(
        "L", glm::normalize(isPerPixel ? oracle.getLightPosition() - point : oracle.getVector("towardLight")));
    const dvec3 v = glm::normalize(oracle.getVector("viewPos") - point);
    const dvec3 c = oracle.expectValue(
        "C", glm::max(isPerPixel ? oracle.computeAttenuation(point) : oracle.getVector("fadedColor"), 0.0));
    const bool isGammaEncoded = lesson == "gamma" && oracle.getScalar("gl_FragCoord") >=
                                                         oracle.getScalar("split") * oracle.getScalar("resolution");
    const dvec3 gamma(isGammaEncoded ? oracle.getScalar("gamma") : 1);
    const dvec3 diffuse = oracle.expectValue("diffuse", c * oracle.clampDot(n, l) +
                                                            glm::pow(oracle.getVector("ambientLightColor"), gamma));
    if (lesson == "lambert")
        return oracle.getVector("base") * diffuse * tint;
    const double specularFactor =
        lesson == "phong"
            ? oracle.computeSpecular(oracle.expectValue("R", glm::reflect(-l, n)), v)
            : oracle.computeSpecular(
                  n, oracle.expectValue("H", glm::normalize(isPerPixel ? v + l : oracle.getVector("halfway"))));
    const dvec3 specular = oracle.expectValue("specular", c * specularFactor);
    return glm::pow(glm::pow(oracle.getVector("base"), gamma) * diffuse + oracle.getVector("gloss") * specular,
                    1.0 / gamma) *
           tint;
}

glm::dmat4 getMatrixElement(const debugger::TraceValue& value, int elementIndex)
{
    glm::dmat4 matrix(1);
    for (int i = 0; i < value.type.getComponentCount(); ++i)
        matrix[i / value.type.rows][i % value.type.rows] =
            value.numbers[elementIndex * value.type.getComponentCount() + i];
    return matrix;
}

void expectVertexOutputs(const QString& lesson, TraceOracle& oracle)
{
    glm::dmat4 transform = oracle.hasValue("modelToView")
                               ? getMatrixElement(*oracle.trace.findLastValue("modelToView"), 0)
                               : glm::dmat4(!oracle.hasValue("bones"));
    for (int i = 0; i < 4 && oracle.hasValue("bones"); ++i)
        transform +=
            getLastValue(oracle.trace, "weight")[i] * getMatrixElement(*oracle.trace.findLastValue("boneMatrix"),
                                                                       int(getLastValue(oracle.trace, "bones")[i]));
    const dvec3 point = transform * dvec4(oracle.getVector("position"), 1);
    oracle.expectValue(
        "gl_Position",
        getMatrixElement(*oracle.trace.findLastValue(oracle.hasValue("viewToClip") ? "viewToClip" : "modelToClip"),
                         0) *
            dvec4(point, 1));
    const dvec3 n = glm::normalize(glm::dmat3(transform) * oracle.getVector("normal"));
    const dvec3 v = glm::normalize((oracle.hasValue("viewPos") ? oracle.getVector("viewPos") : dvec3(0)) - point);
    const dvec3 l = glm::normalize(oracle.getLightPosition() - point);
    const dvec3 h = glm::normalize(v + l);
    if (oracle.hasValue("surfacePos")) {
        oracle.expectValue("surfacePos", point);
        oracle.expectValue("surfaceNormal", n);
    } else if (lesson == "gouraud") {
        oracle.expectValue("diffuse", glm::max(oracle.computeAttenuation(point), 0.0) * oracle.clampDot(n, l) +
                                          oracle.getVector("ambientLightColor"));
        oracle.expectValue("specular",
                           glm::max(oracle.computeAttenuation(point), 0.0) * oracle.computeSpecular(n, h));
    } else if (lesson == "gouraud-three-lights") {
        oracle.expectValue("diffuse", oracle.getVector("ambientLightColor"));
        for (int i = 0; i < 3; ++i) {
            const dvec3 lightDirection = glm::normalize(oracle.getElement("lightDir", i));
            oracle.expected["diffuse"] += oracle.getElement("lightColor", i) * oracle.clampDot(n, lightDirection);
            oracle.expected["specular"] +=
                oracle.getElement("lightColor", i) * oracle.computeSpecular(n, glm::normalize(v + lightDirection));
        }
    } else if (oracle.hasValue("fadedColor")) {
        const dvec3 t = glm::normalize(glm::dmat3(transform) * oracle.getVector("tangentDet"));
        const glm::dmat3 tangentFrame =
            oracle.hasValue("tangentDet")
                ? glm::dmat3(t, glm::cross(n, t) * getLastValue(oracle.trace, "tangentDet").w, n)
                : glm::dmat3(1);
        oracle.expectValue("towardLight",
                           (oracle.hasValue("tangentDet") ? oracle.getLightPosition() - point : l) * tangentFrame);
        oracle.expectValue("halfway", h * tangentFrame);
        oracle.expectValue("fadedColor", oracle.computeAttenuation(point));
    }
}

QString formatFirstMismatch(const TraceOracle& oracle)
{
    for (const auto& [name, value] : oracle.expected)
        if (!glm::all(glm::lessThan(glm::abs(oracle.getVector(name) - value), dvec3(1e-4))))
            return QString("%1 should be %2, %3, %4\n").arg(name).arg(value.x).arg(value.y).arg(value.z) +
                   formatTraceValues(oracle.trace).join('\n');
    return {};
}

} // namespace

class LessonProbeTest : public QObject {
    Q_OBJECT

private slots:
    void lightingMatchesReferenceFormulas_data()
    {
        QTest::addColumn<QString>("lesson");
        for (const char* lesson : {"decal", "lambert", "phong", "blinn-phong", "blinn-phong-interpolated",
                                   "blinn-phong-view-space", "gouraud", "gouraud-three-lights", "normal-map",
                                   "skinning", "skinning-normal-map", "gamma", "cook-torrance"})
            QTest::newRow(lesson) << lesson;
    }

    void lightingMatchesReferenceFormulas()
    {
        QFETCH(QString, lesson);
        RenderJob job = createJob({"lesson:" + lesson});
        job.project.view.timeSeconds = 0.7;
        job.project.preset.uniforms.overrides["constantColor"] = {1, lesson == "gamma" ? 1 : 0.5, 1, 1};
        // The decal shader stores its texel in no variable, so it gets a solid-color texture.
        const TestDirectory scratch;
        QImage solidImage(2, 2, QImage::Format_RGB32);
        solidImage.fill(qRgb(51, 102, 255));
        QVERIFY(solidImage.save(scratch.getPath("plain.png")));
        if (lesson == "decal")
            job.project.preset.uniforms.textures["diffuseMap"] = {{.path = scratch.getPath("plain.png")}};
        ProbeFixture fixture(job);
        int coveredCount = 0;
        for (int i = 0; i < 64 * 48; i += 29) {
            const debugger::ProbeResult result = fixture.probePixel({i % 64, i / 64});
            if (!result.hit)
                continue;
            TraceOracle oracle{result.trace};
            oracle.expectValue("color", computeExpectedColor(lesson, oracle));
            QVERIFY2(formatFirstMismatch(oracle).isEmpty(), qPrintable(formatFirstMismatch(oracle)));
            ++coveredCount;
        }
        QVERIFY(coveredCount >= 5);

        const size_t vertexCount = fixture.plan.draws[0].mesh->mesh().positions.size();
        for (size_t vertexIndex = 0; vertexIndex < vertexCount; vertexIndex += vertexCount / 12 + 1) {
            const debugger::ProbeResult result = fixture.probeVertex(vertexIndex);
            TraceOracle oracle{result.trace};
            expectVertexOutputs(lesson, oracle);
            QVERIFY2(formatFirstMismatch(oracle).isEmpty(), qPrintable(formatFirstMismatch(oracle)));
        }
    }

    void probedColorMatchesRenderedPixel_data()
    {
        QTest::addColumn<QString>("lesson");
        for (const Chapter& chapter : getBuiltInCourse())
            for (const Lesson& lesson : chapter.lessons)
                QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

    void probedColorMatchesRenderedPixel()
    {
        QFETCH(QString, lesson);
        ProbeFixture fixture(createJob({"lesson:" + lesson}));
        const QImage image = getEngine().renderFrame(fixture.job).image;
        std::vector<glm::ivec2> coveredPixels;
        const glm::vec4 background = fixture.job.project.preset.backgroundColor;
        const auto computeColorError = [&](glm::ivec2 pixel, const glm::vec3& color) {
            const QColor renderedColor = image.pixelColor(pixel.x, pixel.y);
            const glm::vec3 difference =
                glm::abs(glm::vec3(renderedColor.red(), renderedColor.green(), renderedColor.blue()) -
                         glm::clamp(color, 0.0F, 1.0F) * 255.0F);
            return std::max({difference.r, difference.g, difference.b});
        };
        for (int i = 0; i < 64 * 48; ++i)
            if (computeColorError({i % 64, i / 64}, background) > 1)
                coveredPixels.emplace_back(i % 64, i / 64);
        QVERIFY(!coveredPixels.empty());
        for (size_t i = 0; i < coveredPixels.size(); i += coveredPixels.size() / 12 + 1) {
            const glm::vec4 color = fixture.probePixel(coveredPixels[i]).trace.result;
            // One exercise outputs NaN intentionally, which an 8-bit image cannot represent.
            if (glm::any(glm::isnan(color)))
                QCOMPARE(glm::isnan(color),
                         glm::isnan(fixture.renderFloatPixels()[coveredPixels[i].y * 64 + coveredPixels[i].x]));
            else if (fixture.job.project.preset.draws.back().state.blendMode ==
                     BlendMode::Add) // One term of a sum.
                QCOMPARE_LE(color.b * 255, qBlue(image.pixel(coveredPixels[i].x, coveredPixels[i].y)) + 0.51F);
            else
                QCOMPARE_LE(computeColorError(coveredPixels[i], color), 0.51F);
        }
    }
};

LAMPWORK_SUITE(LessonProbeTest)

} // namespace lampwork::test

#include "LessonProbeTest.moc"
