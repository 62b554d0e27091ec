// Connects the code editor and the problems list to the live preview.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/glsl/generators/StageTemplates.h"
#include "core/session/debugger/ProblemSet.h"
#include "editors/code/CodeArea.h"
#include "editors/problems/ProblemList.h"

#include <QDockWidget>

namespace lampwork {
namespace {

QByteArray createStageTemplateText(const LivePreview& preview, Stage stage)
{
    const PlannedDraw* draw = preview.findSelectedDraw();
    return glsl::generateStageTemplate(
        !draw ? glsl::Program() : (draw->activeBuild ? draw->activeBuild : draw->latestBuild)->program, stage);
}

QString formatCurrentUniformValue(const LivePreview& preview, const QString& name)
{
    const PlannedDraw* draw = preview.findSelectedDraw();
    const glsl::Uniform* uniform = draw ? findUniform(draw->latestBuild->program.uniforms, name) : nullptr;
    if (!uniform)
        return {};
    if (const auto sampler = draw->samplers.find(name); sampler != draw->samplers.end())
        return sampler->second.title;
    return formatUniformValue(*uniform, resolveUniform(*uniform, draw->overrides, draw->scene).numbers);
}

} // namespace

QDockWidget& addProblemsDock(MainWindow& mainWindow, const ProblemSet& problems)
{
    const auto createProblemList = [&mainWindow, &problems] {
        auto* list = new ProblemList;
        const auto updateList = [list, &problems] { list->setDiagnostics(problems.diagnostics()); };
        QObject::connect(&problems, &ProblemSet::updated, list, updateList);
        QObject::connect(list, &ProblemList::activated, &mainWindow.codeArea(), &CodeArea::goToLocation);
        QObject::connect(list, &ProblemList::dismissed, list, [&] { mainWindow.codeArea().setFocus(); });
        updateList();
        return list;
    };
    QDockWidget* dock =
        mainWindow.addDock({"problems", Tr::tr("Problems"), DockArea::BelowCode, {}, false, createProblemList});
    QObject::connect(&problems, &ProblemSet::updated, dock, [dock, &problems] {
        const size_t diagnosticCount = problems.diagnostics().size();
        dock->setWindowTitle(diagnosticCount == 0 ? Tr::tr("Problems")
                                                  : Tr::tr("Problems (%1)").arg(diagnosticCount));
    });
    mainWindow.addCommand(MenuSection::ViewCode, Tr::tr("Focus Problems"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                          [&mainWindow, dock] { mainWindow.showDock(*dock)->setFocus(); });
    return *dock;
}

void addEditorIntegration(MainWindow& mainWindow, const ProblemSet& problems)
{
    CodeArea& codeArea = mainWindow.codeArea();
    LivePreview& preview = mainWindow.preview();
    codeArea.setStageTemplateProvider([&](Stage stage) { return createStageTemplateText(preview, stage); });
    codeArea.setValueLookup([&](const QString& name) { return formatCurrentUniformValue(preview, name); });
    QObject::connect(&codeArea, &CodeArea::caretMoved, &preview, &LivePreview::setCaretLocation);
    QObject::connect(&problems, &ProblemSet::updated, &codeArea,
                     [&] { codeArea.setDiagnostics(problems.diagnostics()); });
    QObject::connect(&preview, &LivePreview::frameUpdated, &codeArea, [&] {
        if (const PlannedDraw* draw = preview.findSelectedDraw())
            codeArea.setIncludedFiles(draw->latestBuild->includePaths);
    });

    codeArea.populateEditMenu(*mainWindow.getMenu(MenuSection::Edit));
    codeArea.populateViewMenu(*mainWindow.addSubmenu(MenuSection::ViewCode, Tr::tr("&Code")));
}

} // namespace lampwork
