#include "core/debugger/trace/Stepping.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

using debugger::StepDirection;
using debugger::StepKind;

class SteppingTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    debugger::ProbeResult probeWithWatches(const QStringList& watches)
    {
        ProbeFixture fixture(createFragmentJob(m_scratch, R"(
            #define SCALE 10.0
            struct Pair { float a; int b; }; float calls = 0.0;
            float twice(float x) {
                return 2.0 * x;
            }
            void count() { calls++; }
            void main() {
                float sum = 1.0;
                for (int i = 0; i < 5; i++) {
                    if (i == 2)
                        break;
                    sum +=
                        twice(sum);
                }
                count();
                color = vec4(sum);
            })"));
        fixture.prober.setWatches(watches);
        return fixture.probePixel({3, 15});
    }

    /// The lines at which repeated steps from `stop` arrive.
    static QString listLines(const debugger::Trace& trace, int stop, StepKind kind, StepDirection direction)
    {
        QStringList lines;
        for (int previous = -1; stop != previous;
             previous = std::exchange(stop, findStep(trace, stop, kind, direction)))
            lines << QString::number(trace.stops[stop].lines.firstLine);
        return lines.join(' ');
    }

    static QString formatWatch(const debugger::Trace& trace, int stop, int watchIndex)
    {
        QStringList texts;
        for (const debugger::TraceValue& value : getWatchValues(trace, stop, watchIndex))
            texts << value.name + formatTraceValue(value, 6);
        return texts.join(' ');
    }

private slots:
    void stepsIntoOverAndOut_data()
    {
        QTest::addColumn<QStringList>("watches");
        QTest::newRow("plain") << QStringList();
        QTest::newRow("with watches") << QStringList{"sum", "twice(calls)"};
    }

    void stepsIntoOverAndOut()
    {
        const QFETCH(QStringList, watches);
        const debugger::Trace trace = probeWithWatches(watches).trace;
        const int lastStop = int(trace.stops.size()) - 1;
        QCOMPARE(listLines(trace, 0, StepKind::Into, StepDirection::Forward),
                 "10 11 11 12 14 6 14 11 12 14 6 14 11 12 13 17 8 8 18 19");
        QCOMPARE(listLines(trace, 0, StepKind::Over, StepDirection::Forward),
                 "10 11 11 12 14 11 12 14 11 12 13 17 18 19");
        QCOMPARE(listLines(trace, lastStop, StepKind::Over, StepDirection::Backward),
                 "19 18 17 13 12 11 14 12 11 14 12 11 11 10");
        QCOMPARE(findStep(trace, 10, StepKind::Out, StepDirection::Forward), 11);
        QCOMPARE(findStep(trace, 10, StepKind::Out, StepDirection::Backward), 9);

        QStringList frames;
        for (const debugger::StackFrame& frame : computeCallStack(trace, 10))
            frames << frame.title + ':' + QString::number(trace.stops[frame.stop].lines.firstLine);
        QCOMPARE(frames, QStringList({"twice():6", "main() › iteration 2:14"}));
        QStringList knownValues;
        for (const debugger::TraceValue& value : trace.values)
            if (value.firstStop <= 5)
                knownValues << value.name;
        QCOMPARE(knownValues, QStringList({"calls", "sum", "i", "if", "x"}));
    }

    void evaluatesWatchesWhereTheyAreInScope()
    {
        const debugger::Trace trace =
            probeWithWatches({"twice(sum) * SCALE + i", "Pair(x, 7)", "gl_FragCoord.x + float(gl_FrontFacing)"})
                .trace;
        QCOMPARE(trace.result.r, 9);
        QCOMPARE(formatWatch(trace, 0, 0), "");
        QCOMPARE(formatWatch(trace, 4, 0), "20");
        QCOMPARE(formatWatch(trace, 5, 0), "");
        QCOMPARE(formatWatch(trace, 6, 0), "20");
        QCOMPARE(formatWatch(trace, 7, 0), "61");
        QCOMPARE(formatWatch(trace, 10, 1), ".a3 .b7");
        QCOMPARE(formatWatch(trace, 0, 2), "4.5");
    }

    void explainsInvalidWatches()
    {
        const debugger::ProbeResult result = probeWithWatches(
            {"sum +", "missing", "sum = 0.0", "(count(), 1)", "vec2(1) + vec3(1)", "); }", "", "sum"});
        QCOMPARE(result.watchErrors,
                 QStringList({"this is not a GLSL expression", "missing is not declared in this shader",
                              "a watch must not change a variable, discard or emit",
                              "a watch must not change a variable, discard or emit",
                              "the types in this expression do not match", "this is not a GLSL expression",
                              "this is not a GLSL expression", ""}));
        QCOMPARE(result.trace.result.r, 9);
    }

    void watchUsesDefinesOfStage()
    {
        RenderJob job = createFragmentJob(m_scratch, "void main() { color = vec4(1); }");
        job.project.preset.draws[0].stages[Stage::Fragment]->macroNames << "BUFFER_0";
        ProbeFixture fixture(job);
        fixture.prober.setWatches({"BUFFER_0 + 2"});
        QCOMPARE(formatWatch(fixture.probePixel({3, 15}).trace, 0, 0), "3");
    }

    void breaksWhereConditionHolds()
    {
        const debugger::Trace trace = probeWithWatches({"sum > 2.0"}).trace;
        const std::array<debugger::BreakCondition, 1> plain{{{{trace.file, 15}}}};
        const std::array<debugger::BreakCondition, 1> conditional{{{{trace.file, 15}, 0}}};
        QCOMPARE(findBreak(trace, -1, plain, StepDirection::Forward), 4);
        QCOMPARE(findBreak(trace, 4, plain, StepDirection::Forward), 9);
        QCOMPARE(findBreak(trace, -1, conditional, StepDirection::Forward), 9);
        QCOMPARE(findBreak(trace, 9, conditional, StepDirection::Backward), std::nullopt);
    }
};

LAMPWORK_SUITE(SteppingTest)

} // namespace lampwork::test

#include "SteppingTest.moc"
