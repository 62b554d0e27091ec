#include "core/document/io/DiskSync.h"

#include "core/base/Limits.h"
#include "core/document/io/ProjectLoader.h"
#include "core/document/io/ProjectSaver.h"

#include <QDir>
#include <QEventLoop>
#include <QThread>

namespace lampwork {
namespace {

/// A preset up to this size is compared and parsed within about one frame.
constexpr qint64 maxSynchronousCheckBytes = limits::mebibyte;

bool hasLargePreset(const Project& project)
{
    const QHash<QString, QByteArray>& packedFiles = project.fileScope.packedFiles;
    return QFileInfo(project.path).size() > maxSynchronousCheckBytes ||
           std::ranges::fold_left(packedFiles | std::views::transform(&QByteArray::size), qint64(0), std::plus()) >
               maxSynchronousCheckBytes;
}

FileContent serializeSource(const ShaderSource& source)
{
    return {source.path, encodeText(source.text, source.format)};
}

/// Saving replaces the bytes that are not valid in the file's encoding.
Result<void> backUpUndecodableFiles(const Project& project, const BackupStore& backups)
{
    for (const auto& [id, source] : project.sources) {
        if (!source.hasOwnFile() || !source.isModified() || !source.format.isLossy)
            continue;
        if (const Result<QByteArray> bytes = FileReader().read(source.path, limits::maxSourceBytes))
            if (Result<void> backupResult = backups.addBackup({source.path, *bytes}, BackupReason::Overwritten);
                !backupResult)
                return backupResult;
    }
    return {};
}

} // namespace

/// The preset file as it is on disk.
struct DiskSync::PresetState {
    Result<VersionedFile> file;
    std::optional<Result<Project>> project; ///< Loaded only if `file` is not the base version.

    static PresetState read(const QString& path, const FileVersion& baseVersion)
    {
        FileReader reader;
        PresetState state{readVersionedFile(reader, path, limits::maxPresetBytes)};
        if (state.file && state.file->version != baseVersion)
            state.project = openInputs({path});
        else if (state.file)
            state.file->bytes = {}; // Freeing a large file would stall the thread that receives the state.
        return state;
    }
};

struct DiskSync::WriteRequest {
    /// Runs on the worker thread. Returns the update to apply to the document.
    std::function<Result<TaskCompletion>(const ConflictHandler& handleConflict)> write;
    ConfirmReplaceCallback confirmReplace;
    WriteCallback onFinished;
    std::vector<VersionedFile> confirmedFiles; ///< Those that the user has agreed to replace, oldest first.

