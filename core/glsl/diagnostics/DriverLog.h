#pragma once

#include "core/base/Diagnostic.h"

#include <QStringList>

namespace lampwork::glsl {

struct LogEntry {
    Severity severity = Severity::Error;
    int line = 0; ///< Of the compiled copy, from 1; 0 if the driver gave none.
    QString message;
    QStringList candidates; ///< The overloads that a call did not match, where the driver lists them.

    bool operator==(const LogEntry&) const = default;
};

/// Parses the errors and warnings in a compile or link `log` of Mesa, NVIDIA, AMD, Intel or Apple.
std::vector<LogEntry> parseDriverLog(const QByteArray& log);

} // namespace lampwork::glsl
