#pragma once

// Reads ZIP, 7z, RAR and tar archives. The caller chooses every output path, so an entry's name cannot.

#include "core/base/Diagnostic.h"
#include "core/base/Limits.h"

#include <filesystem>
#include <functional>
#include <stop_token>

namespace lampwork {

/// What may still be read from the archives of one download or submission.
struct ArchiveBudget {
    qint64 maxBytes = 0; ///< Uncompressed.
    int maxEntryCount = 0;
    qint64 byteCount = 0;
    int entryCount = 0;

    /// Adds to the counts. Fails at `displayPath` if one then exceeds its limit.
    Result<void> consume(const QString& displayPath, qint64 bytes, int entries);
};

inline constexpr ArchiveBudget downloadBudget{4096 * limits::mebibyte, 100'000};
inline constexpr ArchiveBudget submissionBudget{256 * limits::mebibyte, 20'000};
/// Archives within archives in one submission, not counting the bulk download.
inline constexpr int maxArchiveDepth = 3;

/// A file in an archive or a directory.
struct FileEntry {
    QString name; ///< Relative, with "/" separators.
    qint64 size = 0;
    /// A regular file whose name stays within its container, and not a document or a video.
    bool isUsable = true;
    int archiveIndex = 0;           ///< Among all entries of its archive.
    std::filesystem::path location; ///< On disk; empty until the entry is extracted.
};

struct ArchiveFile {
    std::filesystem::path location;
    QString displayPath; ///< For error messages.
    std::stop_token stopToken;
};

/// By suffix.
bool isArchiveName(const QString& name);
/// Whether `name` is hidden or is within a hidden directory, as the metadata of macOS and Git are.
bool isMetadataName(const QString& name);
/// Whether `name` is a document, video or executable, which no shader or preset can read.
bool isDocumentName(const QString& name);

/// The files in `file`, without metadata. Reads only headers, and stops at the first that exceeds `budget`.
Result<std::vector<FileEntry>> listArchive(const ArchiveFile& file, ArchiveBudget& budget);
/// Writes each of `entries` to its `location`. Fails if one is larger than its header declared.
Result<void> extractArchive(const ArchiveFile& file, std::span<const FileEntry> entries);

} // namespace lampwork
