#include "core/grading/evaluation/Candidate.h"

#include "core/base/Translate.h"
#include "core/grading/evaluation/FileMatching.h"
#include "core/grading/matching/RegionSplicer.h"
#include "core/grading/matching/StageReplacer.h"
#include "core/grading/values/FreeConstants.h"

#include <QCryptographicHash>

namespace lampwork {
namespace {

void addChosenConstants(const QByteArray& text, const GradingReference& reference, Candidate& candidate)
{
    if (!reference.freeConstants.empty())
        candidate.chosenConstants.merge(collectUniformInitializers(text));
}

void addCodeToHash(const QByteArray& text, QCryptographicHash& hash)
{
    QByteArray code;
    bool isDirective = false;
    const char* previousEnd = nullptr;
    for (const glsl::Token& token : glsl::tokenizeText(text)) {
        if (token.kind == glsl::TokenKind::Comment) {
            code += glsl::toBytes(token.text.substr(std::min(token.text.find('@'), token.text.size()))).trimmed();
            continue;
        }
        if (token.startsLine && (std::exchange(isDirective, token == "#") || isDirective))
            code += '\n';
        // In a directive, a space distinguishes `F(x)` from `F (x)`.
        code += (isDirective && token.text.data() == previousEnd ? "" : " ") + glsl::toBytes(token.text);
        previousEnd = token.text.data() + token.text.size();
    }
    hash.addData(code + '\0');
}

} // namespace

const LineOrigin* Candidate::findLineOrigin(const Location& location) const
{
    const auto origins = lineOrigins.find(location.file);
    return origins == lineOrigins.end() || location.line < 1 || location.line > std::ssize(origins->second)
               ? nullptr
               : &origins->second[location.line - 1];
}

QByteArray Candidate::getFileText(const QString& path) const
{
    const std::optional<SourceId> id = project.findSource(path);
    return id ? project.sources.at(*id).text : project.fileScope.packedFiles.value(path);
}

void Candidate::setFileText(const QString& path, const QByteArray& text)
{
    if (const auto id = project.findSource(path))
        project.sources.at(*id).text = text;
    if (project.fileScope.packedFiles.contains(path))
        project.fileScope.packedFiles[path] = text;
}

FileSplicer::FileSplicer(Candidate& candidate, const ShaderFile& referenceFile)
    : m_candidate(candidate), m_referenceFile(referenceFile), m_origins(candidate.lineOrigins[referenceFile.path])
{
}

void FileSplicer::appendLines(std::span<const CodeLine> lines, const QString& path, bool isSolution)
{
    for (const CodeLine& line : lines) {
        m_text.append(m_origins.empty() ? "" : "\n").append(line.text);
        m_origins.push_back({{path, line.lineNumber}, isSolution});
    }
}

void FileSplicer::spliceFile(const TaskSource& markedText, const QString& path,
                             const std::function<void(const TaskRegion&)>& appendRegion,
                             const std::function<void(int line)>& beforeLine)
{
    auto region = markedText.regions.begin();
    for (int line = 1; line <= std::ssize(markedText.lines); ++line) {
        beforeLine(line);
        appendLines({&markedText.lines[line - 1], 1}, path);
        if (region == markedText.regions.end() || line != region->firstLine)
            continue;
        const int firstLine = int(m_origins.size());
        appendRegion(*region);
        // The checks belong to the last part of a region that has several.
        const bool isLastPart = std::none_of(region + 1, markedText.regions.end(), [&](const TaskRegion& later) {
            return later.taskName == region->taskName && later.regionIndex == region->regionIndex;
        });
        const TaskRegion* original = m_referenceFile.markedText.findRegion(region->taskName, region->regionIndex);
        m_candidate.regions.push_back({m_referenceFile.path, region->taskName, firstLine, int(m_origins.size()) + 1,
                                       original && isLastPart ? original->checks : std::vector<RegionCheck>()});
        line = (region++)->lastLine - 1;
    }
    m_candidate.setFileText(m_referenceFile.path, m_text);
}

Candidate createBaseCandidate(const GradingReference& reference, const Submission& submission)
{
    Candidate candidate{reference.project};
    candidate.project.fileScope = submission.scope;
    candidate.project.fileScope.packedFiles.insert(reference.project.fileScope.packedFiles);
    for (const ShaderFile& file : submission.files)
        addChosenConstants(file.text, reference, candidate);
    if (!submission.preset)
        return candidate;
    const auto isReferenceUniform = [&](const auto& entry) {
        const QString& name = entry.first;
        return reference.uniformNames.contains(name) ||
               reference.uniformNames.contains(name.left(name.lastIndexOf('[')));
    };
    const Preset& submittedPreset = *submission.preset;
    const int drawCount = int(reference.project.preset.draws.size());
    for (int drawIndex = 0; drawIndex < drawCount; ++drawIndex) {
        UniformOverrides overrides = submittedPreset.getMergedOverrides(
            std::ssize(submittedPreset.draws) == drawCount ? drawIndex : submittedPreset.getMainDrawIndex());
        for (const auto& [name, numbers] : overrides.overrides)
            if (candidate.chosenConstants.contains(name) && numbers.size() == 1)
                candidate.chosenConstants[name] = numbers.front();
        std::erase_if(overrides.overrides, isReferenceUniform);
        std::erase_if(overrides.textures, isReferenceUniform);
        std::erase_if(overrides.subroutines, isReferenceUniform);
        candidate.submittedOverrides.push_back(overrides);
    }
    return candidate;
}

Candidate createSolutionCandidate(const GradingReference& reference, const QString& taskName,
                                  const std::optional<QString>& acceptedName, const QStringList& starterCodeTasks)
{
    Candidate candidate{reference.project};
    for (const ShaderFile& file : reference.files) {
        FileSplicer splicer(candidate, file);
        splicer.spliceFile(file.markedText, file.path, [&](const TaskRegion& region) {
            if (region.taskName == taskName && acceptedName && region.alternativeSolutions.contains(*acceptedName))
                splicer.appendLines(region.alternativeSolutions.at(*acceptedName), file.path);
            else if (starterCodeTasks.contains(region.taskName))
                splicer.appendLines(region.starterCode, file.path);
            else
                splicer.appendLines(region.code, file.path, true);
        });
        addChosenConstants(candidate.getFileText(file.path), reference, candidate);
    }
    return candidate;
}

Result<std::vector<Candidate>> createCandidates(const GradingReference& reference,
                                                const TaskExpectation& expectation, const Submission& submission)
{
    if (reference.hasTasks())
        return RegionSplicer(reference, expectation, submission).createCandidates();
    return replaceStages(reference, submission).transform([](const Candidate& candidate) {
        return std::vector{candidate};
    });
}

std::vector<Candidate> createVisibleCandidates(const GradingReference& reference,
                                               const TaskExpectation& expectation, const Submission& submission)
{
    if (reference.hasTasks())
        return RegionSplicer(reference, expectation, submission).createVisibleCandidates();
    std::vector<Candidate> candidates =
        createCandidates(reference, expectation, submission).value_or(std::vector<Candidate>());
    for (Candidate& candidate : candidates)
        for (DrawConfig& draw : candidate.project.preset.draws) {
            for (auto& stage : draw.stages.items)
                if (stage && reference.project.sources.contains(stage->sourceId))
                    stage.reset();
            draw.isDisabled = draw.isDisabled || std::ranges::none_of(allStages, [&](Stage stage) {
                                  return draw.isStageEnabled(stage);
                              });
        }
    return candidates;
}

QString describeAmbiguity(const GradingReference& reference, const TaskExpectation& expectation,
                          const Submission& submission)
{
    if (!submission.ambiguity.isEmpty() || (!reference.hasTasks() && submission.preset))
        return submission.ambiguity;
    const auto matches = matchFiles(reference.files, submission.files, reference.project.preset.getMainDrawIndex());
    QStringList names;
    for (const auto& [file, match] : std::views::zip(reference.files, matches))
        if (names.isEmpty() && (!reference.hasTasks() || file.markedText.findRegion(expectation.task.name, 0)))
            names = findCompetingFiles(file, match, submission.files, matches);
    for (const Stage stage : allStages)
        if (const auto files = findUnmatchedStageFiles(reference, submission, matches, stage);
            names.isEmpty() && !reference.hasTasks() && !haveSameText(files))
            for (const ShaderFile* file : files)
                names << file->name;
    return names.isEmpty() ? QString()
                           : Tr::tr("there are several versions of a file, so it is unclear which to grade: %1")
                                 .arg(names.join(", "));
}

QByteArray computeCodeDigest(const Candidate& candidate)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString& path : candidate.lineOrigins | std::views::keys) {
        hash.addData(path.toUtf8());
        addCodeToHash(candidate.getFileText(path), hash);
    }
    for (const DrawConfig& draw : candidate.project.preset.draws)
        for (const std::optional<StageConfig>& stage : draw.stages.items) {
            const ShaderSource* source = stage ? &candidate.project.sources.at(stage->sourceId) : nullptr;
            addCodeToHash(
                source && !candidate.lineOrigins.contains(source->getName()) ? source->text : QByteArray(), hash);
        }
    return hash.result();
}

} // namespace lampwork
