#include "core/grading/lms/StagedSubmission.h"

#include "core/base/Translate.h"
#include "core/grading/evaluation/Submission.h"
#include "core/platform/PathConfinement.h"

#include <QRegularExpression>

#include <fstream>

namespace lampwork {
namespace {

/// Canvas renames a file to `NAME-1.SUFFIX` if the student has uploaded one of that name before. Restores each
/// name that the reference or another file expects, and orders `files` from the latest upload to the earliest.
void restoreCanvasNames(std::vector<SubmittedFile>& files, const QStringList& referenceFileNames)
{
    static const QRegularExpression counter(R"(-\d{1,3}(?=\.[^.]+$))");
    std::ranges::stable_sort(files, std::greater(), &SubmittedFile::attachmentId);
    if (std::ranges::none_of(files, [](const SubmittedFile& file) { return file.name.contains(counter); }))
        return;
    QSet<QString> submittedNames;
    QByteArray code;
    for (const SubmittedFile& file : files) {
        submittedNames << file.name;
        if (file.isUsable && isCodeName(file.name) && code.size() + file.size <= limits::maxSourceBytes) {
            const qsizetype offset = code.size();
            code.resize(offset + file.size);
            std::ifstream(file.location, std::ios::binary).read(code.data() + offset, file.size);
        }
    }
    const auto isReferenced = [&](const QString& name) {
        return referenceFileNames.contains(name) || code.contains(name.toUtf8() + '"');
    };
    for (SubmittedFile& file : files)
        if (const QString originalName = QString(file.name).remove(counter);
            !isReferenced(file.name) && (isReferenced(originalName) || submittedNames.contains(originalName)))
            file.name = originalName;
}

class SubmissionStager {
public:
    SubmissionStager(StagedSubmission& staged, std::stop_token stopToken)
        : m_staged(staged), m_stopToken(std::move(stopToken))
    {
    }

    /// `name` is relative to the submission. `depth` is the number of archives around `file`.
    void addFile(const FileEntry& file, const QString& name, int depth)
    {
        const QString path = m_staged.path + '/' + name;
        if (!file.isUsable || !isConfinedName(name) || QFileInfo::exists(path)) {
            m_staged.skippedNames << name;
            return;
        }
        Result<void> added;
        if (isArchiveName(name)) {
            added = addArchive({file.location, name, m_stopToken}, name + '/', depth + 1);
        } else {
            // Entries of archives are counted when they are listed.
            added = m_budget.consume(name, depth == 0 ? file.size : 0, depth == 0 ? 1 : 0).and_then([&] {
                return copyFile(file, path, name);
            });
            m_staged.hasCode |= added && isCodeName(name);
        }
        if (!added)
            m_staged.warnings.push_back(added.error());
    }

    Result<void> addArchive(const ArchiveFile& archive, const QString& namePrefix, int depth)
    {
        if (depth > maxArchiveDepth)
            return makeFailure({archive.displayPath},
                               Tr::tr("archives are nested deeper than the limit of %1").arg(maxArchiveDepth));
        Result<std::vector<FileEntry>> entries = listArchive(archive, m_budget);
        if (!entries)
            return std::unexpected(entries.error());
        const QTemporaryDir directory(m_staged.directory->filePath("archive-XXXXXX"));
        if (!directory.isValid())
            return makeFailure({archive.displayPath},
                               Tr::tr("cannot write to the directory: %1").arg(directory.errorString()));
        std::vector<FileEntry> usableEntries;
        for (FileEntry& entry : *entries) {
            entry.location = directory.filePath(QString::number(entry.archiveIndex)).toStdU16String();
            if (entry.isUsable)
                usableEntries.push_back(entry);
        }
        return extractArchive(archive, usableEntries).transform([&] {
            for (const FileEntry& entry : *entries)
                addFile(entry, namePrefix + entry.name, depth);
        });
    }

private:
    /// Removing a platform's prefix can expose a `..`, as in `kim_1_2_../a.frag`.
    static bool isConfinedName(const QString& name)
    {
        return std::ranges::all_of(name.split('/'), isOrdinaryFileName);
    }

    static Result<void> copyFile(const FileEntry& file, const QString& path, const QString& name)
    {
        QDir().mkpath(QFileInfo(path).path());
        std::error_code error;
        std::filesystem::copy_file(file.location, path.toStdU16String(), error);
        if (error)
            return makeFailure({name},
                               Tr::tr("cannot read the file: %1").arg(QString::fromStdString(error.message())));
        return {};
    }

    StagedSubmission& m_staged;
    std::stop_token m_stopToken;
    ArchiveBudget m_budget = submissionBudget;
};

} // namespace

Result<StagedSubmission> stageSubmission(const SubmissionSource& source, const QStringList& referenceFileNames,
                                         const std::stop_token& stopToken)
{
    if (source.error)
        return std::unexpected(*source.error);
    if (!source.student && source.files.empty())
        return StagedSubmission{source.paths.front()};
    StagedSubmission staged{.hasCode = false, .directory = std::make_shared<QTemporaryDir>()};
    staged.path = staged.directory->filePath("submission");
    if (!staged.directory->isValid() || !QDir().mkdir(staged.path))
        return makeFailure({QDir::tempPath()},
                           Tr::tr("cannot write to the directory: %1").arg(staged.directory->errorString()));
    std::vector<SubmittedFile> files = source.files;
    if (source.student && source.student->platform == CoursePlatform::Canvas)
        restoreCanvasNames(files, referenceFileNames);
    SubmissionStager stager(staged, stopToken);
    for (const SubmittedFile& file : files)
        stager.addFile(file, file.name, 0);
    if (!staged.hasCode && !staged.warnings.empty())
        return std::unexpected(staged.warnings.front());
    for (Diagnostic& warning : staged.warnings)
        warning.severity = Severity::Warning;
    return staged;
}

} // namespace lampwork
