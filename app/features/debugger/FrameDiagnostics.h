#pragma once

// The features that analyze the whole frame.

class QDockWidget;

namespace lampwork {

class FrameAnalyzer;
class MainWindow;
class ProblemSet;

/// Adds the features below, which share one FrameAnalyzer.
void addFrameDiagnostics(MainWindow& mainWindow, ProblemSet& problems, QDockWidget& problemsDock);

/// Reports why a draw call covers no pixel.
void addEmptyDrawMonitor(MainWindow& mainWindow, FrameAnalyzer& analyzer, ProblemSet& problems);
/// Adds the heat map of loop iterations, and the time of each draw call, to the viewport.
void addCostOverlays(MainWindow& mainWindow, FrameAnalyzer& analyzer);

} // namespace lampwork
