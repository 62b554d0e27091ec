#include "core/grading/lms/SubmissionSource.h"

#include "core/base/Stage.h"
#include "core/base/Translate.h"
#include "core/grading/evaluation/Submission.h"
#include "core/platform/FileNames.h"
#include "core/platform/PathConfinement.h"

#include <QTemporaryDir>

#include <fstream>

namespace lampwork {
namespace {

namespace fs = std::filesystem;

bool canContainCode(const FileEntry& file)
{
    return isCodeName(file.name) || isArchiveName(file.name);
}

/// The file at `path`, or the files below it, with names from `path`'s parent. Follows no link within `path`.
Result<std::vector<FileEntry>> listDiskFiles(const QString& path)
{
    std::vector<FileEntry> files;
    std::error_code error;
    const fs::path root = findNativePath(path);
    const auto addFile = [&](const fs::directory_entry& entry) {
        const QString name = decodeNativePath(entry.path().lexically_relative(root.parent_path()));
        const bool isUsable = !isLink(entry.path()) && entry.is_regular_file(error) && !isDocumentName(name);
        files.push_back({name, isUsable ? qint64(entry.file_size(error)) : 0, isUsable, 0, entry.path()});
    };
    if (!fs::is_directory(root, error) && fs::exists(root, error))
        addFile(fs::directory_entry(root, error));
    ArchiveBudget budget = downloadBudget;
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const bool isMetadata = isMetadataName(decodeNativePath(entry->path().filename()) + '/');
        const bool isDirectory = !isLink(entry->path()) && entry->is_directory(error);
        if (isMetadata || !isDirectory)
            entry.disable_recursion_pending();
        if (!isMetadata && !isDirectory)
            addFile(*entry);
        if (const Result<void> consumed = budget.consume(path, 0, 1); !consumed)
            return std::unexpected(consumed.error());
    }
    std::ranges::sort(files, {}, &FileEntry::name);
    return files;
}

/// Makes the name of a result of listDiskFiles() relative to the listed directory.
FileEntry removeInputName(FileEntry file)
{
    file.name = file.name.mid(file.name.indexOf('/') + 1);
    return file;
}

/// The path of the first component of `file.name`.
QString getTopLevelPath(const FileEntry& file)
{
    return decodeNativePath(file.location).section('/', 0, -1 - file.name.count('/'));
}

QString readReceipt(const FileEntry& file)
{
    std::array<char, 1024> start{};
    std::ifstream(file.location, std::ios::binary).read(start.data(), start.size() - 1);
    return QString::fromUtf8(start.data());
}

class SubmissionLister {
public:
    explicit SubmissionLister(std::stop_token stopToken) : m_stopToken(std::move(stopToken)) {}

    Result<SubmissionList> run(std::span<const SubmissionInput> inputs)
    {
        std::vector<Result<std::vector<FileEntry>>> filesByInput;
        QStringList firstNames;
        for (const SubmissionInput& input : inputs) {
            const auto& files = filesByInput.emplace_back(listDiskFiles(input.path));
            // A subdirectory's name alone decides; its contents may be a download of their own.
            firstNames << QFileInfo(input.path).fileName() +
                              (files && !files->empty() && files->front().name.contains('/') ? "/*" : "");
        }
        const auto inputNames = parseDownloadNames(firstNames);
        std::vector<FileEntry> downloadFiles;
        for (size_t index = 0; index < inputs.size(); ++index) {
            const SubmissionInput& input = inputs[index];
            const Result<std::vector<FileEntry>>& files = filesByInput[index];
            const bool isNamedForStudent = files && !inputNames.empty() && inputNames[index];
            // A download's own name can resemble a student's, and so can the name of a student's file.
            const Result<bool> isDownload = files.and_then(
                [&](const auto& entries) { return addIfDownload(input.path, entries, isNamedForStudent ? 2 : 1); });
            if (isDownload.value_or(false))
                continue;
            if (isNamedForStudent)
                downloadFiles.insert(downloadFiles.end(), files->begin(), files->end());
            else if (isDownload)
                addSource(createPlainSource(input, *files));
            else if (inputs.size() == 1)
                return std::unexpected(isDownload.error());
            else
                addSource({.name = input.name, .paths = {input.path}, .error = isDownload.error()});
        }
        return addStudents({}, downloadFiles, 1).transform([&](bool) { return std::move(m_list); });
    }

private:
    static SubmissionSource createPlainSource(const SubmissionInput& input, std::span<const FileEntry> files)
    {
        SubmissionSource source{input.name, {input.path}};
        const auto needsStaging = [](const FileEntry& file) {
            const bool hasUnicodePath = file.location == decodeNativePath(file.location).toStdU16String();
            return isArchiveName(file.name) || !hasUnicodePath;
        };
        if (std::ranges::any_of(files, needsStaging))
            for (const FileEntry& file : files)
                source.files.push_back({removeInputName(file)});
        return source;
    }

    /// `files` are the result of listDiskFiles() for `path`.
    Result<bool> addIfDownload(const QString& path, std::vector<FileEntry> files, size_t minStudentCount)
    {
        std::error_code error;
        const ArchiveFile archive{findNativePath(path), path, m_stopToken};
        if (fs::is_directory(archive.location, error)) {
            std::ranges::transform(files, files.begin(), removeInputName);
            return addStudents(path, std::move(files), minStudentCount);
        }
        if (!isArchiveName(path) || !fs::is_regular_file(archive.location, error))
            return false;
        ArchiveBudget budget = downloadBudget;
        return listArchive(archive, budget).and_then([&](std::vector<FileEntry> entries) {
            return addStudents(path, std::move(entries), minStudentCount, &archive);
        });
    }