    /// Fails and sets `newConflict` at a conflicting file that is not in `confirmedFiles`.
    Result<TaskCompletion> attemptWrite(const BackupStore& backups, std::optional<FileConflict>& newConflict) const
    {
        // Earlier attempts have backed up the other entries.
        if (!confirmedFiles.empty()) {
            const VersionedFile& file = confirmedFiles.back();
            if (const Result<void> result = backups.addBackup({file.path, file.bytes}, BackupReason::Overwritten);
                !result)
                return std::unexpected(result.error());
        }
        return write([&](const FileConflict& conflict) -> Result<void> {
            if (std::ranges::any_of(confirmedFiles, [&](const VersionedFile& file) {
                    return file.path == conflict.diskFile.path && file.version == conflict.diskFile.version;
                }))
                return {};
            newConflict = conflict;
            return makeFailure({}, {});
        });
    }
};

DiskSync::DiskSync(Document& document, BackupStore& backups, TaskScheduler& scheduler)
    : m_document(document), m_backups(backups), m_writeSlot(scheduler, {TaskPriority::High}),
      m_checkSlot(scheduler, {TaskPriority::Low})
{
    connect(&document, &Document::projectReplaced, this, [this] {
        ++m_projectGeneration;
        m_checkSlot.cancel();
    });
}

template <class Function>
auto DiskSync::runFileOperation(const Function& operation)
{
    if (!hasLargePreset(m_document.project()))
        return operation();
    std::optional<decltype(operation())> result;
    const std::unique_ptr<QThread> thread(QThread::create([&] { result.emplace(operation()); }));
    QEventLoop loop;
    connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    m_isWaiting = true;
    thread->start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    thread->wait();
    m_isWaiting = false;
    if (std::exchange(m_hasDeferredCheck, false))
        QMetaObject::invokeMethod(this, &DiskSync::checkAllFiles, Qt::QueuedConnection);
    return std::move(result).value();
}

void DiskSync::saveDocument(const QString& path, ConfirmReplaceCallback confirmReplace, WriteCallback onFinished)
{
    const auto write = [this, &backups = m_backups, project = m_document.project(), path,
                        generation = m_projectGeneration](const ConflictHandler& handleConflict) {
        return backUpUndecodableFiles(project, backups)
            .and_then([&] { return saveProject(project, path, handleConflict); })
            .transform([&](const Project& savedProject) -> TaskCompletion {
                return [this, savedProject, generation] {
                    if (generation == m_projectGeneration)
                        m_document.markSaved(savedProject);
                };
            });
    };
    submitWrite({write, std::move(confirmReplace), std::move(onFinished)});
}

void DiskSync::restoreBackup(const Backup& backup, const QString& path, ConfirmReplaceCallback confirmReplace,
                             WriteCallback onFinished)
{
    // Read only once, because the backup of a replaced file may evict `backup`.
    const auto write = [backup, path, backupBytes = std::make_shared<std::optional<Result<QByteArray>>>()](
                           const ConflictHandler& handleConflict) {
        if (!*backupBytes)
            *backupBytes = BackupStore::readBackup(backup);
        return backupBytes->value()
            .and_then([&](const QByteArray& bytes) {
                QDir().mkpath(QFileInfo(path).path());
                return writeVersionedFiles(std::array{VersionedWrite{path, bytes}}, handleConflict);
            })
            .transform([] { return TaskCompletion(); });
    };
    submitWrite({write, std::move(confirmReplace), std::move(onFinished)});
}

bool DiskSync::isDocumentFile(const QString& path) const
{
    const Project& project = m_document.project();
    const std::optional<SourceId> id = project.findSource(path);
    return id ? project.sources.at(*id).hasOwnFile() : project.hasOwnFile() && path == project.path;
}

void DiskSync::checkFile(const QString& path)
{
    m_hasDeferredCheck |= m_isWaiting;
    if (isBusy() || !isDocumentFile(path))
        return;
    // A diverged preset may have failed to reload only because this source's file was missing.
    if (const auto id = m_document.project().findSource(path); id && !m_document.project().isDiverged)
        checkSource(*id);
    else
        checkAllFiles();
}

void DiskSync::checkAllFiles()
{
    m_hasDeferredCheck |= m_isWaiting;
    if (isBusy())
        return;
    m_checkSlot.cancel();
    // Sources first: a reload of the preset replaces them, and must know which of them to back up.
    checkAllSources();
    const Project& project = m_document.project();
    if (!project.hasOwnFile())
        return;
    if (!hasLargePreset(project))
        return checkPreset(PresetState::read(project.path, project.baseVersion));
    m_checkSlot.submit([this, path = project.path, baseVersion = project.baseVersion](const TaskContext&) {
        return [this, state = PresetState::read(path, baseVersion)] {
            m_hasDeferredCheck |= m_isWaiting;
            if (m_isWaiting)
                return;
            checkAllSources();
            checkPreset(state);
        };
    });
}

bool DiskSync::checkForUnsavedWork()
{
    if (isBusy())
        return true;
    m_checkSlot.cancel();
    checkAllSources();
    if (const Project& project = m_document.project(); project.hasOwnFile())
        checkPreset(runFileOperation(std::bind_front(&PresetState::read, project.path, project.baseVersion)));
    return m_document.isModified();
}

Result<void> DiskSync::keepLocalVersion(const FileConflict& conflict)
{
    if (isBusy())
        return {};
    const VersionedFile& file = conflict.diskFile;
    const auto backUpFile = [&] { return m_backups.addBackup({file.path, file.bytes}, BackupReason::Overwritten); };
    return runFileOperation(backUpFile).transform([&] {
        if (const std::optional<SourceId> id = m_document.project().findSource(file.path)) {
            // Two edits, so that Undo shows the file's text.
            const QByteArray localText = m_document.getSource(*id).text;
            loadSource(*id, file);
            m_document.editSource(*id, TextEdit::computeDiff(m_document.getSource(*id).text, localText));
        } else if (file.path == m_document.project().path) {
            m_document.rebasePreset(file.version);
        }
        checkFile(file.path);
    });
}

Result<void> DiskSync::loadDiskVersion(const FileConflict& conflict)
{
    if (isBusy())
        return {};
    const VersionedFile& file = conflict.diskFile;
    if (const std::optional<SourceId> id = m_document.project().findSource(file.path))
        return m_backups.addBackup(serializeSource(m_document.getSource(*id)), BackupReason::Discarded)
            .transform([&] {
                loadSource(*id, file);
                checkFile(file.path);
            });
    return runFileOperation([&] { return openInputs({file.path}); }).and_then([&](const Project& project) {
        return backUpDocument(BackupReason::Discarded).transform([&] { m_document.replaceProject(project); });
    });
}

Result<void> DiskSync::backUpDocument(BackupReason reason)
{
    return runFileOperation([&backups = m_backups, project = m_document.project(), reason,
                             isPresetModified = m_document.isPresetModified()]() -> Result<void> {
        std::vector<FileContent> files;
        if (project.hasOwnFile() && isPresetModified)
            files.push_back({project.path, serializePreset(project)});
        for (const auto& [id, source] : project.sources)
            if (source.hasOwnFile() && source.isModified())
                files.push_back(serializeSource(source));
        for (const FileContent& file : files)
            if (Result<void> backupResult = backups.addBackup(file, reason); !backupResult)
                return backupResult;
        return {};
    });
}

void DiskSync::submitWrite(const WriteRequest& request)
{
    m_isWriting = true;
    m_checkSlot.cancel();
    // The worker never waits for the user: it returns at an unconfirmed conflict, and the write is submitted again.
    m_writeSlot.submit([this, &backups = m_backups, request](const TaskContext&) -> TaskCompletion {
        std::optional<FileConflict> newConflict;
        const Result<TaskCompletion> result = request.attemptWrite(backups, newConflict);
        if (newConflict)
            return [this, nextRequest = request, conflict = *newConflict]() mutable {
                if (!nextRequest.confirmReplace(conflict))
                    return finishWrite(nextRequest, false);
                nextRequest.confirmedFiles.push_back(conflict.diskFile);
                submitWrite(nextRequest);
            };
        return [this, request, result] {
            if (result && *result)
                (*result)();
            finishWrite(request, result.transform([](const auto&) { return true; }));
        };
    });
}

void DiskSync::finishWrite(const WriteRequest& request, const Result<bool>& isWritten)
{
    m_isWriting = false;
    checkAllFiles();
    request.onFinished(isWritten);
}

void DiskSync::checkSource(SourceId id)
{
    const ShaderSource& source = m_document.getSource(id);
    FileReader reader;
    const Result<VersionedFile> file = readVersionedFile(reader, source.path, limits::maxSourceBytes);
    if (!file)
        return reportUnreadable(source.path, file.error());
    if (file->version == source.baseVersion || decodeText(file->bytes).text == source.text) {
        m_document.rebaseSource(id, *file);
    } else if (!source.hasEdits()) {
        m_backups.addBackupAsync(serializeSource(source), BackupReason::Reloaded);
        loadSource(id, *file);
    } else {
        m_document.markDiverged(source.path);
        emit conflictFound({*file, source.baseVersion});
        return;
    }
    emit fileInSync(source.path);
}

void DiskSync::checkAllSources()
{
    for (const auto& [id, source] : m_document.project().sources)
        if (source.hasOwnFile())
            checkSource(id);
}

void DiskSync::checkPreset(const PresetState& state)
{
    const QString path = m_document.project().path;
    const Result<VersionedFile>& file = state.file;
    if (!file)
        return reportUnreadable(path, file.error());
    if (!state.project) {
        m_document.rebasePreset(file->version);
        emit fileInSync(path);
        return;
    }
    const Result<Project>& project = *state.project;
    if (!project)
        return reportUnreadable(path, project.error());
    m_document.markDiverged(path);
    if (m_document.hasEdits() || !backUpDocument(BackupReason::Reloaded)) {
        emit conflictFound({*file, m_document.project().baseVersion});
        return;
    }
    const bool hadHistory = m_document.undoStack().count() > 0;
    m_document.replaceProject(*project);
    if (hadHistory)
        emit historyCleared(path);
    emit fileInSync(path);
}

void DiskSync::loadSource(SourceId id, const VersionedFile& file)
{
    m_document.editSource(id, TextEdit::computeDiff(m_document.getSource(id).text, decodeText(file.bytes).text));
    m_document.rebaseSource(id, file);
}

void DiskSync::reportUnreadable(const QString& path, const Diagnostic& cause)
{
    m_document.markDiverged(path);
    emit fileUnreadable(path, cause);
}

} // namespace lampwork
