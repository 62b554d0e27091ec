#include "core/platform/Wildcards.h"

#include <QDir>
#include <QRegularExpression>

namespace lampwork {
namespace {

/// Returns the existing paths that match `pattern`, which has "/" separators, sorted by name.
QStringList findMatchingPaths(const QString& pattern)
{
    static const QRegularExpression firstWildcard(R"(^([^*?]*/)?([^/]*[*?][^/]*)(.*)$)");
    const QRegularExpressionMatch parts = firstWildcard.match(pattern);
    if (!parts.hasMatch())
        return QFileInfo::exists(pattern) ? QStringList(pattern) : QStringList();
    const QString directory = parts.captured(1);
    const QString namePattern = parts.captured(2).replace("[", "[[]"); // Brackets are ordinary characters.
    QStringList paths;
    for (const QString& name : QDir(directory).entryList({namePattern}, QDir::AllEntries, QDir::Name))
        if (!name.startsWith('.'))
            paths << findMatchingPaths(directory + name + parts.captured(3));
    return paths;
}

} // namespace

QStringList expandWildcards(const QStringList& arguments)
{
    QStringList paths;
    for (const QString& argument : arguments) {
        const QString pattern = QDir::fromNativeSeparators(argument);
        const QStringList matches =
            pattern.contains('*') || pattern.contains('?') ? findMatchingPaths(pattern) : QStringList();
        paths << (matches.isEmpty() ? QStringList(argument) : matches);
    }
    return paths;
}

} // namespace lampwork
