// A long editing session: every prefix of a lesson's source, and then edits that each produce a new program.

#include "app/viewport/Viewport.h"
#include "bench/Bench.h"

namespace lampwork::bench {

void runSoakTest(ResultTable& table)
{
    constexpr int editCount = 5000;
    constexpr int warmUpEditCount = 500;
    TestWindow window({"lesson:lambert"});
    Document& document = window->document();
    const SourceId id = test::getSourceId(document.getSelectedDraw(), Stage::Fragment);
    const QByteArray fullSource = document.getSource(id).text;
    const qsizetype insertionOffset = fullSource.lastIndexOf('}');
    window.waitForFinalFrame();

    double warmUpMemory = 0;
    const StallMonitor stallMonitor;
    const double totalTime = measureMilliseconds([&] {
        for (int editIndex = 0; editIndex < editCount; ++editIndex) {
            const QByteArray text =
                editIndex % 2 == 0 && editIndex / 2 <= fullSource.size()
                    ? fullSource.first(editIndex / 2)
                    : QByteArray(fullSource)
                          .insert(insertionOffset, "color.r += " + generateUniqueNumber() + ";\n");
            QEventLoop loop;
            QObject::connect(&window->viewport(), &Viewport::presented, &loop, &QEventLoop::quit);
            document.editSource(id, TextEdit::computeDiff(document.getSource(id).text, text));
            loop.exec();
            // Undo history grows by design, so exclude it from the memory measurement.
            document.undoStack().clear();
            if (editIndex + 1 == warmUpEditCount)
                warmUpMemory = measureMemory(QCoreApplication::applicationPid());
        }
    });
    if (fullSource.size() > editCount / 2 || hasErrors(window->preview().frameResult().diagnostics))
        qFatal("The soak test skipped a prefix, or ended with errors: %s", qPrintable(window.formatDiagnostics()));
    table.addTime("5,000 edits, each", totalTime / editCount);
    table.addValue("memory gained after the first 500",
                   measureMemory(QCoreApplication::applicationPid()) - warmUpMemory, "MiB", 10);
    table.addTimeWithLimit("the window's longest stall", stallMonitor.getMaxStall(), 50);
}

} // namespace lampwork::bench
