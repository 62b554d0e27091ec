#include "core/session/debugger/LiveProbe.h"
#include "core/session/debugger/LineValues.h"
#include "core/session/debugger/TraceModel.h"
#include "tests/core/session/SessionFixture.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>

namespace lampwork::test {

class LiveProbeTest : public QObject {
    Q_OBJECT

    static QString formatResult(const LiveProbe& probe)
    {
        const auto& probeResult = probe.snapshot()->probeResult;
        return probeResult ? formatTraceValue(probeResult->trace.getResultValue(), 4) : QString();
    }

    /// Returns the trace of two loop iterations, each of which adds `increment` to `sum`.
    static std::shared_ptr<const debugger::Trace> createLoopTrace(double increment)
    {
        debugger::Trace trace{.scopes = {{}, {0, {}, {}, 1}, {0, {}, {}, 2}}};
        for (const int iteration : {1, 2})
            trace.values.push_back({.location = {"a", 3, 1},
                                    .name = "sum",
                                    .numbers = {iteration * increment},
                                    .scopeIndex = iteration});
        return std::make_shared<const debugger::Trace>(trace);
    }

private slots:
    void updatesTraceAfterEditUntilStopped()
    {
        SessionFixture fixture("", "gl_FragCoord.xy, 0.25");
        LiveProbe probe(fixture.document, fixture.preview);
        fixture.waitForFinalFrame();
        probe.moveToPixel({10, 0}, Stage::Fragment);
        QTRY_COMPARE_WITH_TIMEOUT(formatResult(probe), "(10.5, 71.5, 0.25, 1)", 30'000);
        fixture.replaceSourceText("0.25", "0.75");
        QTRY_COMPARE_WITH_TIMEOUT(formatResult(probe), "(10.5, 71.5, 0.75, 1)", 30'000);
        QVERIFY(!probe.snapshot()->isStale);

        fixture.replaceSourceText("0.75", "undeclared");
        QTRY_VERIFY_WITH_TIMEOUT(probe.snapshot()->isStale, 30'000);
        QCOMPARE(formatResult(probe), "(10.5, 71.5, 0.75, 1)");
        probe.stop();
        QCOMPARE(formatResult(probe), "");
    }

    void tracksPointWhenImageIsResized()
    {
        SessionFixture fixture("", "vec3(0)");
        LiveProbe probe(fixture.document, fixture.preview);
        probe.moveToPixel({58, 16}, Stage::Fragment);
        fixture.preview.setSize({196, 72});
        QVERIFY(probe.getPixel() == glm::ivec2(108, 16));
        fixture.preview.setSize({288, 216});
        QVERIFY(probe.getPixel() == glm::ivec2(175, 49));
    }

    void groupsValuesByIterationAndFiltersThem()
    {
        TraceModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTrace(createLoopTrace(0.5));
        QCOMPARE(model.rowCount(), 2);
        const QModelIndex iteration = model.index(1, TraceModel::NameColumn);
        QCOMPARE(iteration.data().toString(), "iteration 2");
        QCOMPARE(model.index(0, TraceModel::ValueColumn, iteration).data().toString(), "1");
        model.setFilter("SU");
        QCOMPARE(model.index(0, TraceModel::NameColumn).data().toString(), "sum  · iteration 1");
        model.setFilter("other");
        QCOMPARE(model.rowCount(), 0);
    }

    void keepsRowsAndMarksNonFiniteValue()
    {
        TraceModel model;
        model.setTrace(createLoopTrace(0.5));
        const QPersistentModelIndex cell = model.index(0, TraceModel::ValueColumn, model.index(0, 0));
        const auto getTextStyle = [&] {
            return cell.data(TraceModel::TextStyleRole).value<TraceModel::TextStyle>();
        };
        QCOMPARE(getTextStyle(), TraceModel::TextStyle::Normal);
        model.setTrace(createLoopTrace(std::numeric_limits<double>::infinity()));
        QCOMPARE(getTextStyle(), TraceModel::TextStyle::Error);
    }

    void showsValueOfLastOrSelectedIteration()
    {
        const auto trace = createLoopTrace(0.5);
        QCOMPARE(LineValueIndex(*trace).computeLineValues(0).at(0).text, "sum = 1 (2/2)");
        QCOMPARE(LineValueIndex(*trace).computeLineValues(1).at(0).text, "sum = 0.5 (1/2)");
    }
};

LAMPWORK_SUITE(LiveProbeTest)

} // namespace lampwork::test

#include "LiveProbeTest.moc"
