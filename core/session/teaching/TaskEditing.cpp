#include "core/session/teaching/TaskEditing.h"

#include "core/base/Translate.h"

namespace lampwork {
namespace {

void updateTaskAndRegions(Document& document, const QString& undoText, const QString& name,
                          const std::vector<ExerciseTask>& tasks,
                          const std::function<QByteArray(const QByteArray&)>& rewriteSource)
{
    document.undoStack().beginMacro(undoText);
    rewriteShaderFiles(document, undoText, [&](const ShaderFile& file) {
        return file.markedText.findRegion(name, 0) ? rewriteSource(file.text) : file.text;
    });
    document.changePreset(undoText, [&](Preset& preset) { preset.teaching.tasks = tasks; });
    document.undoStack().endMacro();
}

} // namespace

std::optional<Location> findTaskLocation(const Project& project, const QString& taskName)
{
    for (const ShaderFile& file : collectShaderFiles(project))
        if (const TaskRegion* region = file.markedText.findRegion(taskName, 0))
            return Location{file.path, region->firstLine + 1};
    return std::nullopt;
}

QString createTaskName(const Project& project)
{
    const std::vector<ExerciseTask> tasks = collectTasks(project);
    size_t number = tasks.size() + 1;
    while (std::ranges::contains(tasks, Tr::tr("task %1").arg(number), &ExerciseTask::name))
        ++number;
    return Tr::tr("task %1").arg(number);
}

void rewriteShaderFiles(Document& document, const QString& undoText,
                        const std::function<QByteArray(const ShaderFile&)>& rewrite)
{
    std::map<SourceId, TextEdit> edits;
    for (const ShaderFile& file : collectShaderFiles(document.project()))
        if (const TextEdit edit = TextEdit::computeDiff(file.text, rewrite(file)); !edit.isNoOp())
            if (const Result<SourceId> id = document.openSource(file.path))
                edits[*id] = edit;
    if (edits.empty())
        return;
    document.undoStack().beginMacro(undoText);
    for (const auto& [id, edit] : edits)
        document.editSource(id, edit);
    document.undoStack().endMacro();
}

void replaceTask(Document& document, const QString& name, const ExerciseTask& task)
{
    std::vector<ExerciseTask> tasks = collectTasks(document.project());
    const auto existing = std::ranges::find(tasks, name, &ExerciseTask::name);
    if (existing == tasks.end() || *existing == task)
        return;
    *existing = task;
    if (task.name == name)
        document.changePreset(Tr::tr("Change Task"), [&](Preset& preset) { preset.teaching.tasks = tasks; });
    else
        updateTaskAndRegions(document, Tr::tr("Rename Task"), name, tasks,
                             [&](const QByteArray& text) { return renameTaskMarkers(text, name, task.name); });
}

void removeTask(Document& document, const QString& name)
{
    std::vector<ExerciseTask> tasks = collectTasks(document.project());
    std::erase_if(tasks, [&](const ExerciseTask& task) { return task.name == name; });
    updateTaskAndRegions(document, Tr::tr("Remove Task"), name, tasks,
                         [&](const QByteArray& text) { return removeTaskMarkers(text, name); });
}

} // namespace lampwork
