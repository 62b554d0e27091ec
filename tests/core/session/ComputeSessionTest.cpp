#include "core/session/code/TabId.h"
#include "core/session/debugger/BufferModel.h"
#include "core/session/debugger/LiveBuffer.h"
#include "core/session/debugger/LiveComparison.h"
#include "core/session/debugger/LiveProbe.h"
#include "core/session/draws/ComputeTemplate.h"
#include "tests/core/engine/DrawPresets.h"
#include "tests/core/session/SessionFixture.h"

#include <QSignalSpy>

namespace lampwork::test {

class ComputeSessionTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    QStringList writePreset(const QByteArrayList& draws, const QByteArray& keys = {})
    {
        return {createDrawsJob(m_scratch, draws, keys).project.path};
    }

    /// Counts the frames. The displayed image is green while the count is right.
    QStringList writeCounterPreset()
    {
        const QByteArray declarations = "buffer Counter { int count, error; }; uniform int iFrame;";
        return writePreset(
            {formatDraw("", {formatStage("compute", declarations + "layout(local_size_x = 1) in; void main() {"
                                                                   "count += 1; error = count - iFrame - 1; }")}),
             formatColorDraw("", declarations, "vec4(error != 0, count == iFrame + 1, 0, 1)")},
            "'buffers': {'Counter': {}},");
    }

private slots:
    void counterReadsFrameCountWhileProbed()
    {
        SessionFixture fixture(writeCounterPreset());
        fixture.waitForFinalFrame();
        LiveProbe probe(fixture.document, fixture.preview);
        LiveBuffer buffer(fixture.preview);
        LiveComparison comparison(fixture.preview);
        QStringList errors;
        int traceCount = 0;
        int readCount = 0;
        connect(&fixture.preview, &LivePreview::frameUpdated, &probe, [&] {
            if (formatCenterPixel(fixture.preview.frameResult()) != "0 255 0")
                errors << "frame";
        });
        connect(&probe, &LiveProbe::snapshotChanged, &probe, [&] {
            const auto& result = probe.snapshot()->probeResult;
            ++traceCount;
            if (!result || result->trace.findLastValue("error")->numbers.at(0) != 0)
                errors << "trace " + probe.snapshot()->errorMessage;
        });
        connect(&buffer, &LiveBuffer::updated, &probe, [&] {
            const auto contents = buffer.contents().value_or(nullptr);
            ++readCount;
            if (!contents || !contents->formatValue(contents->getRoot(), 6).endsWith("error: 0}"))
                errors << "buffer";
        });
        connect(&comparison, &LiveComparison::imagesChanged, &probe, [&] {
            if (const ImageDifference* difference = comparison.getDifference();
                difference && difference->maxDifference > 0)
                errors << "comparison";
        });
        fixture.document.selectDraw(0);
        probe.setStage(Stage::Compute);
        buffer.setActive(true);
        comparison.setTarget(
            LiveComparison::ComparisonTarget{"B", fixture.document.project(), debugger::SharedState::Everything});
        fixture.preview.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(
            fixture.preview.renderedJob().frameIndex >= 30 && traceCount >= 5 && readCount >= 5, 60'000);
        fixture.preview.setPlaying(false);
        fixture.waitForFinalFrame();
        const int frameCount = fixture.preview.renderedJob().frameIndex + 1;
        QTRY_COMPARE(probe.snapshot()->probeResult.value().trace.findLastValue("count")->numbers.at(0), frameCount);
        QTRY_COMPARE((*buffer.contents())->formatValue((*buffer.contents())->getRoot(), 6),
                     QString("{count: %1, error: 0}").arg(frameCount));
        QCOMPARE(errors, QStringList());
    }

    void inactiveViewerReadsNothing()
    {
        SessionFixture fixture(writeCounterPreset());
        LiveBuffer buffer(fixture.preview);
        const QSignalSpy updates(&buffer, &LiveBuffer::updated);
        fixture.preview.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.preview.renderedJob().frameIndex >= 15, 30'000);
        QCOMPARE(updates.count(), 0);
    }

    void findsElementAmongMillion()
    {
        SessionFixture fixture(writePreset(
            {formatDraw(
                "'dispatch': [4096],",
                {formatStage(
                    "compute",
                    "layout(local_size_x = 256) in; struct Item { uint id; float half_; };"
                    "layout(std430) buffer Items { int header; Item items[]; }; void main() {"
                    "uint i = gl_GlobalInvocationID.x; if (i < items.length()) items[i] = Item(i, i * 0.5); }")})},
            "'buffers': {'Items': {'size': 8000004}},"));
        fixture.waitForFinalFrame();
        LiveBuffer buffer(fixture.preview);
        buffer.setActive(true);
        QTRY_VERIFY_WITH_TIMEOUT(buffer.contents().value_or(nullptr), 30'000);
        BufferModel model;
        model.setContents(*buffer.contents());
        const QModelIndex array = model.findArray({});
        QCOMPARE(array.siblingAtColumn(BufferModel::TypeColumn).data().toString(), "Item[1000000]");
        QCOMPARE(model.rowCount(array), 100);
        const QModelIndex element = model.findElement(array, 987'654);
        QCOMPARE(element.parent().data().toString(), "[987600 … 987699]");
        QCOMPARE(element.data().toString(), "[987654]");
        QCOMPARE(element.siblingAtColumn(BufferModel::ValueColumn).data(Qt::ToolTipRole).toString(),
                 "{id: 987654, half_: 493827}");
        QCOMPARE(model.index(1, BufferModel::OffsetColumn, element).data().toString(), "7901240");
    }

    void addedComputeShaderIsDisplayedAndProbed()
    {
        SessionFixture fixture("", "vec3(0)");
        QCOMPARE(getStageTabs(fixture.document.getSelectedDraw()).size(), graphicsStages.size());
        QVERIFY(addComputeShader(fixture.document, fixture.preview));
        QVERIFY(getStageTabs(fixture.document.getSelectedDraw()) == std::vector<TabId>{Stage::Compute});
        const QColor displayed = fixture.waitForFinalFrame().pixelColor(70, 20);
        QVERIFY(!hasErrors(fixture.preview.frameResult().diagnostics));

        LiveProbe probe(fixture.document, fixture.preview);
        probe.moveToPixel({70, 20}, Stage::Fragment);
        QTRY_VERIFY_WITH_TIMEOUT(probe.snapshot()->probeResult, 30'000);
        QCOMPARE(probe.stage(), Stage::Compute);
        QVERIFY(probe.snapshot()->probeResult->invocationId == glm::ivec3(70, 51, 0));
        QVERIFY(std::abs(probe.snapshot()->probeResult->trace.result.b - displayed.blueF()) < 0.01);

        probe.stop();
        fixture.document.undoStack().undo();
        QCOMPARE(fixture.preset().draws.size(), 1U);
    }
};

LAMPWORK_SUITE(ComputeSessionTest)

} // namespace lampwork::test

#include "ComputeSessionTest.moc"
