lampwork_add_tests(test_scripts SOURCES ToolchainTest.cpp)
target_compile_definitions(test_scripts PRIVATE LAMPWORK_SCRIPTS_DIRECTORY="${PROJECT_SOURCE_DIR}/scripts")
