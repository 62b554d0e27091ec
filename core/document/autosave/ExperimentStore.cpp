#include "core/document/autosave/ExperimentStore.h"

#include "core/document/autosave/JournalEntry.h"
#include "core/document/model/Document.h"
#include "core/files/UserDirectory.h"

#include <QDir>
#include <QUuid>

namespace lampwork {

QString ExperimentStore::getDefaultDirectory()
{
    return getUserDataDirectory() + "/experiments";
}

std::vector<RecoverableSession> ExperimentStore::findExperiments(const QString& lessonPath) const
{
    std::vector<RecoverableSession> experiments =
        JournalFiles::findRecoverableSessions({getLessonDirectory(lessonPath)});
    // A failed write was reported when it happened.
    std::erase_if(experiments, [](const RecoverableSession& entry) { return entry.journalPath.isEmpty(); });
    return experiments;
}

qsizetype ExperimentStore::countExperiments(const QString& lessonPath) const
{
    return QDir(getLessonDirectory(lessonPath)).entryList({"*.journal"}, QDir::Files).size();
}

Result<LoadedSession> ExperimentStore::loadExperiment(const QString& lessonPath,
                                                      const RecoverableSession& experiment) const
{
    return Journal::loadSession({getLessonDirectory(lessonPath)}, experiment);
}

void ExperimentStore::removeExperiment(const QString& lessonPath, const RecoverableSession& experiment) const
{
    if (JournalFiles files({getLessonDirectory(lessonPath)}, experiment.id); files.tryLock())
        files.removeFiles();
}

Result<std::shared_ptr<JournalFiles>> ExperimentStore::writeExperiment(const Document& document,
                                                                       std::shared_ptr<JournalFiles> files) const
{
    Project project = document.project();
    project.hasUnsavedPreset = document.isPresetModified();
    if (!files)
        files = std::make_shared<JournalFiles>(QStringList(getLessonDirectory(project.path)),
                                               QUuid::createUuid().toString(QUuid::Id128));
    return files->writeEntry(getSessionName(project), writeJournalEntry(project)).transform([&] { return files; });
}

QString ExperimentStore::getLessonDirectory(const QString& lessonPath) const
{
    return m_directory + '/' + QFileInfo(lessonPath).completeBaseName().left(40) + '-' +
           computeVersion(lessonPath.toUtf8()).digest.first(12);
}

} // namespace lampwork
