#include "core/engine/FrameExport.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {
namespace {

/// Returns the JSON of a full-screen draw call that outputs `color`. `keys` is empty or ends in a comma.
QByteArray formatFullScreenDraw(const QByteArray& keys, const QByteArray& declarations, const QByteArray& color)
{
    return '{' + keys + R"("stages": {"fragment": {"source": ["#version 400 core", ")" + declarations +
           R"(", "out vec4 c;", "void main() { c = )" + color + R"(; }"]}}})";
}

class DrawCallsTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    RenderJob createJobWithDraws(const QByteArrayList& draws)
    {
        return createJob({m_scratch.writeFile("a.lamp", R"({"format": 1, "draws": [)" + draws.join(',') + "]}")});
    }

private slots:
    void renderTargetStoresUnclampedValues()
    {
        const FrameResult result = getEngine().renderFrame(createJobWithDraws({
            formatFullScreenDraw(R"("target": "hot",)", "", "vec4(40, -2, 0, 1)"),
            formatFullScreenDraw("", "uniform sampler2D hot;", "texture(hot, vec2(0.5)) * vec4(0.01, -0.1, 1, 1)"),
        }));
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image), QColor(102, 51, 0));
        QVERIFY(!result.isAnimated);
    }

    void feedbackTargetAccumulatesOncePerFrame()
    {
        const RenderJob job = createJobWithDraws({
            formatFullScreenDraw(R"("target": "count",)", "uniform sampler2D count;",
                                 "texture(count, vec2(0.5)) + 1.0"),
            formatFullScreenDraw("", "uniform sampler2D count;", "texture(count, vec2(0.5)) / 255.0"),
        });
        for (const int frameCount : {1, 7, 40, 2}) {
            const FrameResult result = exportFrames(getEngine(), job, {m_scratch.getPath("n.png"), frameCount}, {});
            QVERIFY(result.isAnimated);
            QCOMPARE(getCenterPixel(QImage(m_scratch.getPath("n.png"))).red(), frameCount);
        }
    }

    void failedFrameExportRestoresReplacedFiles()
    {
        const TestDirectory directory;
        directory.writeFile("f-0.png", "earlier");
        directory.writeFile("f-2.png/file", "in a directory");
        const RenderJob job = createJobWithDraws({formatFullScreenDraw("", "", "vec4(1)")});
        const FrameResult result = exportFrames(getEngine(), job, {directory.getPath("f-#.png"), 3}, {});
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "f-2.png: error: cannot write the file");
        QCOMPARE(directory.readFile("f-0.png"), "earlier");
        QCOMPARE(directory.readFile("f-2.png/file"), "in a directory");
        QCOMPARE(QDir(directory.getPath()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"f-0.png", "f-2.png"}));
    }

    void rerendersOnlyAffectedDraws()
    {
        QByteArrayList draws{formatFullScreenDraw(R"("target": "a",)", "", "vec4(0.2)")};
        for (int i = 0; i < 3; ++i)
            draws.append(
                formatFullScreenDraw(R"("blend": "add",)", "uniform sampler2D a;", "texture(a, vec2(0.5))"));
        draws.append(formatFullScreenDraw(R"("blend": "add",)", "uniform float last = 0.0;", "vec4(last)"));
        RenderJob job = createJobWithDraws(draws);
        job.project.preset.backgroundColor = glm::vec4(0);
        job.selectedDrawIndex = 4;
        QCOMPARE(getEngine().renderFrame(job).executedDrawCount, 5);
        job.project.preset.uniforms.overrides["last"] = {0.2};
        const FrameResult result = getEngine().renderFrame(job);
        QCOMPARE(result.executedDrawCount, 1);
        QCOMPARE(getCenterPixel(result.image).red(), 204);
    }

    void disabledDrawLeavesTargetZeroed()
    {
        const FrameResult result = getEngine().renderFrame(createJobWithDraws({
            formatFullScreenDraw(R"("target": "a", "muted": true,)", "", "broken"),
            formatFullScreenDraw("", "uniform sampler2D a;", "texture(a, vec2(0.5)) + 0.2"),
        }));
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image).red(), 51);
    }

    void displaysRenderTarget()
    {
        RenderJob job = createJobWithDraws({formatFullScreenDraw(R"("target": "a",)", "", "vec4(0, 1, 0, 1)"),
                                            formatFullScreenDraw("", "", "vec4(1)")});
        job.displayedTarget = "a";
        job.needsTargetThumbnails = true;
        const FrameResult result = getEngine().renderFrame(job);
        QCOMPARE(getCenterPixel(result.image), QColor(Qt::green));
        QCOMPARE(getCenterPixel(result.targetThumbnails.at("a")), QColor(Qt::green));
    }

    void errorsIdentifyDrawCall()
    {
        const auto collectErrors = [&](const QByteArrayList& draws) {
            const FrameResult result = getEngine().renderFrame(createJobWithDraws(draws));
            return result.image.isNull() ? formatDiagnostics(result.diagnostics) : "drawn";
        };
        QVERIFY_CONTAINS(
            collectErrors({formatFullScreenDraw(R"("target": {"name": "a", "size": [8, 8]},)", "", "vec4(1)"),
                           formatFullScreenDraw(R"("name": "glow", "target": {"name": "a", "size": [9, 8]},)", "",
                                                "vec4(1)")}),
            "in glow: the render target a is 9x8 here, but 8x8");
        QVERIFY_CONTAINS(
            collectErrors({formatFullScreenDraw(R"("target": "a",)", "", "vec4(1)"),
                           formatFullScreenDraw("", "uniform sampler2DShadow a;", "vec4(texture(a, vec3(0)))")}),
            "in draw call 2: the render target a is a 2D texture of the format rgba32f");
        QVERIFY_CONTAINS(
            collectErrors({formatFullScreenDraw("", "", "vec4(1)"), formatFullScreenDraw("", "", "oops"),
                           formatFullScreenDraw("", "", "vec4(1)")}),
            "in draw call 2: ");
    }

    void failedIntermediateDrawUsesLastGoodProgram()
    {
        RenderJob job = createJobWithDraws(
            {formatFullScreenDraw(R"("target": "a",)", "", "vec4(0.2)"),
             formatFullScreenDraw(R"("target": "b",)", "uniform sampler2D a;", "2.0 * texture(a, vec2(0))"),
             formatFullScreenDraw("", "uniform sampler2D b;", "texture(b, vec2(0))")});
        job.liveDocumentId = 1;
        getEngine().renderFrame(job);
        getStageText(job, Stage::Fragment, 1) += "oops";
        const FrameResult result = getEngine().renderFrame(job);
        QVERIFY(hasErrors(result.diagnostics));
        QCOMPARE(getCenterPixel(result.image).red(), 102);
    }

    void drawsWithSameNameAndFragmentKeepOwnLastGoodPrograms()
    {
        const auto writeVertexShader = [&](const QByteArray& name, const QByteArray& color) {
            m_scratch.writeFile(name, "#version 330 core\nin vec4 position; out vec4 tint;\n"
                                      "void main() { gl_Position = vec4(position.xy, 0, 1); tint = " +
                                          color + "; }");
            const QByteArray stages = R"("fragment": {"file": "tint.frag"}, "vertex": {"file": "%1"})";
            return R"({"blend": "add", "cull": "back", "stages": {)" + QByteArray(stages).replace("%1", name) +
                   "}}";
        };
        m_scratch.writeFile("tint.frag", "#version 330 core\nin vec4 tint; out vec4 c; void main() { c = tint; }");
        RenderJob job = createJobWithDraws({writeVertexShader("red.vert", "vec4(0.2, 0, 0, 0)"),
                                            writeVertexShader("green.vert", "vec4(0, 0.2, 0, 0)")});
        job.project.preset.backgroundColor = glm::vec4(0);
        job.liveDocumentId = 2;
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(51, 51, 0));
        getStageText(job, Stage::Vertex, 0) += "oops";
        const FrameResult result = getEngine().renderFrame(job);
        QVERIFY(hasErrors(result.diagnostics));
        QCOMPARE(getCenterPixel(result.image), QColor(51, 51, 0));
    }

    void lastGoodProgramSurvivesDisablingRenamingAndReordering()
    {
        RenderJob job = createJobWithDraws({formatFullScreenDraw(R"("blend": "add",)", "", "vec4(0.2, 0, 0, 0)"),
                                            formatFullScreenDraw(R"("blend": "add",)", "", "vec4(0, 0.4, 0, 0)")});
        job.project.preset.backgroundColor = glm::vec4(0);
        job.liveDocumentId = 3;
        getEngine().renderFrame(job);
        getStageText(job, Stage::Fragment, 0) += "oops";
        std::vector<DrawConfig>& draws = job.project.preset.draws;
        draws[0].isDisabled = true;
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(0, 102, 0));
        draws[0].isDisabled = false;
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(51, 102, 0));
        draws[0].name = "renamed";
        std::swap(draws[0], draws[1]);
        const FrameResult result = getEngine().renderFrame(job);
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), "in renamed: ");
        QCOMPARE(getCenterPixel(result.image), QColor(51, 102, 0));
    }

    void attributesInvalidOperationToGeometryInputLayout()
    {
        const QString path = m_scratch.writeFile(
            "lines.geom", "#version 330 core\nlayout(lines) in; layout(points, max_vertices = 1) out;\n"
                          "void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }");
        const QString trianglesPath = m_scratch.writeFile(
            "triangles.tese", "#version 400 core\nlayout(triangles) in;\nvoid main() { gl_Position = vec4(1); }");
        QVERIFY_CONTAINS(formatDiagnostics(getEngine().renderFrame(createJob({trianglesPath, path})).diagnostics),
                         "input layout does not match");
    }

    void pointSizeDefaultsToOnePixel()
    {
        const auto countPixels = [&](const QByteArray& statement) {
            const QString path = m_scratch.writeFile(
                "a.geom", "#version 330 core\nlayout(triangles) in; layout(points, max_vertices = 1) out;\n"
                          "void main() { gl_Position = vec4(0.01, 0.01, 0, 1);" +
                              statement + "if (gl_PrimitiveIDIn == 0) EmitVertex(); }");
            return getEngine().renderFrame(createJob({path})).draws.at(0).counts.pixelCount;
        };
        QCOMPARE(countPixels("gl_PointSize = 4.0;"), 16U);
        QCOMPARE(countPixels(""), 1U);
    }

    void reportsCauseOfPatchErrors()
    {
        const auto collectErrors = [](const std::function<void(Preset&)>& modifyPreset) {
            RenderJob job = createJob({"lesson:tess-triangle"});
            modifyPreset(job.project.preset);
            return formatDiagnostics(getEngine().renderFrame(job).diagnostics);
        };
        QVERIFY_CONTAINS(collectErrors([](Preset& preset) { preset.draws[0].patch.vertexCount = 999; }),
                         "error: the patch size is 999");
        QVERIFY_CONTAINS(collectErrors([](Preset& preset) { preset.draws[0].patch.vertexCount = 4; }),
                         "error: the vertex count 3 is not a multiple of the patch size");
        QVERIFY_CONTAINS(collectErrors([](Preset& preset) { preset.draws[0].patch.vertexCount = 2; }),
                         "incomplete patch");
        QVERIFY_CONTAINS(
            collectErrors([](Preset& preset) { preset.draws[0].stages[Stage::TessEvaluation].reset(); }),
            "tessellation evaluation shader");
    }
};

LAMPWORK_SUITE(DrawCallsTest)

} // namespace
} // namespace lampwork::test

#include "DrawCallsTest.moc"
