#include "app/features/Features.h"

#include "app/features/debugger/FrameDiagnostics.h"
#include "app/window/MainWindow.h"
#include "core/session/debugger/ProblemSet.h"
#include "editors/inspector/Inspector.h"

namespace lampwork {

void addFeatures(MainWindow& mainWindow)
{
    addFileCommands(mainWindow);
    auto* problems = new ProblemSet(mainWindow.document(), mainWindow.preview(), &mainWindow);
    addEditorIntegration(mainWindow, *problems);
    QDockWidget& problemsDock = addProblemsDock(mainWindow, *problems);
    addDiskMonitor(mainWindow);
    addRecovery(mainWindow);
    addViewMenu(mainWindow);
    addViewportPlacementMenu(mainWindow);
    const InspectorDock inspectorDock = addInspector(mainWindow);
    addTimeline(mainWindow);
    addProbeTool(mainWindow, *problems, problemsDock);
    addFrameDiagnostics(mainWindow, *problems, problemsDock);
    addCompareTool(mainWindow, problemsDock);
    addTextureViewer(mainWindow, inspectorDock.inspector.inspectorModel(), problemsDock);
    addDrawCalls(mainWindow, inspectorDock);
    addCompute(mainWindow, problemsDock);
    addGizmos(mainWindow, inspectorDock.inspector.inspectorModel());
    ExerciseProgress& progress = addLessons(mainWindow);
    addCodeFocus(mainWindow);
    addPresentationMode(mainWindow, inspectorDock.dock);
    addNotes(mainWindow);
    addProblemsMonitor(mainWindow, *problems, problemsDock);
    addStatusBar(mainWindow);
    addImageExport(mainWindow);
    addGrading(mainWindow, inspectorDock.dock, progress);
    addCodeNavigation(mainWindow, problemsDock);
    addCommandPalette(mainWindow);
    addHelpMenu(mainWindow);
}

} // namespace lampwork
