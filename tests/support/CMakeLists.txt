lampwork_add_library(test_support
    SOURCES Suite.cpp TestDirectory.cpp ${LAMPWORK_SYSTEM}/ResourceLimits.cpp ${LAMPWORK_SYSTEM}/System.cpp
    LINK core_files Qt6::Test)
lampwork_add_library(test_system_input WIDGETS SOURCES ${LAMPWORK_SYSTEM}/SystemInput.cpp LINK test_support)
if(LINUX)
    target_sources(test_system_input PRIVATE linux/Xdotool.cpp)
endif()
lampwork_add_library(test_rendering SOURCES Rendering.cpp LINK test_support core_engine)
lampwork_add_library(test_window WIDGETS SOURCES TestWindow.cpp LINK test_rendering app_features)
lampwork_add_library(test_desktop_support WIDGETS
    SOURCES Desktop.cpp ${LAMPWORK_SYSTEM}/DesktopLauncher.cpp
    LINK test_system_input)
target_compile_definitions(test_desktop_support INTERFACE LAMPWORK_DESKTOP_TESTS)
lampwork_add_library(test_command_runner SOURCES CommandRunner.cpp LINK test_support)
add_dependencies(test_command_runner lampwork)
lampwork_add_library(test_archive_writer SOURCES ArchiveWriter.cpp LINK test_support PRIVATE_LINK PkgConfig::libarchive)
lampwork_add_tests(test_harness SOURCES FailureTest.cpp)
lampwork_add_library(test_shader_generator
    SOURCES ShaderGenerator.cpp ShaderGeneratorDeclarations.cpp ShaderGeneratorExpressions.cpp
        ShaderGeneratorStatements.cpp ShaderGeneratorSymbols.cpp
    LINK test_support)
