# A separate target, so that the code editor is not recompiled when the engine's headers change.
lampwork_add_library(core_session_code
    SOURCES Annotations.cpp StageSwitching.cpp TabId.cpp UndoEditTracker.cpp
    LINK core_document)
