add_subdirectory(code)
add_subdirectory(editing)

lampwork_add_library(core_session
    SOURCES
        CameraMotion.cpp BoundNames.cpp EngineScheduler.cpp LivePreview.cpp
        debugger/BufferModel.cpp debugger/LiveBuffer.cpp draws/ComputeTemplate.cpp
        debugger/FrameAnalyzer.cpp debugger/ProblemSet.cpp
        debugger/ChangedSources.cpp debugger/LineValues.cpp debugger/LiveComparison.cpp debugger/LiveProbe.cpp
        debugger/CaptureModel.cpp debugger/ProbeRequest.cpp debugger/TraceModel.cpp debugger/TraceStepper.cpp
        draws/DrawEdits.cpp draws/DrawTemplates.cpp draws/LightReads.cpp draws/ShadowReceiverEdit.cpp
        draws/ShadowSetup.cpp draws/TargetEdits.cpp
        inspector/Accessor.cpp inspector/AssetSelector.cpp inspector/InspectorModel.cpp inspector/NumberScale.cpp
        inspector/UniformValue.cpp
        teaching/CourseModel.cpp teaching/CriteriaEditing.cpp teaching/ManualGradeSaver.cpp teaching/SceneSelection.cpp
        teaching/ExerciseProgress.cpp teaching/SubmissionPreview.cpp teaching/TaskEditing.cpp
        viewer/TextureViewModel.cpp
    LINK core_debugger core_grading core_session_code)
lampwork_add_resources(core_session resources draws/* thumbnails/*.png)
