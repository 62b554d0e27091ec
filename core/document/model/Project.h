#pragma once

#include "core/document/model/Preset.h"
#include "core/files/FileVersion.h"
#include "core/files/TextFile.h"

namespace lampwork {

/// The text of an open shader stage or include file.
struct ShaderSource {
    QString path;  ///< Absolute; empty for text that is stored in the preset.
    QString label; ///< The name of an inline source, such as `scene.lamp#fragment`.
    QByteArray text;
    QByteArray savedText; ///< The text when it was last read or written.
    TextFormat format;
    QString includeDirectory;          ///< For an inline source. Empty means the preset's directory.
    bool isReferencedByPreset = false; ///< The preset file references it as a stage, so Save As copies it.
    bool isPacked = false;             ///< `path` is a key of FileScope::packed.
    FileVersion baseVersion;           ///< The file's version when `savedText` was read or written.
    bool isDiverged = false; ///< The file no longer matches `baseVersion`, so `text` may be the last copy.

    /// Returns the file name used in diagnostics.
    const QString& getName() const { return path.isEmpty() ? label : path; }
    bool hasEdits() const { return text != savedText; }
    /// Whether there is anything to save.
    bool isModified() const { return isDiverged || hasEdits(); }
    /// Whether saving writes it to its own file rather than into the preset.
    bool hasOwnFile() const { return !path.isEmpty() && !isBuiltIn(path) && !isPacked; }
};

/// The camera and animation time. Saved with the preset, but not undoable and not counted as a modification.
struct ViewState {
    Camera camera;
    double timeSeconds = 0;

    bool operator==(const ViewState&) const = default;
};

/// A preset with its sources and file state, as a value that is cheap to copy.
struct Project {
    QString path; ///< The `.lamp` file: a resource path for a lesson, empty if never saved.
    Preset preset;
    ViewState view;
    std::map<SourceId, ShaderSource> sources;
    FileScope fileScope;     ///< The files that the project may read.
    Diagnostics warnings;    ///< Produced while parsing the preset.
    QString packedDirectory; ///< The virtual directory of packed files, as in `/course/work.lamp/brick.png`.
    QString notesPath;       ///< The file that the notes were read from, if any.
    QString savedNotes;
    bool hasUnsavedPreset = false; ///< The preset differed from its file when loaded, as after recovery.
    FileVersion baseVersion;       ///< The version of `path` when it was last read or written.
    bool isDiverged = false;       ///< `path` no longer matches `baseVersion`, so this may be the last copy.

    /// Whether `path` is a file on disk, which saving replaces.
    bool hasOwnFile() const { return !path.isEmpty() && !isBuiltIn(path); }
    SourceId addSource(ShaderSource source);
    std::optional<SourceId> findSource(const QString& name) const;
    /// Returns the id of the source at `filePath`, reading the file unless it is already open.
    Result<SourceId> openSource(const QString& filePath);
    /// Returns the text of `filePath` with its unsaved edits if it is open, otherwise reads it through `reader`.
    Result<QByteArray> readCurrentText(const QString& filePath, FileReader& reader) const;
    /// Returns the directory in which the includes of `source` are resolved.
    QString getIncludeDirectory(const ShaderSource& source) const;
};

} // namespace lampwork
