#pragma once

class QDockWidget;

namespace lampwork {

class ExerciseProgress;
class Inspector;
class InspectorModel;
class MainWindow;
class ProblemSet;

struct InspectorDock {
    Inspector& inspector;
    QDockWidget& dock;
};

/// Adds every feature. Each has a file in this directory, with one function that registers it in `mainWindow`.
/// What a feature needs from another is that one's return value, and an argument of its own function.
void addFeatures(MainWindow& mainWindow);

void addFileCommands(MainWindow& mainWindow);
void addEditorIntegration(MainWindow& mainWindow, const ProblemSet& problems);
QDockWidget& addProblemsDock(MainWindow& mainWindow, const ProblemSet& problems);
void addProblemsMonitor(MainWindow& mainWindow, const ProblemSet& problems, QDockWidget& problemsDock);
void addCodeNavigation(MainWindow& mainWindow, QDockWidget& problemsDock);
void addCommandPalette(MainWindow& mainWindow);
void addDiskMonitor(MainWindow& mainWindow);
void addRecovery(MainWindow& mainWindow);
void addViewMenu(MainWindow& mainWindow);
void addViewportPlacementMenu(MainWindow& mainWindow);
InspectorDock addInspector(MainWindow& mainWindow);
void addTimeline(MainWindow& mainWindow);
void addGizmos(MainWindow& mainWindow, InspectorModel& inspectorModel);
void addDrawCalls(MainWindow& mainWindow, InspectorDock inspectorDock);
void addProbeTool(MainWindow& mainWindow, ProblemSet& problems, QDockWidget& problemsDock);
void addCompareTool(MainWindow& mainWindow, QDockWidget& problemsDock);
void addTextureViewer(MainWindow& mainWindow, InspectorModel& inspectorModel, QDockWidget& problemsDock);
void addCompute(MainWindow& mainWindow, QDockWidget& problemsDock);
ExerciseProgress& addLessons(MainWindow& mainWindow);
void addCodeFocus(MainWindow& mainWindow);
void addPresentationMode(MainWindow& mainWindow, QDockWidget& inspectorDock);
void addNotes(MainWindow& mainWindow);
void addStatusBar(MainWindow& mainWindow);
void addImageExport(MainWindow& mainWindow);
void addGrading(MainWindow& mainWindow, QDockWidget& inspectorDock, ExerciseProgress& progress);
void addHelpMenu(MainWindow& mainWindow);

} // namespace lampwork
