#include "app/window/RecentFiles.h"

#include "core/files/FileReader.h"

#include <QSettings>

namespace lampwork {
namespace {

QStringList makeInputsAbsolute(QStringList inputs)
{
    for (QString& input : inputs)
        if (!isBuiltInInput(input))
            input = getAbsolutePath(input);
    return inputs;
}

} // namespace

bool isBuiltInInput(const QString& input)
{
    return input.startsWith("lesson:") || isBuiltIn(input);
}

std::vector<QStringList> loadRecentFiles()
{
    std::vector<QStringList> entries;
    for (const QVariant& entry : QSettings().value("recent").toList())
        if (const QStringList inputs = entry.toStringList(); !inputs.isEmpty())
            entries.push_back(inputs);
    return entries;
}

void addToRecentFiles(const QStringList& inputs)
{
    constexpr int maxRecentCount = 10;
    if (inputs.size() == 1 && isBuiltInInput(inputs[0]))
        return;
    saveLastInputs(inputs);
    const QStringList absoluteInputs = makeInputsAbsolute(inputs);
    QVariantList entries{QVariant(absoluteInputs)};
    for (const QStringList& previousInputs : loadRecentFiles())
        if (previousInputs != absoluteInputs && entries.size() < maxRecentCount)
            entries.append(previousInputs);
    QSettings().setValue("recent", entries);
}

QStringList loadLastInputs()
{
    return QSettings().value("lastInputs").toStringList();
}

void saveLastInputs(const QStringList& inputs)
{
    if (const QStringList absoluteInputs = makeInputsAbsolute(inputs); absoluteInputs != loadLastInputs())
        QSettings().setValue("lastInputs", absoluteInputs);
}

} // namespace lampwork
