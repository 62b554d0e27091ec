#include "core/glsl/ide/refactoring/Workspace.h"

#include "core/files/FileReader.h"
#include "core/glsl/preprocessor/IncludeScanner.h"

#include <QFileInfo>

#include <ranges>

namespace lampwork::glsl::ide {

Workspace Workspace::withTexts(const FileTexts& texts) const
{
    Workspace result = *this;
    for (WorkspaceStage& stage : result.programs | std::views::join)
        for (SourceText& source : stage.texts)
            if (const auto found = texts.find(source.name); found != texts.end())
                source.text = found->second;
    result.readInclude = [texts, readOriginal = readInclude](const QString& path) -> Result<QByteArray> {
        const auto found = texts.find(path);
        return found == texts.end() ? readOriginal(path) : found->second;
    };
    return result;
}

FileTexts Workspace::readFiles() const
{
    std::vector<SourceText> pending;
    for (const WorkspaceStage& stage : programs | std::views::join)
        pending.append_range(stage.texts);
    FileTexts texts;
    while (!pending.empty()) {
        const SourceText source = std::move(pending.back());
        pending.pop_back();
        if (!texts.emplace(source.name, source.text).second || !source.text.contains("include"))
            continue;
        for (const ScannedInclude& include : scanIncludes(source.text)) {
            const QString path = resolvePath(source.directory, include.path);
            if (const Result<QByteArray> text = readInclude(path))
                pending.push_back({path, QFileInfo(path).path(), *text});
        }
    }
    return texts;
}

} // namespace lampwork::glsl::ide
