#include "core/grading/report/ManualGradeFile.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/JsonText.h"
#include "core/files/FileWriter.h"
#include "core/grading/report/JsonTree.h"
#include "core/grading/report/ReportAssetWriter.h"
#include "core/grading/report/SubmissionIndex.h"

namespace lampwork {
namespace {

struct ManualGradeDocument {
    QString path;
    QByteArray text;
    JsonTree root;

    Location getLocation(const JsonTree& node) const { return {path, locateOffset(path, text, node.offset).line}; }
};

QString foldKey(const QString& key)
{
    return key.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// The task named `name`, or else the only one whose name differs from it just in letter case or spacing.
const ExerciseTask* findGradedTask(const Gradebook& gradebook, const QString& name)
{
    if (const auto task = std::ranges::find(gradebook.tasks, name, &ExerciseTask::name);
        task != gradebook.tasks.end())
        return &*task;
    const auto isMatch = [&](const ExerciseTask& task) { return foldKey(task.name) == foldKey(name); };
    return std::ranges::count_if(gradebook.tasks, isMatch) == 1 ? &*std::ranges::find_if(gradebook.tasks, isMatch)
                                                                : nullptr;
}

bool isValidPoints(double points, const ExerciseTask& task)
{
    return points >= 0 && points <= task.points;
}

QString describePointsRange(const ExerciseTask& task)
{
    return task.name.isEmpty() ? Tr::tr("the score must be a number from 0 to 1")
                               : Tr::tr("the points for \"%1\" must be a number from 0 to %2")
                                     .arg(task.name, formatPoints(task.points));
}

Result<void> checkManualGradeSchema(const ManualGradeDocument& document)
{
    const auto isString = [](const JsonTree& node) { return node.value.isString(); };
    for (const JsonTree& entry : document.root.children) {
        if (!entry.value.isObject() && !entry.value.isNull())
            return makeFailure(document.getLocation(entry), Tr::tr("\"%1\" must be a JSON object").arg(entry.key));
        for (const JsonTree& field : entry.children) {
            if (field.value.isNull())
                continue;
            if (foldKey(field.key) == "points" && !field.value.isObject())
                return makeFailure(document.getLocation(field),
                                   Tr::tr("\"%1\" must be a JSON object").arg(field.key));
            if (foldKey(field.key) == "comment" && !isString(field) &&
                !(field.value.isArray() && std::ranges::all_of(field.children, isString)))
                return makeFailure(document.getLocation(field),
                                   Tr::tr("\"%1\" must be a string or an array of strings").arg(field.key));
        }
    }
    return {};
}

Result<ManualGradeDocument> readManualGradeDocument(const QString& reportDirectory)
{
    const QString path = reportDirectory + '/' + manualGradeFileName;
    FileReader reader;
    const Result<TextFile> file =
        reader.fileExists(path) ? readText(reader, path, limits::maxPresetBytes) : TextFile{"{}"};
    if (!file)
        return std::unexpected(file.error());
    return JsonTree::parse(path, file->text).and_then([&](JsonTree root) {
        ManualGradeDocument document{path, file->text, std::move(root)};
        return checkManualGradeSchema(document).transform([&] { return std::move(document); });
    });
}

/// Adds one entry of the file to the manual grade of the submission that it names.
class ManualGradeEntryReader {
public:
    ManualGradeEntryReader(const ManualGradeDocument& document, const JsonTree& entry, Gradebook& gradebook,
                           const QString& key)
        : m_document(document), m_entry(entry), m_gradebook(gradebook), m_manualGrade(gradebook.manualGrades[key])
    {
    }

    void readFields()
    {
        for (const JsonTree& field : m_entry.children) {
            const QString key = foldKey(field.key);
            if (field.value.isNull())
                continue;
            if (key == "points")
                for (const JsonTree& points : field.children)
                    readPoints(points, points.key);
            else if (key == "score")
                readPoints(field, {});
            else if (key == "comment")
                readComment(field);
            else if (key == "work")
                m_manualGrade.fingerprint = field.value.toString();
            else
                rejectField(field, Tr::tr("unknown key \"%1\"; expected points, score or comment").arg(field.key));
        }
    }

private:
    void rejectField(const JsonTree& node, const QString& reason)
    {
        m_manualGrade.rejections << reason;
        m_gradebook.manualGradeWarnings.push_back(
            makeWarning(m_document.getLocation(node),
                        Tr::tr("the manual grade for \"%1\" is not applied: %2").arg(m_entry.key, reason)));
    }

    void readPoints(const JsonTree& node, const QString& taskName)
    {
        const ExerciseTask* task = findGradedTask(m_gradebook, taskName);
        if (!task)
            return rejectField(node, !m_gradebook.hasTasks()
                                         ? Tr::tr("the reference has no tasks, so use \"score\"")
                                     : taskName.isEmpty()
                                         ? Tr::tr("the reference has tasks, so use \"points\" instead of \"score\"")
                                         : Tr::tr("the reference has no task \"%1\"").arg(taskName));
        const double points = node.value.toDouble(-1);
        const auto previous = m_manualGrade.points.find(task->name);
        const bool isConflict = previous != m_manualGrade.points.end() && previous->second != points;
        if (!isValidPoints(points, *task))
            rejectField(node, describePointsRange(*task));
        else if (isConflict)
            rejectField(node, Tr::tr("\"%1\" is specified twice, as %2 and as %3")
                                  .arg(node.key, formatPoints(previous->second), formatPoints(points)));
        if (isConflict || !isValidPoints(points, *task))
            m_manualGrade.undecidedTasks << task->name;
        if (m_manualGrade.undecidedTasks.contains(task->name))
            m_manualGrade.points.erase(task->name);
        else
            m_manualGrade.points[task->name] = points;
    }

    void readComment(const JsonTree& node)
    {
        QStringList lines;
        for (const JsonTree& line : node.children)
            lines << line.value.toString();
        const QString comment = node.value.toString(lines.join('\n'));
        if (!comment.isEmpty() && comment != m_manualGrade.comment)
            m_manualGrade.comment += m_manualGrade.comment.isEmpty() ? comment : '\n' + comment;
    }

    const ManualGradeDocument& m_document;
    const JsonTree& m_entry;
    Gradebook& m_gradebook;
    ManualGrade& m_manualGrade;
};

JsonTree& findOrAddObject(JsonTree& parent, const QString& key)
{
    const auto found = std::ranges::find_if(
        parent.children, [&](const JsonTree& child) { return child.key == key && child.value.isObject(); });
    return found != parent.children.end() ? *found
                                          : parent.children.emplace_back(key, QJsonValue(QJsonValue::Object));
}

/// Removes from `entry` the fingerprint, the points for `changedTasks`, and the comment if `isCommentChanged`.
void removeChangedFields(JsonTree& entry, const Gradebook& gradebook, const QStringList& changedTasks,
                         bool isCommentChanged)
{
    const auto isChangedTask = [&](const QString& name) {
        const ExerciseTask* task = findGradedTask(gradebook, name);
        return task && changedTasks.contains(task->name);
    };
    for (JsonTree& field : entry.children)
        if (foldKey(field.key) == "points")
            std::erase_if(field.children, [&](const JsonTree& points) { return isChangedTask(points.key); });
    std::erase_if(entry.children, [&](const JsonTree& field) {
        const QString key = foldKey(field.key);
        return key == "work" || (key == "points" && field.children.empty()) ||
               (key == "score" && isChangedTask({})) ||
               (key == "comment" && (isCommentChanged || field.value == QJsonValue("")));
    });
}

std::optional<double> findPoints(const ManualGrade& manualGrade, const ExerciseTask& task)
{
    const auto found = manualGrade.points.find(task.name);
    return found == manualGrade.points.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Result<void> loadManualGrades(Gradebook& gradebook)
{
    const Result<ManualGradeDocument> document = readManualGradeDocument(gradebook.directory);
    if (!document)
        return std::unexpected(document.error());
    gradebook.manualGrades.clear();
    gradebook.manualGradeWarnings.clear();
    const SubmissionIndex index(gradebook);
    for (const JsonTree& entry : document->root.children) {
        const QStringList keys = index.findKeys(entry.key);
        if (keys.size() == 1) {
            ManualGradeEntryReader(*document, entry, gradebook, keys.front()).readFields();
            continue;
        }
        const QString reason = keys.isEmpty() ? Tr::tr("no submission of that name was graded")
                                              : Tr::tr("the name matches both %1 and %2").arg(keys[0], keys[1]);
        gradebook.manualGradeWarnings.push_back(
            makeWarning(document->getLocation(entry),
                        Tr::tr("the manual grade for \"%1\" is not applied: %2").arg(entry.key, reason)));
    }
    return {};
}

Result<void> checkManualGrade(const Gradebook& gradebook, const ManualGrade& manualGrade)
{
    for (const ExerciseTask& task : gradebook.tasks)
        if (const std::optional<double> points = findPoints(manualGrade, task);
            points && !isValidPoints(*points, task))
            return makeFailure({}, describePointsRange(task));
    return {};
}

Result<void> storeManualGrade(Gradebook& gradebook, const SubmissionGrade& grade, const ManualGrade& manualGrade)
{
    const ManualGrade previous = gradebook.getManualGrade(grade);
    QStringList changedTasks;
    for (const ExerciseTask& task : gradebook.tasks)
        if (findPoints(manualGrade, task) != findPoints(previous, task))
            changedTasks << task.name;
    Result<ManualGradeDocument> document = checkManualGrade(gradebook, manualGrade).and_then([&] {
        return readManualGradeDocument(gradebook.directory);
    });
    if (!document)
        return std::unexpected(document.error());

    const bool isCommentChanged = manualGrade.comment != previous.comment;
    const SubmissionIndex index(gradebook);
    for (JsonTree& entry : document->root.children)
        if (index.findKeys(entry.key) == QStringList(grade.key))
            removeChangedFields(entry, gradebook, changedTasks, isCommentChanged);
    JsonTree& entry = findOrAddObject(document->root, grade.key);
    for (const auto& [taskName, points] : manualGrade.points)
        if (changedTasks.contains(taskName))
            (taskName.isEmpty() ? entry : findOrAddObject(entry, "points"))
                .children.emplace_back(taskName.isEmpty() ? QString("score") : taskName, points);
    if (isCommentChanged && !manualGrade.comment.isEmpty())
        entry.children.emplace_back("comment", manualGrade.comment);
    if (!manualGrade.points.empty() || !manualGrade.comment.isEmpty())
        entry.children.emplace_back("work", grade.fingerprint);
    std::erase_if(document->root.children, [](const JsonTree& node) { return node.children.empty(); });
    return writeFile(document->path, document->root.serialize()).and_then([&] {
        return loadManualGrades(gradebook);
    });
}

} // namespace lampwork
