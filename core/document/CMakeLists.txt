lampwork_add_library(core_document
    SOURCES
        autosave/ExperimentStore.cpp autosave/Journal.cpp autosave/JournalEntry.cpp autosave/JournalFiles.cpp
        commands/SceneTransfer.cpp commands/Snapshots.cpp commands/UndoCommands.cpp
        hosts/HostPasses.cpp hosts/ShadertoyChannels.cpp hosts/ShadertoyImporter.cpp
        io/Course.cpp io/DiskSync.cpp io/JsonNode.cpp io/JsonText.cpp io/NotesImageReader.cpp io/PathReader.cpp
        io/PresetFile.cpp io/PresetReader.cpp io/PresetWriter.cpp io/ProjectLoader.cpp io/ProjectSaver.cpp
        io/StageReader.cpp io/UnknownKeys.cpp
        model/Document.cpp model/DrawId.cpp model/DrawStateNames.cpp model/FocusedLines.cpp model/Preset.cpp model/PresetEnumNames.cpp
        model/Project.cpp model/TaskRegions.cpp
    LINK core_glsl core_assets)
lampwork_add_resources(core_document exercises *)
lampwork_add_resources(core_document presets *)
lampwork_add_resources(core_document shaders *)
