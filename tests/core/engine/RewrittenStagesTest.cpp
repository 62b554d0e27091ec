#include "core/glsl/generators/StageTemplates.h"
#include "core/glsl/transforms/LiteralHoisting.h"
#include "core/glsl/transforms/LoopCheck.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

namespace {

using TextsByStage = std::map<Stage, QByteArray>;

RenderJob createJobFromStages(const TestDirectory& scratch, const TextsByStage& stages)
{
    constexpr PerStage<const char*> names{{"a.vert", "a.tesc", "a.tese", "a.geom", "a.frag"}};
    QStringList inputs;
    for (const auto& [stage, text] : stages)
        inputs << scratch.writeFile(names[stage], text);
    return createJob(inputs);
}

FrameResult renderStageTexts(const TextsByStage& stages)
{
    const TestDirectory scratch;
    return getEngine().renderFrame(createJobFromStages(scratch, stages));
}

/// Renders `call` with `program` instead of its own, and returns four floats per pixel.
Result<std::vector<float>> renderWithProgram(DrawCall call, const glsl::Program& program)
{
    const SharedBuild build = getEngine().compileProgram(program, {}, LoopTruncationCheck::Off);
    if (!build->isValid)
        return makeFailure({}, formatDiagnostics(build->diagnostics));
    call.program = build->text;
    return renderToFloats(call, {8, 8}).transform_error([](const RenderError& error) {
        return makeError({}, error.message);
    });
}

} // namespace

class RewrittenStagesTest : public QObject {
    Q_OBJECT

private slots:
    void passThroughStagesPreserveImage_data()
    {
        QTest::addColumn<QString>("outputs");
        QTest::addColumn<QString>("assignments");
        QTest::addColumn<QString>("colorExpression");
        QTest::newRow("plain and flat") << "% vec3 shade; flat % int side; flat % float x;"
                                        << "shade = normal; side = int(normal.x > 0.0); x = normal.y;"
                                        << "shade.x + float(side) * 0.3, shade.z, x";
        QTest::newRow("arrays and structs")
            << "const int N = 2; struct S { vec2 a; mat2 m; }; % vec3 lights[N]; % S s;"
            << "lights[0] = normal; lights[1] = -normal; s = S(normal.xy, mat2(normal.z));"
            << "lights[0].x + s.a.y, lights[1].y, s.m[1][1]";
        QTest::newRow("blocks")
            << "% Named { vec3 n; flat int k; float a[2]; } named; % Bare { float bare; };"
            << "named.n = normal; named.k = 1; named.a = float[2](0, normal.y); bare = normal.z;"
            << "named.n.x * named.k, named.a[1], bare";
        QTest::newRow("old varyings") << "varying vec3 v;"
                                      << "v = normal; gl_TexCoord[1] = position;"
                                      << "v.xy, gl_TexCoord[1].z";
    }

    void passThroughStagesPreserveImage()
    {
        QFETCH(QString, outputs);
        QFETCH(QString, assignments);
        QFETCH(QString, colorExpression);
        TextsByStage stages{
            {Stage::Vertex, ("#version 400\nuniform mat4 modelToClip; in vec4 position; in vec3 normal;" +
                             QString(outputs).replace('%', "out") +
                             "void main() { gl_Position = modelToClip * position;" + assignments + '}')
                                .toUtf8()},
            {Stage::Fragment, ("#version 400\nout vec4 c;" + outputs.replace('%', "in") +
                               "void main() { c = vec4(" + colorExpression + ", 1); }")
                                  .toUtf8()}};
        const FrameResult expected = renderStageTexts(stages);
        QVERIFY_RENDERED(expected);
        FrameResult actual = expected;
        const auto isImageUnchanged = [&] {
            actual = renderStageTexts(stages);
            return actual.diagnostics.empty() && computeMaxDifference(actual.image, expected.image) <= 1;
        };
        for (const Stage stage : {Stage::TessEvaluation, Stage::Geometry, Stage::TessControl}) {
            stages[stage] = glsl::generatePassThroughStage(actual.draws[0].latestBuild->program, stage);
            QVERIFY2(isImageUnchanged(), qPrintable(formatDiagnostics(actual.diagnostics) + '\n' + stages[stage]));
        }
        for (const Stage stage : {Stage::TessControl, Stage::TessEvaluation}) {
            stages.erase(stage);
            QVERIFY2(isImageUnchanged(), qPrintable(formatDiagnostics(actual.diagnostics)));
        }
    }

