#include "core/session/draws/DrawEdits.h"
#include "core/session/draws/TargetEdits.h"
#include "tests/core/session/SessionFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class DrawEditsTest : public QObject {
    Q_OBJECT

private slots:
    void rendersDrawCallsInListOrder()
    {
        SessionFixture fixture("uniform vec3 ink = vec3(1, 0, 0);", "ink");
        Document& document = fixture.document;
        duplicateDraw(document, 0);
        QCOMPARE(document.drawIndex(), 1);
        document.changePreset({}, [](Preset& preset) { preset.draws[1].uniforms.overrides["ink"] = {0, 1, 0}; });
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
        moveDraw(document, 1, 0);
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::red));
        setDrawDisabled(document, 1, true);
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
        removeDraw(document, 1);
        removeDraw(document, 0);
        QCOMPARE(std::ssize(fixture.preset().draws), 1);
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
    }

    void sharesRenderTargetSettingsByName()
    {
        Document document(createJob({"lesson:gouraud"}).project);
        duplicateDraw(document, 0);
        setDrawTarget(document, 0, "store");
        const RenderTarget depthTarget{"store", RenderTargetKind::Depth, glm::ivec2(32)};
        updateRenderTarget(document, depthTarget);
        setDrawTarget(document, 1, "store");
        QVERIFY(document.preset().draws[1].renderTargets == std::vector{depthTarget});
        QCOMPARE(makeUniqueTargetName(document.preset(), "store"), "store2");
    }

    void resolvesIncludesOfUnsharedShader()
    {
        const TestDirectory temporaryDirectory;
        temporaryDirectory.writeFile("lib/ink.glsl", "const vec4 ink = vec4(0, 1, 0, 1);");
        SessionFixture fixture({temporaryDirectory.writeFile(
            "lib/a.frag", "#include \"ink.glsl\"\nout vec4 c;\nvoid main() { c = ink; }")});
        shareShaders(fixture.document, 0, std::nullopt);
        fixture.waitForFinalFrame();
        QCOMPARE(formatDiagnostics(fixture.preview.frameResult().diagnostics), "");
    }
};

LAMPWORK_SUITE(DrawEditsTest)

} // namespace lampwork::test

#include "DrawEditsTest.moc"
