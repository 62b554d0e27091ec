#include "core/session/code/StageSwitching.h"

#include "core/base/Translate.h"
#include "core/document/hosts/HostPasses.h"

namespace lampwork {
namespace {

/// Diagnostics identify a source by name, so the label must be unique.
SourceId addLabeledSource(Document& document, const QString& baseLabel, const QByteArray& text)
{
    QString label = baseLabel;
    for (int suffix = 2; document.project().findSource(label); ++suffix)
        label = baseLabel + ' ' + QString::number(suffix);
    return document.addSource(label, text);
}

SourceId addStageSource(Document& document, Stage stage, const QByteArray& text)
{
    return addLabeledSource(document, getStageKey(stage), text);
}

} // namespace

bool canToggleStage(const DrawConfig& draw, Stage stage)
{
    const bool isRequired = stage == Stage::Compute ? getStageTabs(draw).size() == 1
                                                    : stage == Stage::Vertex || stage == Stage::Fragment;
    return !isRequired || !draw.isStageEnabled(stage);
}

void applyStageEnabled(Document& document, Stage stage, bool isEnabled,
                       const StageTemplateProvider& getStageTemplate)
{
    if (!canToggleStage(document.getSelectedDraw(), stage))
        return;
    std::vector<Stage> affectedStages{stage};
    if (stage == (isEnabled ? Stage::TessControl : Stage::TessEvaluation))
        affectedStages = {Stage::TessControl, Stage::TessEvaluation};

    auto stages = document.getSelectedDraw().stages;
    for (const Stage affectedStage : affectedStages) {
        std::optional<StageConfig>& stageConfig = stages[affectedStage];
        if (stageConfig)
            stageConfig->isEnabled = isEnabled;
        else if (isEnabled)
            stageConfig = StageConfig{addStageSource(document, affectedStage, getStageTemplate(affectedStage))};
    }
    const QString undoText = isEnabled ? Tr::tr("Enable %1 Stage") : Tr::tr("Disable %1 Stage");
    document.changePreset(undoText.arg(getStageTitle(stage)),
                          [&](Preset& preset) { preset.draws[document.drawIndex()].stages = stages; });
}

void applyUserEdit(Document& document, SourceId id, const TextEdit& edit)
{
    // Only the inserted text is searched, so a keystroke costs nothing.
    const DrawConfig& draw = document.getSelectedDraw();
    const std::optional<StageConfig>& fragment = draw.stages[Stage::Fragment];
    const bool isFragment = fragment && fragment->sourceId == id;
    const bool becomesFullScreen = isFragment && draw.isStageEnabled(Stage::Vertex) &&
                                   isMainImageShader(edit.inserted) &&
                                   !isMainImageShader(document.getSource(id).text);
    const bool addsPasses =
        isFragment && document.preset().draws.size() == 1 &&
        !findBufferPassMacros(appendIncludedFiles(document.project(), id, edit.inserted)).isEmpty();
    if (!becomesFullScreen && !addsPasses)
        return document.editSource(id, edit);

    QByteArray text = document.getSource(id).text;
    edit.applyTo(text);
    Preset adaptedPreset = document.preset();
    int drawIndex = document.drawIndex();
    if (addsPasses)
        drawIndex = addBufferPasses(adaptedPreset, appendIncludedFiles(document.project(), id, text),
                                    std::bind_front(addLabeledSource, std::ref(document)));
    else if (isMainImageShader(text))
        disableGeometryStages(adaptedPreset.draws[drawIndex]);
    document.undoStack().beginMacro(Tr::tr("Paste Shader"));
    document.editSource(id, edit);
    document.changePreset({}, [&](Preset& preset) { preset = adaptedPreset; });
    document.undoStack().endMacro();
    document.selectDraw(drawIndex);
}

void editStageTemplate(Document& document, Stage stage, const QByteArray& templateText, const TextEdit& edit)
{
    const SourceId sourceId = addStageSource(document, stage, templateText);
    document.undoStack().beginMacro(Tr::tr("Typing"));
    document.changePreset({}, [&](Preset& preset) {
        preset.draws[document.drawIndex()].stages[stage] = StageConfig{sourceId, stage == Stage::Fragment};
    });
    document.editSource(sourceId, edit);
    document.undoStack().endMacro();
}

} // namespace lampwork
