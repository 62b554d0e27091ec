#include "core/base/Diagnostic.h"

#include <algorithm>

#include <QHash>

#include <unordered_map>

namespace lampwork {

EnumNames<Severity> getEnumNames(Severity)
{
    static constexpr auto names = std::to_array<EnumName<Severity>>({
        {Severity::Error, "error", {QT_TRANSLATE_NOOP("lampwork::Tr", "Error")}},
        {Severity::Warning, "warning", {QT_TRANSLATE_NOOP("lampwork::Tr", "Warning")}},
    });
    return names;
}

QString Diagnostic::formatText() const
{
    return suggestion.isEmpty() ? message : message + " (" + suggestion + ')';
}

QString Diagnostic::toString() const
{
    QString locationText = location.file.isEmpty() ? QString("lampwork") : location.file;
    if (location.line > 0)
        locationText += ':' + QString::number(location.line);
    if (location.line > 0 && location.column > 0)
        locationText += ':' + QString::number(location.column);
    return locationText + ": " + getEnumKey(severity) + ": " + formatText();
}

Diagnostic makeError(Location location, QString message)
{
    return {Severity::Error, std::move(location), std::move(message)};
}

Diagnostic makeWarning(Location location, QString message)
{
    return {Severity::Warning, std::move(location), std::move(message)};
}

std::unexpected<Diagnostic> makeFailure(Location location, QString message)
{
    return std::unexpected<Diagnostic>(makeError(std::move(location), std::move(message)));
}

const Diagnostic* findFirstError(std::span<const Diagnostic> diagnostics)
{
    const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return found == diagnostics.end() ? nullptr : &*found;
}

bool hasErrors(std::span<const Diagnostic> diagnostics)
{
    return findFirstError(diagnostics) != nullptr;
}

void mergeDiagnostics(Diagnostics& destination, std::span<const Diagnostic> source)
{
    if (source.empty())
        return;
    const auto computeKey = [](const Diagnostic& diagnostic) {
        return qHashMulti(0, diagnostic.location.line, diagnostic.location.column, diagnostic.message);
    };
    std::unordered_multimap<size_t, size_t> indicesByKey;
    for (size_t index = 0; index < destination.size(); ++index)
        indicesByKey.emplace(computeKey(destination[index]), index);
    for (const Diagnostic& diagnostic : source) {
        const size_t key = computeKey(diagnostic);
        const auto [first, last] = indicesByKey.equal_range(key);
        if (std::any_of(first, last, [&](const auto& entry) { return destination[entry.second] == diagnostic; }))
            continue;
        indicesByKey.emplace(key, destination.size());
        destination.push_back(diagnostic);
    }
}

} // namespace lampwork
