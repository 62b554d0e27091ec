lampwork_add_tests(test_debugger
    SOURCES CaptureTest.cpp LessonPipelineTest.cpp PipelineTraceTest.cpp PixelHistoryTest.cpp SteppingTest.cpp
            ComparisonTest.cpp GeneratedShaderTest.cpp LessonProbeTest.cpp LightingDiagramTest.cpp
            LoopTruncationTest.cpp NonFinitePixelsTest.cpp ProbeFixture.cpp ProbeTest.cpp RandomShaderGenerator.cpp
            ComputeProbeTest.cpp DrawSettingsProbeTest.cpp
            VariableVisualizerTest.cpp WriteTraceTest.cpp
    LINK core_debugger test_rendering)
lampwork_add_tests(test_diagnostics
    SOURCES CostTest.cpp EmptyDrawTest.cpp MarkedShaders.cpp NonFiniteOriginTest.cpp ProbeFixture.cpp
            RandomShaderGenerator.cpp UndefinedBehaviorTest.cpp
    LINK core_debugger test_rendering test_shader_generator)
lampwork_add_tests(test_textures
    SOURCES ProbeFixture.cpp SamplerTypesTest.cpp SubroutineTest.cpp TextureInspectorTest.cpp UnboundSamplerTest.cpp
    LINK core_debugger test_rendering)