    /// Returns false unless `files` are a download with at least `minStudentCount` students. `archive` is set if
    /// they are its entries.
    Result<bool> addStudents(const QString& path, std::vector<FileEntry> files, size_t minStudentCount,
                             const ArchiveFile* archive = nullptr)
    {
        QStringList fileNames;
        for (const FileEntry& file : files)
            fileNames << file.name;
        const auto names = parseDownloadNames(fileNames);
        std::map<QString, std::vector<size_t>> indicesByKey;
        for (size_t index = 0; index < names.size(); ++index)
            if (names[index])
                indicesByKey[names[index]->student.formatKey()].push_back(index);
        if (indicesByKey.size() < minStudentCount)
            return false;
        for (size_t index = 0; index < names.size(); ++index)
            if (!names[index])
                m_list.warnings.push_back(makeWarning(
                    {path},
                    Tr::tr("%1 is not graded, because its name identifies no student").arg(files[index].name)));
        const auto directory = archive ? std::make_shared<const QTemporaryDir>() : nullptr;
        if (directory && !directory->isValid())
            return makeFailure({QDir::tempPath()},
                               Tr::tr("cannot write to the directory: %1").arg(directory->errorString()));
        for (FileEntry& file : files)
            if (directory)
                file.location = directory->filePath(QString::number(file.archiveIndex)).toStdU16String();

        std::vector<SubmissionSource> sources;
        std::vector<FileEntry> usedFiles;
        for (const auto& [key, indices] : indicesByKey) {
            SubmissionSource& source = sources.emplace_back(selectLatestAttempt(files, names, indices));
            source.extractionDirectory = directory;
            if (indicesByKey.size() == 1 && !path.isEmpty())
                source.paths << path;
            for (const size_t index : indices)
                if (!archive)
                    source.paths << getTopLevelPath(files[index]);
            source.paths.removeDuplicates();
            if (!source.error)
                std::ranges::copy_if(source.files, std::back_inserter(usedFiles), &FileEntry::isUsable);
        }
        if (const Result<void> extracted = archive ? extractArchive(*archive, usedFiles) : Result<void>();
            !extracted)
            return std::unexpected(extracted.error());
        for (SubmissionSource& source : sources) {
            for (const SubmittedFile& file : source.files)
                if (file.name.isEmpty() && file.isUsable && source.student->platform == CoursePlatform::Blackboard)
                    applyBlackboardReceipt(*source.student, source.name, readReceipt(file));
            std::erase_if(source.files, [](const SubmittedFile& file) { return file.name.isEmpty(); });
            source.name = source.student->formatKey();
            addSource(std::move(source));
        }
        return true;
    }

    /// Receipts are among the result's files, with empty names. Its name is the download's name for one file.
    static SubmissionSource selectLatestAttempt(std::span<const FileEntry> files,
                                                std::span<const std::optional<DownloadName>> names,
                                                std::span<const size_t> indices)
    {
        const auto getTime = [&](size_t index) { return names[index]->student.submissionTime; };
        const size_t latestIndex = *std::ranges::max_element(indices, std::less(), getTime);
        SubmissionSource source{.name = files[latestIndex].name, .student = names[latestIndex]->student};
        std::set<QDateTime> earlierTimes;
        ArchiveBudget budget = submissionBudget;
        for (const size_t index : indices) {
            SubmittedFile file{files[index], names[index]->attachmentId};
            file.name = names[index]->fileName;
            if (getTime(index) != getTime(latestIndex)) {
                earlierTimes.insert(getTime(index));
                source.hasEarlierCode |= canContainCode(file);
                continue;
            }
            source.student->isLate |= names[index]->student.isLate;
            if (const auto consumed = budget.consume(file.name, file.isUsable ? file.size : 0, 1); !consumed)
                source.error = source.error.value_or(consumed.error());
            source.files.push_back(std::move(file));
        }
        source.earlierAttemptCount = int(earlierTimes.size());
        return source;
    }

    void addSource(SubmissionSource source)
    {
        if (const auto earlier = m_indicesByStudent.constFind(source.name);
            source.student && earlier != m_indicesByStudent.cend()) {
            m_list.warnings.push_back(
                makeWarning({}, Tr::tr("%1 is in several downloads; the last one is graded").arg(source.name)));
            m_list.sources[*earlier] = std::move(source);
            return;
        }
        if (source.student)
            m_indicesByStudent.insert(source.name, m_list.sources.size());
        m_list.sources.push_back(std::move(source));
    }

    std::stop_token m_stopToken;
    SubmissionList m_list;
    QHash<QString, size_t> m_indicesByStudent;
};

} // namespace

Result<SubmissionList> listSubmissions(std::span<const SubmissionInput> inputs, const std::stop_token& stopToken)
{
    return SubmissionLister(stopToken).run(inputs);
}

QStringList listDirectoryNames(const QString& directory)
{
    QStringList names;
    std::error_code error;
    for (fs::directory_iterator entry(findNativePath(directory), error); entry != fs::directory_iterator();
         entry.increment(error))
        if (const QString name = decodeNativePath(entry->path().filename()); !isMetadataName(name + '/'))
            names << name;
    names.sort();
    return names;
}

} // namespace lampwork
