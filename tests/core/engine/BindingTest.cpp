#include "core/engine/bindings/ResolvedUniform.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {
namespace {

/// Returns a job whose fragment shader outputs the expression `color`.
RenderJob createColorJob(const TestDirectory& scratch, const QByteArray& declarations, const QByteArray& color)
{
    return createJob(
        {scratch.writeFile("a.frag", "#version 400 core\n" + declarations +
                                         "\nout vec4 c;\nvoid main() { c = vec4(" + color + ", 1); }\n")});
}

class BindingTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void prefersOverrideThenBindingThenInitializerThenName()
    {
        const auto renderRedChannel = [](const RenderJob& job) {
            return getCenterPixel(getEngine().renderFrame(job).image).red();
        };
        RenderJob nameBoundJob = createColorJob(m_scratch, "uniform float time;", "vec3(time)");
        nameBoundJob.project.view.timeSeconds = 0.2;
        QCOMPARE(renderRedChannel(nameBoundJob), 51);
        RenderJob initializedJob = createColorJob(m_scratch, "uniform float time = 0.4;", "vec3(time)");
        initializedJob.project.view.timeSeconds = 0.2;
        QCOMPARE(renderRedChannel(initializedJob), 102);
        initializedJob.project.preset.uniforms.bindings["time"] = "u_time";
        QCOMPARE(renderRedChannel(initializedJob), 51);
        initializedJob.project.preset.uniforms.overrides["time"] = {0.6};
        QCOMPARE(renderRedChannel(initializedJob), 153);
        RenderJob annotatedJob = createColorJob(m_scratch, "uniform float t = 0.4; // @bind(time)", "vec3(t)");
        annotatedJob.project.view.timeSeconds = 0.2;
        QCOMPARE(renderRedChannel(annotatedJob), 51);
    }

