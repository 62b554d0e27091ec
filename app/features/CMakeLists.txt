lampwork_add_library(app_features WIDGETS
    SOURCES
        BackupDialog.cpp CompareTool.cpp DiskMonitor.cpp DrawCallsFeature.cpp EditorIntegration.cpp Features.cpp
        FileCommands.cpp GizmosFeature.cpp GradingFeature.cpp HelpMenu.cpp ImageExport.cpp InspectorFeature.cpp
        LessonController.cpp NotesFeature.cpp PresentationController.cpp Recovery.cpp StatusBarController.cpp
        TextureViewerFeature.cpp TimelineFeature.cpp ToolDock.cpp ViewMenu.cpp
        CodeNavigation.cpp CommandPalette.cpp ComputeFeature.cpp
        ProblemsMonitor.cpp ViewportPlacementMenu.cpp
        debugger/CostOverlays.cpp debugger/EmptyDrawMonitor.cpp debugger/FrameDiagnostics.cpp
        debugger/NonFiniteMonitor.cpp debugger/ProbeTool.cpp debugger/StepCommands.cpp debugger/VariableView.cpp
        teaching/CodeFocusController.cpp
    LINK
        app_gizmos
        app_window
        editors_grading
        editors_draws
        editors_export
        editors_inspector
        editors_lessons
        editors_notes
        editors_compare
        editors_probe
        editors_problems
        editors_timeline
        editors_viewer
)
lampwork_add_resources(app_features resources starters/*)
