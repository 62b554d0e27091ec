#include "editors/draws/DrawsPage.h"
#include "core/session/draws/DrawEdits.h"
#include "core/session/draws/DrawTemplates.h"
#include "editors/inspector/rows/RowList.h"
#include "tests/editors/inspector/InspectorFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class DrawsPageTest : public QObject {
    Q_OBJECT

    static Inspector::Page showDrawsPage(InspectorFixture& fixture)
    {
        const Inspector::Page page = fixture.inspector.addPage(
            "Draw Calls", [&fixture] { return createDrawsPage(fixture.inspector.inspectorModel(), [](QMenu&) {}); },
            [] { return true; });
        fixture.inspector.showPage(page);
        return page;
    }

    /// Makes `text` the only stage of the selected draw call.
    static void setShader(InspectorFixture& fixture, const QByteArray& text, Stage stage = Stage::Fragment)
    {
        const StageConfig config = addStageSource(fixture.document, "test.glsl", text);
        fixture.document.changePreset({}, [&](Preset& preset) {
            preset.draws[fixture.document.drawIndex()].stages = {};
            preset.draws[fixture.document.drawIndex()].stages[stage] = config;
        });
        fixture.waitForFinalFrame();
    }

private slots:
    void duplicatesOverridesAndStateButSharesShader()
    {
        InspectorFixture fixture("uniform vec3 ink = vec3(0);", "ink");
        fixture.enterText("ink x", "0.4");
        const Inspector::Page drawsPage = showDrawsPage(fixture);
        fixture.triggerMenuAction("draw call 1", "Duplicate");
        fixture.enterText("Name", "glaze");
        fixture.waitForFinalFrame();
        fixture.inspector.showPage(Inspector::Page::Uniforms);
        fixture.enterText("ink y", "0.2");
        QCOMPARE(fixture.getCenterColor(), QColor(102, 51, 0));

        fixture.inspector.showPage(drawsPage);
        fixture.clickButton("glaze move up");
        QCOMPARE(fixture.getCenterColor(), QColor(102, 0, 0));
        fixture.clickButton("glaze move down");
        fixture.selectOption("Blend", "Additive");
        QCOMPARE(fixture.getCenterColor(), QColor(204, 51, 0));
        fixture.replaceSourceText("vec4(ink", "vec4(ink.zyx");
        QCOMPARE(fixture.getCenterColor(), QColor(0, 51, 204));
        fixture.selectOption("Shaders", "Not shared");
        fixture.replaceSourceText("ink.zyx", "ink");
        QCOMPARE(fixture.getCenterColor(), QColor(102, 51, 102));
        fixture.clickButton("main disable");
        QCOMPARE(fixture.getCenterColor().blue(), 31);
    }

    void commitsPendingNameToPreviouslySelectedDraw()
    {
        InspectorFixture fixture("", "vec3(0)");
        duplicateDraw(fixture.document, 0);
        showDrawsPage(fixture);
        auto& nameEdit = fixture.getControl<QLineEdit>("Name");
        nameEdit.setFocus();
        nameEdit.selectAll();
        QTest::keyClicks(&nameEdit, "glaze");
        QTest::mouseClick(fixture.getControl<QAbstractButton>("main").parentWidget(), Qt::LeftButton);
        QTest::keyClick(&nameEdit, Qt::Key_Return);
        QCOMPARE(fixture.document.getSelectedDraw().name, "main");
        QCOMPARE(fixture.preset().draws[1].name, "glaze");
    }

    void createsResizesAndDisplaysRenderTarget()
    {
        InspectorFixture fixture("uniform vec3 ink = vec3(0, 1, 0);", "ink");
        showDrawsPage(fixture);
        fixture.enterText("Render target", "store");
        QCOMPARE(fixture.getCenterColor().green(), 26);
        fixture.enterText("Size x", "32");
        QCOMPARE(fixture.document.getSelectedDraw().renderTargets.at(0).size.value().x, 32);
        fixture.clickButton("draw call 1 show render target");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
        QCOMPARE(getCenterPixel(fixture.getControl<QWidget>("draw call 1 show render target").grab().toImage()),
                 QColor(Qt::green));
        fixture.enterText("Render target", "");
        QVERIFY(fixture.document.getSelectedDraw().renderTargets.empty());
    }

    void editsListOfTargets()
    {
        InspectorFixture fixture("", "vec3(0)");
        setShader(fixture,
                  "#version 400\nlayout(location = 0) out vec4 first; layout(location = 1) out vec4 glow;\n"
                  "void main() { first = vec4(1, 0, 0, 1); glow = vec4(0.2, 0.4, 0.6, 1); }");
        showDrawsPage(fixture);
        QVERIFY(!fixture.findControl<QWidget>("Instances") && !fixture.findControl<QWidget>("Cube face"));
        fixture.triggerMenuAction("Render target", "Add render target");
        QCOMPARE(fixture.getFieldText("Target 1"), "glow");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::red));
        fixture.triggerMenuAction("Target 1", "Move up");
        QCOMPARE(fixture.getCenterColor(), QColor(51, 102, 153));

        fixture.enterText("Target 1", "second");
        QTest::mouseClick(&fixture.getControl<QAbstractButton>("Target 1"), Qt::LeftButton);
        fixture.selectOption("Target 1 Format", "rg8");
        fixture.clickButton("Target 1 Mipmaps");
        fixture.selectOption("Target 1 Kind", "Color cube");
        fixture.enterText("Target 1 Size", "16");
        fixture.clickButton("show render target second");
        QCOMPARE(fixture.getCenterColor(), QColor(51, 102, 0));
        QCOMPARE(formatDiagnostics(fixture.preview.frameResult().diagnostics), "");
        fixture.saveAndReopen();
        const std::vector<RenderTarget> expectedTargets{
            {"glow", RenderTargetKind::Cube, glm::ivec2(16)},
            {"second", RenderTargetKind::Cube, glm::ivec2(16), 1, PixelFormat::Rg8, true}};
        QCOMPARE(fixture.preset().draws[0].renderTargets, expectedTargets);
    }

    void displaysSelectedCubeFace()
    {
        InspectorFixture fixture("uniform mat4 viewToWorld;", "-viewToWorld[2].xyz");
        showDrawsPage(fixture);
        fixture.enterText("Render target", "cube");
        fixture.selectOption("Kind", "Color cube");
        fixture.clickButton("draw call 1 show render target");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::red));
        fixture.selectOption("Cube face", "+Z");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::blue));
    }

    void editsInstancesBlendingAndTests()
    {
        InspectorFixture fixture("", "vec3(0.2, 0, 0)", 1000);
        fixture.document.changePreset({}, [](Preset& preset) { preset.backgroundColor = {0, 1, 0, 1}; });
        const Inspector::Page page = showDrawsPage(fixture);
        const auto reveal = [&](const QStringList& path) {
            return fixture.inspector.getPage(page).revealRow(QStringList("Selected draw call") + path);
        };
        fixture.selectOption("Blend", "Additive");
        QVERIFY(reveal({"Advanced", "Instances"}));
        fixture.enterText("Instances", "3");
        QCOMPARE(fixture.getCenterColor(), QColor(153, 255, 0));
        fixture.selectOption("Blend", "Custom");
        QCOMPARE(fixture.getCenterColor(), QColor(153, 255, 0));
        fixture.selectOption("Equation", "Max");
        QCOMPARE(fixture.getCenterColor(), QColor(51, 255, 0));
        fixture.selectOption("Blend", "Additive");

        fixture.clickButton("Stencil test");
        QVERIFY(reveal({"Advanced", "Stencil test", "On pass"}));
        fixture.selectOption("Stencil On pass", "Increment");
        fixture.selectOption("Function", "Greater");
        fixture.enterText("Reference", "2");
        QCOMPARE(fixture.getCenterColor(), QColor(102, 255, 0));
        fixture.selectOption("Depth function", "Never");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
        fixture.document.undoStack().undo();
        QCOMPARE(fixture.getCenterColor(), QColor(102, 255, 0));
    }

    void selectsTopology()
    {
        InspectorFixture fixture({"lesson:decal"});
        const Inspector::Page page = showDrawsPage(fixture);
        QVERIFY(fixture.inspector.getPage(page).revealRow({"Selected draw call", "Advanced", "Topology"}));
        const quint64 filledPixelCount = fixture.preview.findSelectedDraw()->counts.pixelCount;
        fixture.selectOption("Topology", "Points");
        fixture.waitForFinalFrame();
        QVERIFY(fixture.preview.findSelectedDraw()->counts.pixelCount < filledPixelCount / 4);
    }

    void editsDispatchImageAndBuffer()
    {
        InspectorFixture fixture("", "vec3(0)");
        showDrawsPage(fixture);
        setShader(fixture,
                  "#version 430\nlayout(local_size_x = 8, local_size_y = 8) in; buffer Data { uint items[]; };\n"
                  "layout(rgba8) writeonly uniform image2D result;\n"
                  "void main() { imageStore(result, ivec2(gl_GlobalInvocationID.xy),\n"
                  "    vec4(gl_NumWorkGroups.xy, items.length(), 255) / 255.0); }",
                  Stage::Compute);
        QCOMPARE(fixture.getFieldText("Dispatch x"), "12");
        QVERIFY(!fixture.findControl<QWidget>("Blend"));
        QTest::mouseClick(&fixture.getControl<QAbstractButton>("result"), Qt::LeftButton);
        fixture.enterText("result Size y", "64");
        fixture.waitForFinalFrame();
        fixture.enterText("Dispatch x", "20");
        fixture.clickButton("Data");
        fixture.enterText("Data", "400");
        QCOMPARE(fixture.getCenterColor(), QColor(20, 8, 100));
    }

    void propagatesOverridesToShadowDraw()
    {
        InspectorFixture fixture({"lesson:tess-triangle"});
        QVERIFY(addShadowMap(fixture.document, fixture.preview.frameResult()));
        fixture.document.selectDraw(fixture.preset().getMainDrawIndex());
        fixture.waitForFinalFrame();
        fixture.inspector.showPage(Inspector::Page::Tessellation);
        for (const quint64 expected : {12U, 24U}) {
            if (expected == 12)
                fixture.enterText("innerLevel", "2");
            else
                fixture.triggerMenuAction("innerLevel", "Reset");
            fixture.waitForFinalFrame();
            QCOMPARE(fixture.preview.frameResult().draws[0].counts.primitiveCount, expected);
            QCOMPARE(fixture.preview.findSelectedDraw()->counts.primitiveCount, expected);
        }
    }
};

LAMPWORK_SUITE(DrawsPageTest)

} // namespace lampwork::test

#include "DrawsPageTest.moc"
