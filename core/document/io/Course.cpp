#include "core/document/io/Course.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/JsonNode.h"
#include "core/files/NaturalSort.h"
#include "core/files/TextFile.h"
#include "core/glsl/diagnostics/SpellingSuggestion.h"

#include <QDir>
#include <QJsonDocument>

namespace lampwork {
namespace {

/// In chapter order.
constexpr std::array builtInCourseDirectories{":/presets", ":/exercises"};

Lesson readLesson(const QDir& directory, const QString& id)
{
    const QString path = resolvePath(directory.path(), id + ".lamp");
    FileReader reader;
    // A packed preset can be large. Above 4 MiB, the file name serves as the title.
    const QByteArray json = readText(reader, path, 4 * limits::mebibyte).value_or(TextFile()).text;
    const QString title = QJsonDocument::fromJson(json).object().value("title").toString();
    return {id, title.isEmpty() ? QFileInfo(path).completeBaseName() : title, path};
}

/// Returns the child `key` of `node`. If it is missing and another key resembles it, reports that one as an error.
JsonNode getChildCheckingSpelling(const JsonNode& node, const QString& key)
{
    JsonNode child = node.getChild(key);
    if (const QString similarKey = child ? QString() : glsl::findClosestName(key, node.value().toObject().keys());
        !similarKey.isEmpty() && similarKey != key)
        node.getChild(similarKey).reportError(Tr::tr("is not a known key; did you mean \"%1\"?").arg(key));
    return child;
}

Result<std::vector<Chapter>> readCourseManifest(const QDir& directory)
{
    FileReader reader;
    const QString path = directory.filePath("course.json");
    const Result<TextFile> file = readText(reader, path, limits::maxSourceBytes);
    if (!file)
        return std::unexpected(file.error());
    JsonParseContext context{path, file->text};
    std::vector<Chapter> chapters;
    const JsonNode chapterList = getChildCheckingSpelling(JsonNode::parse(context), "chapters");
    if (!chapterList)
        chapterList.reportError(Tr::tr("must be a JSON array"));
    chapterList.forEachItem([&](const JsonNode& node) {
        Chapter chapter{getChildCheckingSpelling(node, "title").readString()};
        getChildCheckingSpelling(node, "lessons").forEachItem([&](const JsonNode& id) {
            chapter.lessons.push_back(readLesson(directory, id.readString()));
        });
        chapters.push_back(std::move(chapter));
    });
    if (context.error)
        return std::unexpected(*context.error);
    return chapters;
}

} // namespace

const std::vector<Chapter>& getBuiltInCourse()
{
    static const std::vector<Chapter> course = [] {
        std::vector<Chapter> chapters;
        for (const char* directory : builtInCourseDirectories)
            std::ranges::move(readCourseManifest(QDir(directory)).value_or(std::vector<Chapter>()),
                              std::back_inserter(chapters));
        return chapters;
    }();
    return course;
}

Result<QString> findLessonPath(const QString& id)
{
    for (const char* directory : builtInCourseDirectories)
        if (QString path = QString("%1/%2.lamp").arg(directory, id); !id.contains('/') && QFile::exists(path))
            return path;
    QStringList ids;
    for (const Chapter& chapter : getBuiltInCourse())
        for (const Lesson& lesson : chapter.lessons)
            ids << lesson.id;
    const QString closestId = glsl::findClosestName(id, ids);
    return makeFailure({"lesson:" + id},
                       closestId.isEmpty()
                           ? Tr::tr("there is no lesson \"%1\"; run `lampwork list` to see all lessons").arg(id)
                           : Tr::tr("there is no lesson \"%1\"; did you mean \"%2\"?").arg(id, closestId));
}

Result<std::vector<Chapter>> readCourse(const QString& directory)
{
    const QDir rootDirectory(getAbsolutePath(directory));
    if (!rootDirectory.exists())
        return makeFailure({rootDirectory.path()}, Tr::tr("no such directory"));
    if (rootDirectory.exists("course.json"))
        return readCourseManifest(rootDirectory);
    std::vector<Chapter> chapters;
    for (const QString& name :
         QStringList(".") + sortNaturally(rootDirectory.entryList(QDir::Dirs | QDir::NoDotAndDotDot))) {
        const QDir chapterDirectory(QDir::cleanPath(rootDirectory.filePath(name)));
        Chapter chapter{chapterDirectory.dirName()};
        for (const QString& file :
             sortNaturally(chapterDirectory.entryList({"*.lamp"}, QDir::Files | QDir::CaseSensitive)))
            chapter.lessons.push_back(readLesson(rootDirectory, QDir::cleanPath(name + '/' + file.chopped(5))));
        if (!chapter.lessons.empty())
            chapters.push_back(std::move(chapter));
    }
    if (chapters.empty())
        return makeFailure({rootDirectory.path()},
                           Tr::tr("there is no .lamp file in this directory or its subdirectories"));
    return chapters;
}

} // namespace lampwork
