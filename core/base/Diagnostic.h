#pragma once

#include "core/base/EnumNames.h"

#include <QString>

#include <expected>
#include <span>
#include <vector>

namespace lampwork {

enum class Severity { Error, Warning };
EnumNames<Severity> getEnumNames(Severity);

/// A position in a user's source file. `line` and `column` are 1-based; 0 means unknown.
struct Location {
    QString file;
    int line = 0;
    int column = 0; ///< In characters.

    bool operator==(const Location&) const = default;
};

/// A replacement in a user's source file. `removed` starts at `location` or, if that has no column, is its first
/// occurrence from the start of that line. It is never empty, so it shows whether the edit is outdated.
struct SourceEdit {
    Location location;
    QByteArray removed;
    QByteArray inserted;

    bool operator==(const SourceEdit&) const = default;
};

/// The edits that carry out a suggestion.
struct QuickFix {
    QString title;
    std::vector<SourceEdit> edits;

    bool operator==(const QuickFix&) const = default;
};

using QuickFixes = std::vector<QuickFix>;

/// A text that names the line of another location.
struct LineCitation {
    QString format; ///< Its only placeholder is the line number.
    Location location;

    QString formatText() const { return format.arg(location.line); }
    bool operator==(const LineCitation&) const = default;
};

/// An error or warning about user input.
struct Diagnostic {
    Severity severity = Severity::Error;
    Location location;
    QString message;
    QString suggestion;                  ///< An explanation or fix to append to a driver's message; often empty.
    std::vector<LineCitation> citations; ///< The parts of `suggestion` that name a line.
    QuickFixes fixes;

    /// Returns `message`, followed by `suggestion` in parentheses if it is not empty.
    QString formatText() const;
    /// Returns `file:line:column: error: text`, omitting the unknown components of `location`.
    QString toString() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

template <class T>
using Result = std::expected<T, Diagnostic>;

Diagnostic makeError(Location location, QString message);
Diagnostic makeWarning(Location location, QString message);
/// Returns a failed Result that holds makeError(location, message).
std::unexpected<Diagnostic> makeFailure(Location location, QString message);

/// Returns null if `diagnostics` contains no error.
const Diagnostic* findFirstError(std::span<const Diagnostic> diagnostics);
bool hasErrors(std::span<const Diagnostic> diagnostics);
/// Appends each element of `source` that `destination` does not already contain.
void mergeDiagnostics(Diagnostics& destination, std::span<const Diagnostic> source);

} // namespace lampwork
