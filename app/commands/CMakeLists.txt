lampwork_add_library(app_commands
    SOURCES
        CaptureCommand.cpp CheckCommand.cpp CommandLine.cpp DebugCommand.cpp GradeCommand.cpp InterruptScope.cpp
        ListCommand.cpp PackCommand.cpp ProbeCommand.cpp ProbeOutput.cpp RenderAnalyses.cpp RenderCommand.cpp
        SceneOptions.cpp
    LINK core_grading core_debugger)
