#pragma once

// The part of a shader that a student writes is marked in comments, so the file stays plain GLSL:
//
//     // @task(highlight)
//     float s = pow(max(dot(N, H), 0.0), exponent);
//     // @accept(phong) float s = pow(max(dot(R, V), 0.0), exponent);
//     // @blank float s = 0.0;
//     // @check(in range) s >= 0.0 && s <= 1.0
//     // @end

#include "core/base/Diagnostic.h"
#include "core/base/TextEdit.h"

#include <functional>
#include <map>
#include <optional>

namespace lampwork {

struct CodeLine {
    QByteArray text;
    int lineNumber = 0; ///< 1-based, in the original text.
};

using CodeLines = std::vector<CodeLine>;

/// A GLSL boolean that must hold at the end of its region, in every invocation.
struct RegionCheck {
    QString name;
    QByteArray expression;
    int lineNumber = 0;

    bool operator==(const RegionCheck&) const = default;
};

struct TaskRegion {
    QString taskName;
    int regionIndex = 0; ///< Among the regions of `taskName` in the file.
    int firstLine = 0;   ///< The line of `@task`.
    int lastLine = 0;    ///< The line of `@end`.
    CodeLines code;
    CodeLines starterCode;
    std::map<QString, CodeLines> alternativeSolutions; ///< From `@accept`, keyed by name.
    std::vector<RegionCheck> checks;
};

struct TaskSource {
    CodeLines lines;
    std::vector<TaskRegion> regions; ///< Excludes malformed regions.
    std::optional<Diagnostic> error;

    const TaskRegion* findRegion(const QString& taskName, int regionIndex) const;
    /// Returns `lines` with the content between each region's markers replaced by `getReplacement(region)`.
    CodeLines replaceRegions(const std::function<CodeLines(const TaskRegion&)>& getReplacement) const;
    /// Returns `lines` with each region's content replaced by its starter code and its checks.
    CodeLines getStarterLines() const;
    QByteArray getStarterText() const;
};

/// Bytes of `text` that are not UTF-8 are preserved.
TaskSource parseTaskRegions(const QByteArray& text, const QString& filePath);
QByteArray joinLines(const CodeLines& lines);
bool isRegionMarker(const QByteArray& line);

/// Whether `name` is valid inside `@task(NAME)`.
bool isValidTaskName(const QString& name);
/// Wraps `firstLine` to `lastLine` in markers. The starter code declares those lines' variables, set to zero.
Result<TextEdit> createTaskRegion(const QByteArray& text, int firstLine, int lastLine, const QString& taskName);
/// Remove or rename the markers of `taskName` in `text`.
QByteArray removeTaskMarkers(const QByteArray& text, const QString& taskName);
QByteArray renameTaskMarkers(const QByteArray& text, const QString& taskName, const QString& newName);
/// Replaces the `@check` lines of `region`, a region of `text`, with `checks`.
QByteArray replaceRegionChecks(const QByteArray& text, const TaskRegion& region,
                               std::span<const RegionCheck> checks);

} // namespace lampwork
