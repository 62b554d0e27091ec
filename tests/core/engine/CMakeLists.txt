lampwork_add_tests(test_sources
    SOURCES DialectTest.cpp LanguageRulesTest.cpp RewrittenStagesTest.cpp SourceTextTest.cpp MessageDecodingTest.cpp
    LINK test_rendering)
lampwork_add_tests(test_transforms
    SOURCES DirectRendering.cpp DriverAgreementTest.cpp GeneratedTransformsTest.cpp
    LINK test_rendering test_shader_generator)
lampwork_add_tests(test_engine
    SOURCES BindingTest.cpp DrawCallsTest.cpp FrameGraphTest.cpp LoopTruncationTest.cpp ProgramCacheTest.cpp
            RenderRecoveryTest.cpp
    LINK test_rendering)
lampwork_add_tests(test_pipeline
    SOURCES DrawStateTest.cpp LargeShaderTest.cpp PlaybackTest.cpp RenderTargetsTest.cpp StorageTest.cpp
    LINK test_rendering)

# Without storage buffers the engine checks loops before rendering, as it does on a GPU.
add_test(NAME RenderRecoveryTest.separate-check COMMAND test_engine RenderRecoveryTest
    reportsInfiniteFragmentLoopAtItsLine recoversWhenUniformDropsBelowIterationLimit)
set_tests_properties(RenderRecoveryTest.separate-check PROPERTIES LABELS endless-loop TIMEOUT 240
    ENVIRONMENT MESA_EXTENSION_OVERRIDE=-GL_ARB_shader_storage_buffer_object)