    void restoresDriverEvaluatedInitializerAfterOverride()
    {
        RenderJob job =
            createColorJob(m_scratch, "uniform float k = determinant(mat2(0.4, 0, 0, 0.5));", "vec3(k)");
        job.project.preset.uniforms.overrides["k"] = {1};
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image).red(), 255);
        job.project.preset.uniforms.overrides.clear();
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image).red(), 51);
    }

    void overridesEveryUniformType_data()
    {
        QTest::addColumn<QByteArray>("declaration");
        QTest::addColumn<QString>("name");
        QTest::addColumn<NumberList>("numbers");
        QTest::addColumn<QByteArray>("expression");
        const auto addRow = [](const char* declaration, const char* name, const NumberList& numbers,
                               const char* expression) {
            QTest::newRow(declaration) << QByteArray(declaration) << QString(name) << numbers
                                       << QByteArray(expression);
        };
        addRow("uniform vec3 v;", "v", {0.2}, "v.z");
        addRow("uniform bool b;", "b", {1}, "b ? 0.2 : 0.0");
        addRow("uniform uint u;", "u", {2}, "float(u) / 10.0");
        addRow("uniform mat3 m;", "m", {0, 0, 0, 0, 0, 0.2, 0, 0, 0}, "m[1].z");
        addRow("uniform mat4x3 m;", "m", {0.2}, "m[2].z + m[3].z");
        addRow("uniform vec2 a[3];", "a[2]", {0, 0.2}, "a[2].y");
        addRow("struct S { int n; float f; }; uniform S s[2];", "s[1].f", {0.2}, "s[1].f");
        addRow("layout(std140) uniform B { vec3 p; float q[2]; } b;", "b.q", {0, 0.2}, "b.q[1]");
        addRow("layout(row_major) uniform R { mat2 r; };", "r", {0, 0.2, 0, 0}, "r[0].y");
    }

    void overridesEveryUniformType()
    {
        QFETCH(QByteArray, declaration);
        QFETCH(QString, name);
        QFETCH(NumberList, numbers);
        QFETCH(QByteArray, expression);
        RenderJob job = createColorJob(m_scratch, declaration, "vec3(" + expression + ")");
        job.project.preset.uniforms.overrides[name] = numbers;
        const FrameResult result = getEngine().renderFrame(job);
        QCOMPARE(formatDiagnostics(result.diagnostics), "");
        QCOMPARE(getCenterPixel(result.image).red(), 51);
    }

    void warnsAboutUnmatchedOverride()
    {
        RenderJob job = createColorJob(m_scratch, "uniform vec3 v = vec3(0.2);", "v");
        job.project.preset.uniforms.overrides = {{"gone", {1}}, {"v", {1, 1}}};
        const FrameResult result = getEngine().renderFrame(job);
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image).red(), 51);
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "warning: no shader declares a uniform named gone");
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "warning: v is of type vec3");
    }

    void lightPositionIsConsistentAcrossSpaces()
    {
        const auto renderRotatedModel = [](const QString& lesson) {
            RenderJob job = createJob({"lesson:" + lesson}, {96, 72});
            Preset& preset = job.project.preset;
            const Preset scene = createJob({"lesson:blinn-phong"}).project.preset;
            preset.uniforms = scene.uniforms;
            preset.lights = {{glm::vec3(2, 3, 4), 14}};
            preset.draws[0].model = {scene.draws[0].model.mesh,
                                     {{0.2F, 0, 0}, glm::quat(glm::vec3(0.5F, 1, 0)), glm::vec3(0.8F)}};
            job.project.view = {};
            return getEngine().renderFrame(job).image;
        };
        QVERIFY(computeMaxDifference(renderRotatedModel("blinn-phong-interpolated"),
                                     renderRotatedModel("blinn-phong-view-space")) <= 2);
    }

    void movingLightOrBoneCausesNoUpload()
    {
        RenderJob job = createJob({"lesson:skinning-normal-map"});
        const FrameResult initialResult = getEngine().renderFrame(job);
        job.project.preset.lights.point.position = glm::vec3(3, 0, 1);
        const QString joint = initialResult.draws[0].mesh->mesh().skeleton.joints.back().name;
        job.project.preset.draws[0].model.pose.joints[joint].offset.translation.x = 0.3F;
        const FrameResult movedResult = getEngine().renderFrame(job);
        QVERIFY(computeMaxDifference(initialResult.image, movedResult.image) > 20);
        QCOMPARE(movedResult.uploadCount, 0);
    }

    void keepsLargeVisibleTextureCached()
    {
        QImage largeImage(4500, 4500, QImage::Format_Grayscale8);
        largeImage.fill(200);
        QVERIFY(largeImage.save(m_scratch.getPath("large.jpg")));
        RenderJob job = createJob({"lesson:decal"});
        job.project.preset.uniforms.textures["diffuseMap"] = {{.path = m_scratch.getPath("large.jpg")},
                                                              {TextureFilter::Linear}};
        const FrameResult initialResult = getEngine().renderFrame(job);
        QVERIFY_RENDERED(initialResult);
        for (int i = 0; i < 3; ++i)
            QCOMPARE(getEngine().renderFrame(job).executedDrawCount, 0);
        for (int i = 0; i < 3; ++i)
            QVERIFY(getEngine().planFrame(createJob({"lesson:lambert"})).isRenderable);
        job.project.view.camera.yaw += 10;
        const FrameResult rotatedResult = getEngine().renderFrame(job);
        QCOMPARE(rotatedResult.executedDrawCount, 1);
        QCOMPARE(rotatedResult.uploadCount, 0);
    }

    void reportsMissingTextureAndLoadsItLater()
    {
        RenderJob job = createColorJob(m_scratch, "uniform sampler2D image;", "texture(image, vec2(0.5)).rgb");
        job.project.preset.uniforms.textures["image"].image.path = m_scratch.getPath("late.png");
        QVERIFY_CONTAINS(formatDiagnostics(getEngine().renderFrame(job).diagnostics), "late.png: error");
        QImage green(4, 4, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(m_scratch.getPath("late.png")));
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(Qt::green));

        // A cached texture must not be served to a job that is not allowed to read its file.
        job.project.fileScope.allowedPaths = std::vector<QString>();
        QVERIFY(hasErrors(getEngine().renderFrame(job).diagnostics));
    }

    void mipLevelAveragesTransparentTexels()
    {
        QImage stripes(8, 2, QImage::Format_ARGB32);
        for (int i = 0; i < 16; ++i)
            stripes.setPixel(i % 8, i / 8, i % 2 ? qRgba(200, 0, 40, 0) : qRgba(0, 100, 40, 255));
        QVERIFY(stripes.save(m_scratch.getPath("stripes.png")));
        RenderJob job =
            createColorJob(m_scratch, "uniform sampler2D image;", "textureLod(image, vec2(0.3), 3.0).rgb");
        job.project.preset.uniforms.textures["image"].image.path = m_scratch.getPath("stripes.png");
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(100, 50, 40));
    }
};

LAMPWORK_SUITE(BindingTest)

} // namespace
} // namespace lampwork::test

#include "BindingTest.moc"
