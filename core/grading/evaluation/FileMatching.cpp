#include "core/grading/evaluation/FileMatching.h"

#include "core/base/Translate.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lampwork {
namespace {

QString getFoldedFileName(const ShaderFile& file)
{
    return file.name.section('/', -1).normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool hasCommonTask(const ShaderFile& referenceFile, const ShaderFile& file)
{
    return std::ranges::any_of(referenceFile.markedText.regions, [&](const TaskRegion& region) {
        return file.markedText.findRegion(region.taskName, 0);
    });
}

/// Whether the name of `file` is that of `referenceFile` with additions, as in `lit (1).frag` or `old_lit.frag`.
bool hasDerivedName(const ShaderFile& referenceFile, const ShaderFile& file)
{
    const QFileInfo referenceName(getFoldedFileName(referenceFile));
    const QFileInfo name(getFoldedFileName(file));
    const QRegularExpression stem(R"((?<!\p{L}))" + QRegularExpression::escape(referenceName.completeBaseName()) +
                                  R"((?!\p{L}))");
    return name.suffix() == referenceName.suffix() && name.completeBaseName().contains(stem);
}

} // namespace

std::vector<const ShaderFile*> matchFiles(std::span<const ShaderFile> referenceFiles,
                                          std::span<const ShaderFile> submittedFiles, int mainDrawIndex)
{
    using MatchRule = std::function<bool(const ShaderFile&, const ShaderFile&)>;
    // Two files that are both used as stages must be the same stage, regardless of their names.
    const auto isCompatible = [](const ShaderFile& referenceFile, const ShaderFile& file) {
        return referenceFile.stageUses.empty() || file.stageUses.empty() ||
               file.stageUses[0].first == ShaderFile::anyDrawIndex ||
               referenceFile.isStage(file.stageUses[0].second);
    };
    const auto hasSameStage = [&](const ShaderFile& referenceFile, const ShaderFile& file) {
        return std::ranges::any_of(file.stageUses, [&](const std::pair<int, Stage>& use) {
            const std::pair drawStage{use.first == ShaderFile::anyDrawIndex ? mainDrawIndex : use.first,
                                      use.second};
            return std::ranges::find(referenceFile.stageUses, drawStage) != referenceFile.stageUses.end();
        });
    };
    const std::array<MatchRule, 6> rules{
        [](const ShaderFile& referenceFile, const ShaderFile& file) { return referenceFile.name == file.name; },
        [](const ShaderFile& referenceFile, const ShaderFile& file) {
            return getFoldedFileName(referenceFile) == getFoldedFileName(file);
        },
        [](const ShaderFile& referenceFile, const ShaderFile& file) {
            return getFoldedFileName(file).endsWith(getFoldedFileName(referenceFile));
        },
        [&](const ShaderFile& referenceFile, const ShaderFile& file) {
            return hasSameStage(referenceFile, file) && hasCommonTask(referenceFile, file);
        },
        hasSameStage,
        hasCommonTask};

    std::vector<const ShaderFile*> matches(referenceFiles.size());
    for (const MatchRule& rule : rules)
        for (size_t index = 0; index < referenceFiles.size(); ++index) {
            std::vector<const ShaderFile*> matchingFiles;
            for (const ShaderFile& file : submittedFiles)
                if (!matches[index] && isCompatible(referenceFiles[index], file) &&
                    rule(referenceFiles[index], file) && std::ranges::find(matches, &file) == matches.end())
                    matchingFiles.push_back(&file);
            if (!matchingFiles.empty() && haveSameText(matchingFiles))
                matches[index] = matchingFiles[0];
        }
    return matches;
}

QStringList findCompetingFiles(const ShaderFile& referenceFile, const ShaderFile* match,
                               std::span<const ShaderFile> submittedFiles,
                               std::span<const ShaderFile* const> matches)
{
    std::vector<const ShaderFile*> versions;
    for (const ShaderFile& file : submittedFiles) {
        // A file that the others include, or that a preset uses, is not a leftover copy.
        const bool isLoose = !file.stageUses.empty() && file.stageUses[0].first == ShaderFile::anyDrawIndex;
        const bool isUnclaimed = (isLoose || !match) && !std::ranges::contains(matches, &file);
        const bool isSameStage =
            isLoose && referenceFile.isStage(file.stageUses[0].second) && file.text.contains("main");
        if (&file == match || (isUnclaimed && (hasDerivedName(referenceFile, file) ||
                                               hasCommonTask(referenceFile, file) || (!match && isSameStage))))
            versions.push_back(&file);
    }
    QStringList names;
    for (const ShaderFile* file : versions)
        names << file->name;
    return haveSameText(versions) ? QStringList() : names;
}

bool haveSameText(std::span<const ShaderFile* const> files)
{
    return std::ranges::all_of(files, [&](const ShaderFile* file) { return file->text == files.front()->text; });
}

QString describeUnusedFiles(const Submission& submission, std::span<const ShaderFile* const> usedFiles)
{
    QStringList names;
    for (const ShaderFile& file : submission.files)
        if (!file.stageUses.empty() && file.stageUses[0].first != ShaderFile::otherSceneIndex &&
            !std::ranges::contains(usedFiles, &file))
            names << file.name;
    return names.isEmpty() ? QString() : "; " + Tr::tr("not used: %1").arg(names.join(", "));
}

QString describeOtherFiles(const Submission& submission)
{
    const QStringList& names = submission.otherFileNames;
    return names.isEmpty() ? QString() : "; " + Tr::tr("not read as shaders: %1").arg(names.join(", "));
}

} // namespace lampwork
