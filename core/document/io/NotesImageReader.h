#pragma once

#include "core/document/model/Project.h"
#include "core/files/FileWriter.h"

namespace lampwork {

/// The relative paths of the images that the Markdown text `notes` shows, each once.
QStringList findNotesImageNames(const QString& notes);

/// A reader for what the project's notes may refer to: its packed files, and the files under the preset's
/// directory.
FileReader createNotesReader(const Project& project);

/// Reads the image that the notes reference as `name`. A packed file takes precedence over a file on disk.
Result<FileContent> readNotesImage(const Project& project, const QString& name);

} // namespace lampwork
