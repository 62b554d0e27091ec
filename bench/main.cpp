// lampwork-bench [GROUP...]: prints the table of docs/performance.md. Run it through scripts/bench.

#include "bench/Bench.h"

#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace lampwork::bench;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    QCoreApplication::setOrganizationName("Lampwork");
    const QApplication application(argc, argv);

    // "process" runs first, while this process shares no driver memory with the measured ones.
    const std::vector<std::pair<QString, void (*)(ResultTable&)>> groups{
        {"process", measureProcesses}, {"edit", measureEditLoop},      {"playback", measurePlayback},
        {"frontend", measureFrontEnd}, {"loops", measureEndlessLoops}, {"lessons", measureLessons},
        {"large", measureLargeInputs}, {"pack", measureLargePack},     {"models", measureModels},
        {"scaling", measureScaling},   {"probe", measureProbe},        {"diagnostics", measureDiagnostics},
        {"grade", measureGrading},     {"export", measureExport},      {"textures", measureTextures},
        {"soak", runSoakTest},         {"random", measureRandomInput}};
    const QStringList selectedGroups = QCoreApplication::arguments().mid(1);
    ResultTable table;
    for (const auto& [name, measure] : groups) {
        if (selectedGroups.isEmpty() || selectedGroups.contains(name)) {
            table.startGroup(name);
            measure(table);
        }
    }
    return 0;
}
