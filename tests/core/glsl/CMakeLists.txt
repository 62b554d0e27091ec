lampwork_add_tests(test_glsl
    SOURCES ProgramHelpers.cpp DeclarationsTest.cpp DriverDiagnosticsTest.cpp PreprocessorTest.cpp RewritesTest.cpp
        OutputReflectionTest.cpp
    LINK core_glsl)
lampwork_add_tests(test_front_end
    SOURCES Glslang.cpp ProgramHelpers.cpp BuiltInTableTest.cpp GeneratedAnalysisTest.cpp LanguageFeaturesTest.cpp
        RecoveryTest.cpp
    LINK core_glsl test_shader_generator)
target_compile_definitions(test_front_end PRIVATE LAMPWORK_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
