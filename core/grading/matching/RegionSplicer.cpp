#include "core/grading/matching/RegionSplicer.h"

#include "core/base/Translate.h"
#include "core/grading/evaluation/FileMatching.h"
#include "core/grading/matching/RegionMatching.h"
#include "core/grading/matching/SupportCode.h"

#include <QDir>

namespace lampwork {
namespace {

/// Matching and support code take quadratic time at worst, so a larger file is taken as it is.
bool isSmallEnoughToParse(const ShaderFile& file)
{
    constexpr qsizetype maxParsedBytes = 256 * 1024;
    return file.text.size() <= maxParsedBytes;
}

} // namespace

RegionSplicer::RegionSplicer(const GradingReference& reference, const TaskExpectation& expectation,
                             const Submission& submission)
    : m_reference(reference), m_submission(submission), m_taskName(expectation.task.name),
      m_ownTasks(expectation.requiredTasks + QStringList(m_taskName)),
      m_matches(matchFiles(reference.files, submission.files, reference.project.preset.getMainDrawIndex())),
      m_files(m_matches)
{
    for (auto [referenceFile, file] : std::views::zip(reference.files, m_files))
        if (file && !hasAllMarkers(referenceFile, *file) && isSmallEnoughToParse(*file))
            file = &m_unmarkedFiles.emplace_back(matchRegions(referenceFile, *file));
}

Result<std::vector<Candidate>> RegionSplicer::createCandidates() const
{
    if (std::ranges::count(m_matches, nullptr) == std::ssize(m_matches))
        return makeFailure({}, Tr::tr("the submission contains none of the exercise's files") +
                                   describeUnusedFiles(m_submission, m_matches) + describeOtherFiles(m_submission));
    const bool isInseparable = std::ranges::any_of(
        m_unmarkedFiles, [&](const ShaderFile& file) { return file.inseparableTasks.contains(m_taskName); });
    std::vector<Candidate> candidates;
    QByteArrayList digests;
    for (const SpliceScope scope : {SpliceScope::Regions, SpliceScope::Files, SpliceScope::FullSubmission}) {
        if (scope == SpliceScope::Regions && hasUnlocatedRegion(true))
            continue;
        Candidate candidate = createSplicedCandidate(scope, HiddenCode::Include);
        if (const QByteArray digest = computeCodeDigest(candidate); !digests.contains(digest))
            digests << digest;
        else
            continue;
        candidate.hasOtherTasks = isInseparable || scope == SpliceScope::FullSubmission ||
                                  (scope == SpliceScope::Files && hasUnlocatedRegion(false));
        if (scope != SpliceScope::Regions)
            candidate.note = candidate.hasOtherTasks ? Tr::tr("evaluated together with the student's other tasks")
                                                     : Tr::tr("evaluated with the changes outside its regions");
        candidate.note += describeUnusedFiles(m_submission, m_matches).mid(candidate.note.isEmpty() ? 2 : 0);
        candidate.failureNote = describeMissingRegion();
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

std::vector<Candidate> RegionSplicer::createVisibleCandidates() const
{
    std::vector<Candidate> candidates;
    for (const SpliceScope scope : {SpliceScope::Files, SpliceScope::Regions, SpliceScope::FullSubmission})
        if (Candidate candidate = createSplicedCandidate(scope, HiddenCode::Omit);
            !std::ranges::contains(candidates, computeCodeDigest(candidate), computeCodeDigest))
            candidates.push_back(std::move(candidate));
    return candidates;
}

std::vector<CodeLines> RegionSplicer::collectSubmittedCode() const
{
    std::vector<CodeLines> code;
    for (const auto& [referenceFile, file] : std::views::zip(m_reference.files, m_files))
        for (const TaskRegion& region : referenceFile.markedText.regions)
            if (file && region.taskName == m_taskName &&
                file->markedText.findRegion(m_taskName, region.regionIndex))
                code.push_back(collectRegionCode(file->markedText, region));
    return code;
}

Candidate RegionSplicer::createSplicedCandidate(SpliceScope scope, HiddenCode hiddenCode) const
{
    Candidate candidate = createBaseCandidate(m_reference, m_submission);
    for (size_t index = 0; index < m_files.size(); ++index) {
        const QString& path = m_reference.files[index].path;
        const bool isSolutionOnly = m_reference.solutionOnlyPaths.contains(path);
        if (scope != SpliceScope::Regions && m_files[index]) {
            spliceSubmittedFile(index, scope, hiddenCode, candidate);
        } else if (isSolutionOnly && hiddenCode == HiddenCode::Omit) {
            candidate.project.fileScope.packedFiles.remove(path);
        } else {
            candidate.hasHiddenCode |= isSolutionOnly;
            spliceRegions(index, scope == SpliceScope::FullSubmission ? HiddenCode::Omit : hiddenCode, candidate);
        }
    }
    return candidate;
}

void RegionSplicer::spliceRegions(size_t fileIndex, HiddenCode hiddenCode, Candidate& candidate) const
{
    const ShaderFile& referenceFile = m_reference.files[fileIndex];
    const ShaderFile* file = m_files[fileIndex];
    std::optional<SupportCollector> collector;
    std::map<const TaskRegion*, RegionSupport> supports;
    for (const TaskRegion& region : referenceFile.markedText.regions) {
        if (!file || !m_ownTasks.contains(region.taskName) ||
            !file->markedText.findRegion(region.taskName, region.regionIndex))
            continue;
        if (!collector && isSmallEnoughToParse(*file))
            collector.emplace(m_reference.files, referenceFile, *file, m_ownTasks);
        supports[&region] = collector ? collector->collectSupport(region) : RegionSupport();
    }
    FileSplicer splicer(candidate, referenceFile);
    const auto appendRegion = [&](const TaskRegion& region) {
        if (const auto support = supports.find(&region); support != supports.end()) {
            splicer.appendLines(support->second.localLines, file->path);
            splicer.appendLines(collectRegionCode(file->markedText, region), file->path);
        } else if (m_ownTasks.contains(region.taskName) || hiddenCode == HiddenCode::Omit) {
            splicer.appendLines(region.starterCode, {});
        } else {
            candidate.hasHiddenCode = true;
            splicer.appendLines(collector ? collector->getRenamedSolution(region) : region.code, {}, true);
        }
    };
    // Reference line numbers include the solution lines, so they are not reported.
    splicer.spliceFile(referenceFile.markedText, {}, appendRegion, [&](int line) {
        for (const RegionSupport& support : supports | std::views::values)
            if (support.globalsLine == line)
                splicer.appendLines(support.globalLines, file->path);
    });
}

void RegionSplicer::spliceSubmittedFile(size_t fileIndex, SpliceScope scope, HiddenCode hiddenCode,
                                        Candidate& candidate) const
{
    const ShaderFile& referenceFile = m_reference.files[fileIndex];
    const ShaderFile& file = *m_files[fileIndex];
    FileSplicer splicer(candidate, referenceFile);
    splicer.spliceFile(file.markedText, file.path, [&](const TaskRegion& region) {
        const TaskRegion* referenceRegion =
            referenceFile.markedText.findRegion(region.taskName, region.regionIndex);
        if (scope == SpliceScope::FullSubmission || !referenceRegion || m_ownTasks.contains(region.taskName))
            return splicer.appendLines(region.code, file.path);
        if (&region != file.markedText.findRegion(region.taskName, region.regionIndex))
            return;
        const bool isSolution = hiddenCode == HiddenCode::Include;
        candidate.hasHiddenCode |= isSolution;
        splicer.appendLines(isSolution ? referenceRegion->code : referenceRegion->starterCode, {}, isSolution);
    });
    addSubmittedIncludes(candidate, referenceFile, file);
}

/// Adds the files that only the submission has, at the paths that its `#include` directives resolve to.
void RegionSplicer::addSubmittedIncludes(Candidate& candidate, const ShaderFile& referenceFile,
                                         const ShaderFile& submittedFile) const
{
    for (const ShaderFile& file : m_submission.files) {
        const QString path =
            resolvePath(referenceFile.directory, QDir(submittedFile.directory).relativeFilePath(file.path));
        if (!file.stageUses.empty() || file.name.startsWith('#') || isBuiltIn(file.path) ||
            std::ranges::find(m_matches, &file) != m_matches.end() ||
            candidate.project.fileScope.packedFiles.contains(path))
            continue;
        candidate.project.fileScope.packedFiles[path] = file.text;
        for (const CodeLine& line : file.markedText.lines)
            candidate.lineOrigins[path].push_back({{file.path, line.lineNumber}});
    }
}

bool RegionSplicer::hasUnlocatedRegion(bool isOfOwnTasks) const
{
    for (const auto& [referenceFile, file] : std::views::zip(m_reference.files, m_files))
        for (const TaskRegion& region : referenceFile.markedText.regions)
            if (file && m_ownTasks.contains(region.taskName) == isOfOwnTasks &&
                !file->markedText.findRegion(region.taskName, region.regionIndex))
                return true;
    return false;
}

QString RegionSplicer::describeMissingRegion() const
{
    for (const auto& [referenceFile, file, matchedFile] : std::views::zip(m_reference.files, m_matches, m_files))
        for (const TaskRegion& region : referenceFile.markedText.regions) {
            if (region.taskName != m_taskName)
                continue;
            if (!file)
                return Tr::tr("%1 was not submitted").arg(referenceFile.name) + describeOtherFiles(m_submission);
            if (!matchedFile->markedText.findRegion(region.taskName, region.regionIndex) ||
                matchedFile->inseparableTasks.contains(m_taskName))
                return Tr::tr("%1 is missing the markers // @task(%2) and // @end").arg(file->name, m_taskName);
        }
    return {};
}

} // namespace lampwork
