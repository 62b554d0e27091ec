lampwork_add_library(core_debugger
    SOURCES
        DebugSession.cpp DrawDebugger.cpp NonFinitePixels.cpp Prober.cpp
        capture/CaptureStages.cpp capture/CaptureTable.cpp capture/PrimitiveRange.cpp
        capture/StageCapture.cpp capture/StageCapturer.cpp
        comparison/Comparison.cpp comparison/LineDiff.cpp
        compute/ComputeInvocation.cpp compute/TexelReport.cpp
        storage/BufferContents.cpp storage/BufferReading.cpp storage/MemoryUse.cpp trace/TraceLog.cpp
        cost/DrawTimes.cpp cost/HeatMap.cpp
        coverage/EmptyDraws.cpp coverage/FragmentLoss.cpp coverage/PositionLoss.cpp coverage/PrimitiveLoss.cpp
        capture/CaptureInParts.cpp instrumentation/FragmentReport.cpp
        trace/NonFiniteOrigin.cpp trace/ValueHistory.cpp undefined/ProbeFindings.cpp
        undefined/Check.cpp undefined/DomainChecks.cpp undefined/IndexChecks.cpp undefined/ShadowVariable.cpp
        undefined/UndefinedBehavior.cpp undefined/UnwrittenChecks.cpp
        instrumentation/ExpressionInstrumenter.cpp instrumentation/GlobalInitializers.cpp
        instrumentation/LeafMember.cpp instrumentation/LoopCounters.cpp instrumentation/StageInterface.cpp
        instrumentation/StageLayout.cpp instrumentation/Varying.cpp instrumentation/Watches.cpp
        instrumentation/StageVariant.cpp instrumentation/StatementInstrumenter.cpp
        instrumentation/TracePointRecorder.cpp instrumentation/WriteAnalyzer.cpp
        picking/InputCapture.cpp picking/Picking.cpp picking/SurfacePoint.cpp
        pipeline/InvocationTrace.cpp pipeline/IsolatedFragment.cpp pipeline/PathDetails.cpp pipeline/PipelinePath.cpp
        pipeline/PixelHistory.cpp pipeline/PrimitiveCoverage.cpp pipeline/TessellationLevels.cpp
        trace/BarrierEmulation.cpp trace/ReplayInterface.cpp trace/Stepping.cpp
        trace/Replay.cpp trace/Trace.cpp trace/TraceDecoder.cpp trace/Tracer.cpp
        texture/TexelDisplay.cpp texture/TexelFetch.cpp texture/TextureCatalog.cpp texture/TextureInspector.cpp
        visualization/LightingDiagram.cpp visualization/OutputVectorOverlay.cpp visualization/SelectionInstrumenter.cpp
        visualization/ValueForwarding.cpp visualization/VariableVisualizer.cpp visualization/VisualizationStages.cpp
    LINK core_engine
    PRIVATE_LINK dtl)
