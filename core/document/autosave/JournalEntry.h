#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

// Serializes a Project as one journal file. It contains the text of every source, so recovery needs no other file.

QByteArray writeJournalEntry(const Project& project);
/// Returns the display name of `project`: a file path or a lesson title.
QString getSessionName(const Project& project);
/// Returns getSessionName() from the first line of an entry.
QString parseSessionName(const QByteArray& firstLine);
/// Restores each file's base version, and marks the files that no longer hold it as diverged.
Result<Project> readJournalEntry(const QByteArray& bytes, const QString& journalPath);

} // namespace lampwork
