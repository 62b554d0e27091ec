# Its headers include none of the engine's, so the code editor is not recompiled when those change.
lampwork_add_library(core_session_editing
    SOURCES
        BindingPreservation.cpp FuzzyMatch.cpp PresetRename.cpp ProjectEdit.cpp ProjectRename.cpp ProjectSearch.cpp
        ProjectWorkspace.cpp
    LINK core_document core_glsl_ide
    PRIVATE_LINK core_engine)
