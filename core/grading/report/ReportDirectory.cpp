#include "core/grading/report/ReportDirectory.h"

#include "core/base/Translate.h"
#include "core/engine/InputFiles.h"
#include "core/files/FileWriter.h"
#include "core/grading/report/ReportAssetWriter.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <filesystem>

namespace lampwork {
namespace {

constexpr QLatin1StringView checksumFileName("report-files/lampwork-report.md5");

/// Empty unless `path` is a readable regular file.
QByteArray computeFileChecksum(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const QFileInfo info(path);
    return info.isFile() && !info.isSymLink() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result().toHex()
               : QByteArray();
}

QByteArray readFileOrEmpty(const QString& path)
{
    return FileReader().read(path, std::numeric_limits<qint64>::max()).value_or(QByteArray());
}

/// The existing files at the locations that a report uses. The spreadsheets come first, because another program
/// may have them locked, and publishing should then fail before anything has changed.
QStringList listReportFileNames(const QDir& directory)
{
    QStringList fileNames{csvFileName, platformGradebookFileName, indexFileName};
    fileNames.removeIf([&](const QString& fileName) { return !directory.exists(fileName); });
    for (const QLatin1StringView subdirectory : {assetDirectoryName, studentPageDirectoryName})
        for (const QString& fileName :
             QDir(directory.filePath(subdirectory)).entryList(QDir::Files | QDir::Hidden, QDir::Unsorted))
            fileNames << subdirectory + '/' + fileName;
    return fileNames;
}

} // namespace

ReportDirectory::ReportDirectory(QString path) : m_path(std::move(path))
{
    for (const QByteArray& line : readFileOrEmpty(getFilePath(checksumFileName)).split('\n'))
        if (const qsizetype separator = line.indexOf("  "); separator > 0)
            m_checksums.insert(QString::fromUtf8(line.mid(separator + 2).trimmed()), line.first(separator));
    if (m_checksums.isEmpty())
        recoverChecksums();
}

/// A report of Lampwork 0.1.0 has no checksum file. Its index page links each student's page, whose name is the
/// stem of all files of that submission.
void ReportDirectory::recoverChecksums()
{
    const QString index = QString::fromUtf8(readFileOrEmpty(getFilePath(indexFileName)));
    if (!index.startsWith("<!doctype html>\n<html><head><meta charset='utf-8'>\n") ||
        !index.contains("<table><thead><tr><th scope='col'><button>"))
        return;
    static const QRegularExpression link(R"(<a href='student-pages/([^']+)\.html'>)");
    static const QRegularExpression submissionFile(
        R"(^(?|student-pages/(.*)\.html|report-files/(.*)\.txt|report-files/(.*)-\d+-\d+(?:-difference)?\.png)$)");
    static const QRegularExpression sharedFile(R"(^(?:index\.html|report-files/target-\d+\.png)$)");
    QSet<QString> stems;
    for (const QRegularExpressionMatch& match : link.globalMatch(index))
        stems << QUrl::fromPercentEncoding(match.captured(1).toLatin1());
    const bool isCsvGenerated =
        readFileOrEmpty(getFilePath(csvFileName)).startsWith("\xEF\xBB\xBFsubmission,result,score,message");
    for (const QString& fileName : listReportFileNames(m_path))
        if (fileName.contains(sharedFile) || (fileName == csvFileName && isCsvGenerated) ||
            stems.contains(submissionFile.match(fileName).captured(1)))
            m_checksums.insert(fileName, computeFileChecksum(getFilePath(fileName)));
    m_isRecovered = true;
}

bool ReportDirectory::isGenerated(const QString& fileName) const
{
    if (!m_checksums.contains(fileName))
        return false;
    const QByteArray checksum = computeFileChecksum(getFilePath(fileName));
    return !checksum.isEmpty() && m_checksums.contains(fileName, checksum);
}

bool ReportDirectory::isReportEntry(const QString& path) const
{
    return std::ranges::any_of(std::array{csvFileName, platformGradebookFileName, indexFileName,
                                          manualGradeFileName, assetDirectoryName, studentPageDirectoryName},
                               [&](QLatin1StringView name) { return isSameFile(path, getFilePath(name)); });
}

QStringList ReportDirectory::listGeneratedPaths() const
{
    QStringList paths;
    for (const QString& fileName : m_checksums.uniqueKeys())
        paths << getFilePath(fileName);
    return paths;
}

Result<void> ReportDirectory::checkReplaceable(const QStringList& fileNames) const
{
    const auto makeForeignFileFailure = [&](const QString& fileName) {
        return makeFailure({getFilePath(fileName)},
                           Tr::tr("the report would overwrite this path, which grading did not create; move it, or "
                                  "choose another output directory"));
    };
    for (const QLatin1StringView subdirectory : {assetDirectoryName, studentPageDirectoryName})
        if (const QFileInfo info(getFilePath(subdirectory));
            info.exists() && (!info.isDir() || (!containsReport() && !QDir(info.filePath()).isEmpty())))
            return makeForeignFileFailure(subdirectory);
    for (const QString& fileName : fileNames) {
        const QFileInfo info(getFilePath(fileName));
        if ((!info.exists() && !info.isSymLink()) || isGenerated(fileName))
            continue;
        if (!m_checksums.contains(fileName))
            return makeForeignFileFailure(fileName);
        return makeFailure({info.filePath()}, Tr::tr("this file was edited after grading wrote it, and the report "
                                                     "would replace it; rename or delete it, then grade again"));
    }
    return {};
}

Result<void> ReportDirectory::writeChecksums(const Checksums& checksums) const
{
    QByteArrayList lines;
    for (auto entry = checksums.begin(); entry != checksums.end(); ++entry)
        lines << entry.value() + "  " + entry.key().toUtf8() + '\n';
    std::ranges::sort(lines);
    return writeFile(getFilePath(checksumFileName), lines.join());
}

Result<void> ReportDirectory::publish(const QString& draftDirectory, StaleFiles staleFiles)
{
    const QStringList fileNames = listReportFileNames(draftDirectory);
    if (Result<void> checked = checkReplaceable(fileNames); !checked)
        return checked;
    for (const QLatin1StringView subdirectory : {assetDirectoryName, studentPageDirectoryName})
        QDir(m_path).mkdir(subdirectory);
    if (m_isRecovered && m_checksums.contains(csvFileName)) {
        // The teacher may have edited it, so keep a copy.
        const QString backupPath =
            getFilePath(assetDirectoryName + "/previous-grades-" +
                        QString::fromLatin1(m_checksums.value(csvFileName).left(8)) + ".csv");
        if (Result<void> copied = writeFile(backupPath, readFileOrEmpty(getFilePath(csvFileName))); !copied)
            return copied;
    }

    Checksums newChecksums;
    for (const QString& fileName : fileNames)
        newChecksums.insert(fileName, computeFileChecksum(draftDirectory + '/' + fileName));
    // Both versions are recorded first, so that an interruption leaves no generated file unrecognized.
    if (Result<void> written = writeChecksums(m_checksums + newChecksums); !written)
        return written;
    for (const QString& fileName : fileNames) {
        std::error_code error;
        std::filesystem::rename((draftDirectory + '/' + fileName).toStdU16String(),
                                getFilePath(fileName).toStdU16String(), error);
        if (error)
            return makeFailure({getFilePath(fileName)},
                               Tr::tr("cannot replace this report file; is it open in another program?"));
        m_checksums.remove(fileName);
    }
    if (staleFiles == StaleFiles::Remove) {
        Checksums remainingChecksums;
        for (const QString& fileName : listReportFileNames(m_path))
            if (isGenerated(fileName) && !QFile::remove(getFilePath(fileName)))
                remainingChecksums.insert(fileName, m_checksums.value(fileName));
        m_checksums = remainingChecksums;
    }
    m_checksums += newChecksums;
    m_isRecovered = false;
    return writeChecksums(m_checksums);
}

} // namespace lampwork
