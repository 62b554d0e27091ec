#include "core/grading/matching/StageReplacer.h"

#include "core/base/Translate.h"
#include "core/grading/evaluation/FileMatching.h"

namespace lampwork {
namespace {

class StageReplacer {
public:
    StageReplacer(const GradingReference& reference, const Submission& submission)
        : m_reference(reference), m_submission(submission), m_candidate(createBaseCandidate(reference, submission)),
          m_preset(m_candidate.project.preset)
    {
    }

    Result<Candidate> run()
    {
        if (m_submission.preset && !m_reference.hasScenes)
            replaceFromPreset(*m_submission.preset);
        else
            replaceFromMatchingFiles();
        if (m_replacedStages.isEmpty())
            return makeFailure({}, Tr::tr("the submission contains no shader") + describeOtherFiles(m_submission));
        m_candidate.note = Tr::tr("submitted stages: %1").arg(m_replacedStages.join(", ")) +
                           describeUnusedFiles(m_submission, m_usedFiles);
        m_candidate.hasHiddenCode = true;
        return m_candidate;
    }

private:
    void replaceStage(const ShaderFile& file, int drawIndex, Stage stage, const QStringList& preludePaths = {})
    {
        const SourceId id = m_candidate.project.addSource(
            {.label = file.path, .text = file.text, .includeDirectory = file.directory});
        m_preset.draws[drawIndex].stages[stage] = StageConfig{id, true, preludePaths};
        m_usedFiles.push_back(&file);
        m_replacedStages << (m_preset.draws.size() > 1 ? m_preset.getTitle(drawIndex) + ' ' : QString()) +
                                getStageKey(stage);
    }

    void replaceFromPreset(const Preset& submittedPreset)
    {
        const bool hasSameDrawCount = submittedPreset.draws.size() == m_preset.draws.size();
        const int mainDrawIndex = m_preset.getMainDrawIndex();
        for (const ShaderFile& file : m_submission.files)
            for (const auto& [drawIndex, stage] : file.stageUses)
                if ((hasSameDrawCount && drawIndex >= 0) || drawIndex == submittedPreset.getMainDrawIndex())
                    replaceStage(
                        file, hasSameDrawCount ? drawIndex : mainDrawIndex, stage,
                        submittedPreset.draws[drawIndex].stages[stage].value_or(StageConfig()).preludePaths);
    }

    void replaceFromMatchingFiles()
    {
        const int mainDrawIndex = m_preset.getMainDrawIndex();
        const auto matches = matchFiles(m_reference.files, m_submission.files, mainDrawIndex);
        m_usedFiles = matches;
        for (const auto& [referenceFile, match] : std::views::zip(m_reference.files, matches))
            for (const auto& [drawIndex, stage] : referenceFile.stageUses)
                if (match && drawIndex != ShaderFile::otherSceneIndex)
                    replaceStage(*match, drawIndex, stage);
        for (const Stage stage : allStages)
            if (const auto files = findUnmatchedStageFiles(m_reference, m_submission, matches, stage);
                !files.empty())
                replaceStage(*files.front(), mainDrawIndex, stage);
    }

    const GradingReference& m_reference;
    const Submission& m_submission;
    Candidate m_candidate;
    Preset& m_preset;
    QStringList m_replacedStages;
    std::vector<const ShaderFile*> m_usedFiles;
};

} // namespace

Result<Candidate> replaceStages(const GradingReference& reference, const Submission& submission)
{
    return StageReplacer(reference, submission).run();
}

std::vector<const ShaderFile*> findUnmatchedStageFiles(const GradingReference& reference,
                                                       const Submission& submission,
                                                       std::span<const ShaderFile* const> matches, Stage stage)
{
    const std::pair mainUse{reference.project.preset.getMainDrawIndex(), stage};
    for (const auto& [referenceFile, match] : std::views::zip(reference.files, matches))
        if (match && std::ranges::contains(referenceFile.stageUses, mainUse))
            return {};
    std::vector<const ShaderFile*> files;
    for (const ShaderFile& file : submission.files)
        if (file.isStage(stage) && !std::ranges::contains(matches, &file))
            files.push_back(&file);
    // A `.glsl` file without `main` is an unused library, not a stage.
    if (files.size() > 1)
        std::erase_if(files, [](const ShaderFile* file) {
            return file->name.endsWith(".glsl") && !file->text.contains("main");
        });
    return files;
}

} // namespace lampwork
