#include "core/session/code/StageSwitching.h"
#include "tests/core/engine/hosts/HostTestUtils.h"
#include "tests/core/session/SessionFixture.h"

namespace lampwork::test {
namespace {

/// Replaces the whole fragment shader of the selected draw call, as the editor does.
void pasteFragmentShader(SessionFixture& fixture, const QByteArray& text)
{
    const SourceId id = getSourceId(fixture.document.getSelectedDraw(), Stage::Fragment);
    applyUserEdit(fixture.document, id, {0, fixture.document.getSource(id).text, text});
}

constexpr auto greenMainImage = "void mainImage(out vec4 O, vec2 U) { O = vec4(0, 1, 0, 1); }";

class HostInputTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void pastedMainImageBecomesFullScreenInOneUndoStep()
    {
        SessionFixture fixture({"lesson:blinn-phong"});
        const QImage lessonImage = fixture.waitForFinalFrame();
        pasteFragmentShader(fixture, greenMainImage);
        QCOMPARE(fixture.waitForFinalFrame().pixelColor(0, 0), QColor(Qt::green));
        fixture.document.undoStack().undo();
        QCOMPARE(computeMaxDifference(fixture.waitForFinalFrame(), lessonImage), 0);
        const RenderJob job = createJob({"lesson:blinn-phong", m_scratch.writeFile("toy.frag", greenMainImage)});
        QCOMPARE(renderFrames(job).image.pixelColor(0, 0), QColor(Qt::green));
    }

    void pastedBufferShaderGetsItsDraws()
    {
        SessionFixture fixture("", "vec3(0)");
        pasteFragmentShader(fixture, "uniform sampler2D u_buffer0; void main() {\n#ifdef BUFFER_0\n"
                                     "gl_FragColor = vec4(0, 1, 0, 1);\n#else\n"
                                     "gl_FragColor = texture2D(u_buffer0, vec2(0.5));\n#endif\n}");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
        fixture.document.undoStack().undo();
        QCOMPARE(fixture.preset().draws.size(), 1);
    }

    void clickAndKeyPressLastOneFrame()
    {
        // The buffer counts the frames with a click in red and with a press of key 65 in green, and all in alpha.
        SessionFixture fixture({m_scratch.writeFile("events.json", R"json({"renderpass": [
            {"type": "buffer", "outputs": [{"id": 257}],
             "inputs": [{"channel": 0, "type": "buffer", "id": 257}, {"channel": 1, "type": "keyboard"}],
             "code": "void mainImage(out vec4 O, vec2 U) { O = texture(iChannel0, vec2(.5)) + vec4(iMouse.w > 0., texelFetch(iChannel1, ivec2(65, 1), 0).x, 0, 1); }"},
            {"type": "image", "inputs": [{"channel": 0, "type": "buffer", "id": 257}],
             "code": "void mainImage(out vec4 O, vec2 U) { O = texture(iChannel0, vec2(.5)) * 50. / 255.; }"}]})json")});
        fixture.waitForFinalFrame();
        fixture.preview.setPlaying(true);
        for (int eventCount = 1; eventCount <= 2; ++eventCount) {
            const int eventFrameIndex = fixture.preview.createJob().frameIndex;
            fixture.preview.setMouse({.drag = {5, 5, 5, 5}});
            fixture.preview.setMouse({.drag = {6, 5, 5, -5}});
            fixture.preview.setKeyDown(65, true);
            fixture.preview.setKeyDown(65, false);
            QTRY_VERIFY(fixture.preview.renderedJob().frameIndex > eventFrameIndex + 4);
            QCOMPARE(getCenterPixel(fixture.preview.frameResult().image),
                     QColor(50 * eventCount, 50 * eventCount, 0));
        }
    }

    void feedbackSurvivesEditsAndDragsDuringPlayback()
    {
        // The buffer counts frames, and the image is white if that count equals the frame index.
        SessionFixture fixture({m_scratch.writeFile(
            "count.frag",
            "uniform sampler2D u_buffer0; uniform int u_frame; uniform vec2 u_mouse; uniform float jitter;\n"
            "void main() { float count = texture2D(u_buffer0, vec2(0.5)).x;\n#ifdef BUFFER_0\n"
            "gl_FragColor = vec4(count + 1.0, u_mouse, jitter);\n#else\n"
            "gl_FragColor = vec4(count == float(u_frame + 1));\n#endif\n}")});
        fixture.waitForFinalFrame();
        fixture.preview.setPlaying(true);
        for (int step = 0; step < 150; ++step) {
            fixture.preview.setMouse({.position = glm::vec2(float(step))});
            if (step % 5 == 0)
                fixture.document.changePreset(
                    "Set", [&](Preset& preset) { preset.uniforms.overrides["jitter"] = {double(step)}; });
            QTest::qWait(2);
        }
        const int frameIndex = fixture.preview.createJob().frameIndex;
        QTRY_VERIFY(fixture.preview.renderedJob().frameIndex > frameIndex + 1);
        QCOMPARE(getCenterPixel(fixture.preview.frameResult().image), QColor(Qt::white));
    }

    void previewUsesLocalDate()
    {
        const int year = QDate::currentDate().year();
        SessionFixture fixture("uniform vec4 u_date;", "vec3(u_date.x >= " + QByteArray::number(year) + ".0)");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::white));
    }
};

LAMPWORK_SUITE(HostInputTest)

} // namespace
} // namespace lampwork::test

#include "HostInputTest.moc"
