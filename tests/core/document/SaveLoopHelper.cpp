// Edits, journals and saves the preset in argv[1] until it is killed. Prints each version number after writing it
// to the journal in the directory argv[2].

#include "core/document/autosave/Journal.h"
#include "core/document/io/ProjectLoader.h"
#include "core/document/io/ProjectSaver.h"
#include "core/document/model/Document.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace lampwork;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    Document document(openInputs({arguments.value(1)}).value_or(Project()));
    Journal journal(document, arguments.value(2));
    for (int version = 1; version < 100'000; ++version) {
        const QByteArray text = QByteArray::number(version).leftJustified(8).repeated(2000);
        for (const auto& [id, source] : document.project().sources)
            document.editSource(id, {0, source.text, text});
        document.changePreset({}, [&](Preset& preset) { preset.title = QString::number(version); });
        journal.flush();
        std::cout << version << '\n' << std::flush;
        if (const Result<Project> saved = saveProject(document.project(), arguments.value(1)))
            document.markSaved(*saved);
    }
}
