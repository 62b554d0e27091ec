#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

struct PackedFile {
    QString originalPath;
    QString name; ///< Within the pack. It reveals no name of a directory above the preset's.
    qint64 byteCount = 0;
    bool isShader = false;
    /// The file is outside the preset's directory and was not named explicitly, so the user must confirm it.
    bool needsConsent = false;
};

struct Pack {
    Project project; ///< Self-contained. Its SourceIds are those of the original project.
    std::vector<PackedFile> files;
    Diagnostics warnings;
    /// Where a handout repeats a solution outside its region. It must not be written unless the user agrees to
    /// these.
    Diagnostics solutionCopies;
};

enum class PackPurpose {
    Copy,
    /// Drops the files that were packed before and that nothing uses now, and the unused stages of the scenes. If
    /// there are scenes, the preset itself becomes the first, so that a student can return to it.
    Handout,
};

/// Fallback and disabled stages are never rendered for a comparison, and may contain an equivalent solution.
Project removeUnusedStages(Project project);

/// Embeds every file that `project`, its scenes and its notes need, with unsaved edits, ready for saveProject() at
/// `path`. `explicitPaths` are files that the user named explicitly. Shaders need not compile, but a missing file
/// is an error, and so is a `path` that is one of the input files.
Result<Pack> packProject(const Project& project, const QString& path, const QStringList& explicitPaths = {},
                         PackPurpose purpose = PackPurpose::Copy);

/// Every file that was read to make `pack` from `original`.
QStringList listPackInputs(const Pack& pack, const Project& original);

} // namespace lampwork
