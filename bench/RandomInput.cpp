// Five minutes of random commands, clicks and keys, to show that the renderer's memory is bounded.

#include "app/viewport/Viewport.h"
#include "bench/Bench.h"
#include "core/document/io/ProjectLoader.h"
#include "tests/support/System.h"

#include <QRandomGenerator>
#include <QTest>

namespace lampwork::bench {
namespace {

/// Excludes the commands that open a dialog or another program, or that close the window.
bool isSelfContained(const QAction* action)
{
    static const QRegularExpression excludedText("…|Quit|Save|Manual|Report|Language|Folder|Directory|New Window");
    return action->isEnabled() && !action->menu() && !action->text().isEmpty() &&
           !action->text().remove('&').contains(excludedText);
}

void performRandomAction(TestWindow& window, QRandomGenerator& random)
{
    const auto pickElement = [&](const auto& elements) { return elements[random.bounded(int(elements.size()))]; };
    const int kind = random.bounded(20);
    if (kind == 0) {
        static const QStringList lessons = QDir(":/presets").entryList({"*.lamp"});
        window->document().replaceProject(
            openInputs({"lesson:" + QFileInfo(pickElement(lessons)).baseName()}).value());
    } else if (kind < 8) {
        QList<QAction*> actions = window->findChildren<QAction*>();
        actions.removeIf(std::not_fn(isSelfContained));
        pickElement(actions)->trigger();
    } else if (kind < 14) {
        Viewport& viewport = window->viewport();
        QTest::mouseClick(&viewport, Qt::LeftButton, pickElement(std::array{Qt::NoModifier, Qt::ControlModifier}),
                          {random.bounded(viewport.width()), random.bounded(viewport.height())});
    } else if (kind < 16) {
        QTest::keyClick(&window->viewport(), pickElement(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Minus}));
    } else {
        Document& document = window->document();
        if (const auto& stage = document.getSelectedDraw().stages[Stage::Fragment]) {
            const QByteArray text = document.getSource(stage->sourceId).text;
            const qsizetype offset = text.indexOf("0.", random.bounded(text.size() + 1));
            if (offset >= 0)
                document.editSource(stage->sourceId,
                                    TextEdit::computeDiff(
                                        text, QByteArray(text).insert(offset + 2, char('0' + random.bounded(10)))));
        }
    }
}

/// The resident size of the largest child process, which is the preview's renderer, in MiB.
double measureRendererMemory()
{
    double kibibytes = 0;
    for (const qint64 processId : test::listChildProcesses(QCoreApplication::applicationPid()))
        kibibytes = std::max(kibibytes, readProcValue(QString("/proc/%1/status").arg(processId), "VmRSS:"));
    return kibibytes / 1024;
}

} // namespace

void measureRandomInput(ResultTable& table)
{
    constexpr int minuteCount = 5;
    constexpr double cacheBudgetMebibytes = 200; // Buffers, textures, and an estimate for the programs.
    TestWindow window({"lesson:blinn-phong"});
    window.waitForFinalFrame();
    const double initialMebibytes = measureRendererMemory();
    table.addValue("the renderer's resident memory at the start", initialMebibytes, "MiB");
    QTimer dismissTimer;
    dismissTimer.callOnTimeout([] {
        for (QWidget* widget : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
            if (widget)
                widget->close();
    });
    dismissTimer.start(200);
    QRandomGenerator random(1);
    double peakMebibytes = 0;
    for (int minute = 1; minute <= minuteCount; ++minute) {
        std::vector<double> samples;
        for (const QDeadlineTimer deadline(std::chrono::minutes(1)); !deadline.hasExpired();) {
            performRandomAction(window, random);
            QTest::qWait(random.bounded(10, 150));
            samples.push_back(measureRendererMemory());
        }
        std::ranges::sort(samples);
        peakMebibytes = std::max(peakMebibytes, samples.back());
        table.addValue(QString("its median in minute %1").arg(minute), samples[samples.size() / 2], "MiB",
                       std::round(initialMebibytes + cacheBudgetMebibytes));
    }
    table.addValue("its peak, with the surfaces in use", peakMebibytes, "MiB");
}

} // namespace lampwork::bench
