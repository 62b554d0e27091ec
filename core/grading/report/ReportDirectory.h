#pragma once

#include "core/base/Diagnostic.h"

#include <QMultiHash>
#include <QStringList>

namespace lampwork {

/// The directory that a report is published to, which may also hold the user's files. It records a checksum of
/// each file that it publishes, and replaces or deletes a file only while the file still has that checksum.
/// File names are relative to the directory.
class ReportDirectory {
public:
    /// What publish() does with generated files that the draft does not replace.
    enum class StaleFiles { Keep, Remove };

    explicit ReportDirectory(QString path);

    bool containsReport() const { return !m_checksums.isEmpty(); }
    /// Whether `path` is one of the files and subdirectories that make up a report here, or its `marks.json`.
    bool isReportEntry(const QString& path) const;
    /// The absolute paths of the files that publish() may replace or delete.
    QStringList listGeneratedPaths() const;

    /// Fails if publishing files named `fileNames` would replace, or mix with, something that the user wrote.
    Result<void> checkReplaceable(const QStringList& fileNames) const;
    /// Moves the files of `draftDirectory` here. Changes nothing if checkReplaceable() fails for them.
    Result<void> publish(const QString& draftDirectory, StaleFiles staleFiles);

private:
    using Checksums = QMultiHash<QString, QByteArray>;

    QString getFilePath(const QString& fileName) const { return m_path + '/' + fileName; }
    bool isGenerated(const QString& fileName) const;
    void recoverChecksums();
    Result<void> writeChecksums(const Checksums& checksums) const;

    QString m_path;
    Checksums m_checksums;      ///< By file name. After an interrupted publish(), a name may have two.
    bool m_isRecovered = false; ///< There was no checksum file, so edits to the report cannot be detected.
};

} // namespace lampwork
