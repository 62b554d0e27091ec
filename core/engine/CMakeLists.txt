lampwork_add_library(core_engine
    SOURCES
        ClipValidation.cpp Engine.cpp FrameExport.cpp InputFiles.cpp LoopLimitCheck.cpp PresetValidation.cpp
        OptimizedRenderer.cpp RenderErrorAttribution.cpp RenderJob.cpp SystemInfo.cpp Wireframe.cpp
        bindings/AutomaticBindings.cpp bindings/BindingTable.cpp bindings/Bindings.cpp bindings/NameMatcher.cpp
        bindings/ResolvedUniform.cpp bindings/SamplerResolver.cpp bindings/SceneState.cpp bindings/Semantics.cpp
        bindings/SpaceInference.cpp bindings/TargetBindings.cpp
        bindings/SamplerTypes.cpp bindings/SubroutineResolver.cpp bindings/UnboundSamplers.cpp
        cache/AssetCache.cpp cache/BuildHistory.cpp cache/CacheOwner.cpp cache/FramePool.cpp cache/MeshAsset.cpp
        cache/ProgramCache.cpp cache/StageReducer.cpp
        export/ExportFormat.cpp export/ExportOptions.cpp export/FfmpegProcess.cpp export/FrameWriter.cpp
        export/ImageEncoding.cpp export/ImageFileWriter.cpp export/VideoWriter.cpp
        graph/AuxiliaryCalls.cpp
        graph/DrawCallBuilder.cpp graph/FrameGraph.cpp graph/FramePasses.cpp graph/FramePlanner.cpp
        graph/GeometrySetup.cpp graph/GraphExecutor.cpp graph/OutputValidation.cpp graph/ScreenQuad.cpp
        graph/TargetDisplay.cpp graph/TargetResolver.cpp
    LINK core_document core_ipc
    PRIVATE_LINK tinyexr::tinyexr)
add_dependencies(core_engine lampwork-importer lampwork-renderer)
lampwork_add_resources(core_engine resources bindings.json)
