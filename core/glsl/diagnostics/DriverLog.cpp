#include "core/glsl/diagnostics/DriverLog.h"

#include <QRegularExpression>

namespace lampwork::glsl {

std::vector<LogEntry> parseDriverLog(const QByteArray& log)
{
    if (log.isEmpty())
        return {};
    constexpr auto caseInsensitive = QRegularExpression::CaseInsensitiveOption;
    static const std::array patterns{
        // Mesa: 0:12(5): error: text
        QRegularExpression(R"(^\d+:(?<line>\d+)\(\d+\): (?:preprocessor )?(?<kind>error|warning): (?<text>.*))"),
        // NVIDIA: 0(12) : error C1008: text
        QRegularExpression(R"(^\d*\((?<line>\d+)\) ?: (?:fatal )?(?<kind>error|warning) \w+: (?<text>.*))"),
        // AMD, Intel, Apple: ERROR: 0:12: error(#143) text
        QRegularExpression(
            R"(^(?<kind>error|warning): \d+:(?<line>\d+): (?:(?:error|warning)\(#\d+\) |'' ?: +)?(?<text>.*))",
            caseInsensitive),
        // Linkers
        QRegularExpression(R"(^(?<kind>error|warning)(?: \w+)?: (?:error\(#\d+\) )?(?<text>.*))", caseInsensitive),
    };
    static const QRegularExpression summaryPattern(R"(^(\d+ compilation errors?|compilation terminated))");
    constexpr size_t maxEntryCount = 200;

    std::vector<LogEntry> entries;
    for (const QString& line : QString::fromUtf8(log).split('\n')) {
        for (const QRegularExpression& pattern : patterns) {
            const QRegularExpressionMatch match = pattern.match(line);
            if (!match.hasMatch())
                continue;
            const bool isError = match.captured("kind").toLower() == "error";
            const QString text = match.captured("text").trimmed();
            // Mesa lists a function's overloads as indented errors of their own.
            if (!entries.empty() && entries.back().message.contains("candidates are:") &&
                match.captured("text").startsWith("  ")) {
                entries.back().candidates << text;
                break;
            }
            // Errors have twice the limit, so that an error after `maxEntryCount` warnings is kept.
            if (!text.isEmpty() && !summaryPattern.match(text).hasMatch() &&
                entries.size() < maxEntryCount * (isError ? 2 : 1))
                entries.push_back(
                    {isError ? Severity::Error : Severity::Warning, match.captured("line").toInt(), text});
            break;
        }
    }
    return entries;
}

} // namespace lampwork::glsl