    void loopCheckIdentifiesLoopOverLimit_data()
    {
        QTest::addColumn<Stage>("stage");
        QTest::addColumn<QString>("loops");
        QTest::addColumn<int>("line");
        for (const Stage stage : graphicsStages) {
            QTest::addRow("infinite in %s", qPrintable(getStageKey(stage)))
                << stage << "for (int i = 0; i < n; i++) s += 1.;\nfor (int i = 0; i < 3; i--) s += 1.;" << 3;
            QTest::addRow("finite in %s", qPrintable(getStageKey(stage)))
                << stage << "for (int i = 0; i < n * 60; i++) s += 1.;" << 0;
        }
        const auto addRow = [](const char* name, const char* loops, int line) {
            QTest::newRow(name) << Stage::Fragment << loops << line;
        };
        addRow("outer", "while (s >= 0.)\nfor (int i = 0; i < n; i++) s += 1.;", 2);
        addRow("inner", "for (int i = 0; i < n; i++)\ndo { s += 1.; continue; } while (s >= 0.);", 3);
        addRow("then discard", "while (s >= 0.) s += 1.; discard;", 2);
        addRow("then return", "while (s >= 0.) s += 1.; if (n > 0) return;", 2);
        addRow("after discard", "if (n > 0) discard; while (s >= 0.) s += 1.;", 0);
        addRow("bounded but too long", "for (int i = 0; i < 300; i++)\nfor (int j = 0; j < 300; j++) s += sin(s);",
               2);
        addRow(
            "neighbors share the iteration limit",
            "for (int i = 0; i < n / 10; i++)\nfor (int j = 0; j < n * ((i + int(gl_FragCoord.x)) & 1); j++) s += "
            "sin(s);",
            2);
    }

    void loopCheckIdentifiesLoopOverLimit()
    {
        QFETCH(Stage, stage);
        QFETCH(QString, loops);
        const auto createStageText = [&](Stage currentStage, const char* declarations,
                                         const char* ending) -> QByteArray {
            return QByteArray("uniform int n = 1000;") + declarations + "void main() { float s = 0.;\n" +
                   (currentStage == stage ? loops.toUtf8() : "") + ending + '}';
        };
        const TextsByStage stages{
            {Stage::Vertex,
             createStageText(Stage::Vertex, "",
                             "gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, sin(s), 1);")},
            {Stage::TessControl,
             createStageText(Stage::TessControl, "layout(vertices = 3) out;",
                             "gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;"
                             "gl_TessLevelOuter = float[4](1, 1, 1, s); gl_TessLevelInner[0] = 1.;")},
            {Stage::TessEvaluation, createStageText(Stage::TessEvaluation, "layout(triangles) in;",
                                                    "gl_Position = vec4(gl_TessCoord.xy * 4. - 1., sin(s), 1);")},
            {Stage::Geometry,
             createStageText(Stage::Geometry, "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;",
                             "for (int k = 0; k < 3; k++) { gl_Position = gl_in[k].gl_Position; EmitVertex(); }")},
            {Stage::Fragment,
             createStageText(Stage::Fragment, "layout(location = 0) out vec4 c;", "c = vec4(s + 5.);")}};
        const TestDirectory scratch;
        const FramePlan plan = getEngine().planFrame(createJobFromStages(scratch, stages));
        QVERIFY2(plan.isRenderable, qPrintable(formatDiagnostics(plan.diagnostics)));
        const glsl::Program& program = plan.draws[0].latestBuild->program;
        QVERIFY(glsl::computeMaxIterationCount(program, stage) > glsl::maxUncheckedIterationCount);

        const glsl::LoopCheckProgram loopCheck = glsl::createLoopCheckProgram(program, stage);
        DrawCall call = plan.draws[0].call.value();
        call.indices.reset();
        call.batches = {{0, 3}};
        if (loopCheck.drawsPoints)
            call.assembly.topology = Topology::Points;
        const Result<std::vector<float>> pixels = renderWithProgram(call, loopCheck.program);
        QVERIFY2(pixels.has_value(), pixels ? "" : qPrintable(pixels.error().message));
        float maxRed = 0;
        for (size_t i = 0; i < pixels->size(); i += 4)
            maxRed = std::max(maxRed, (*pixels)[i]);
        QTEST(maxRed == 0 ? 0 : loopCheck.loops.at(size_t(maxRed) - 1).line, "line");
    }

    void hoistedLiteralsAreSetByUniform()
    {
        const TestDirectory scratch;
        const FramePlan plan = getEngine().planFrame(createJobFromStages(
            scratch, {{Stage::Fragment, "void main() {\ngl_FragColor = vec4(0.25, -2.5, 3, 1.0); }"}}));
        const auto hoisted =
            glsl::hoistLiterals(plan.draws.at(0).latestBuild->program, {scratch.getPath("a.frag"), 2}).value();
        DrawCall call = plan.draws[0].call.value();
        call.uniforms.push_back({hoisted.uniforms.at(0).driverName, hoisted.uniforms.at(0).values});
        call.uniforms.back().values.at(0) = 0.75;
        const std::vector<float> pixels = renderWithProgram(call, hoisted.program).value();
        QCOMPARE(std::vector(pixels.begin(), pixels.begin() + 4), (std::vector{0.75F, -2.5F, 3.0F, 1.0F}));
    }
};

LAMPWORK_SUITE(RewrittenStagesTest)
#include "RewrittenStagesTest.moc"
