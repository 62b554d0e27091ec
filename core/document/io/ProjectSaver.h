#pragma once

#include "core/document/model/Project.h"
#include "core/files/VersionedWriter.h"

namespace lampwork {

/// Writes the preset to `path`, and each modified source that has its own file to that file, as one transaction.
/// With an empty `path`, writes only those sources. Returns the saved project, with the same SourceIds, for
/// Document::markSaved().
/// A lesson, or a preset that is saved to another path, becomes an independent copy with its stages inline.
/// A file that does not match its base version is replaced only if `handleConflict` allows it.
Result<Project> saveProject(const Project& project, const QString& path, const ConflictHandler& handleConflict);

/// For a command or an export, whose output `path` replaces an existing file. Fails if a file that the project was
/// read from has changed since.
Result<Project> saveProject(const Project& project, const QString& path);

/// The bytes that saving `project` in place would write to its preset file.
QByteArray serializePreset(Project project);

} // namespace lampwork
