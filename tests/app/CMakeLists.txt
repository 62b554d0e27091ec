lampwork_add_tests(test_commands SOURCES CommandLineTest.cpp DocsTest.cpp InterruptTest.cpp
    LINK test_rendering test_command_runner)
target_compile_definitions(test_commands PRIVATE LAMPWORK_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
lampwork_add_tests(test_app WIDGETS SOURCES CrashTest.cpp FileTasksTest.cpp LostWorkTest.cpp PresentationTest.cpp ScaleTest.cpp WindowTest.cpp
    LINK test_window test_command_runner test_system_input)
add_test(NAME ScaleTestAtTwo COMMAND test_app ScaleTest)
set_tests_properties(ScaleTest PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
set_tests_properties(ScaleTestAtTwo PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2 RESOURCE_LOCK display)
lampwork_add_tests(test_grading_app WIDGETS SOURCES GradingCommandsTest.cpp GradingWindowTest.cpp
    PlatformGradingTest.cpp
    LINK test_window test_command_runner test_archive_writer)
lampwork_add_tests(test_editing_app WIDGETS SOURCES EditingWindowTest.cpp LINK test_window)
lampwork_add_tests(test_probe_commands SOURCES ProbeCommandTest.cpp LINK test_rendering test_command_runner)
lampwork_add_tests(test_probe_app WIDGETS SOURCES ProbeWindowTest.cpp LINK test_window)
lampwork_add_tests(test_safe_commands SOURCES LeakCommandsTest.cpp OverwriteCommandsTest.cpp
    LINK test_rendering test_command_runner)
target_compile_definitions(test_safe_commands PRIVATE LAMPWORK_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
lampwork_add_tests(test_diagnostics_app WIDGETS SOURCES DiagnosticsCommandTest.cpp DiagnosticsWindowTest.cpp
    LINK test_window test_command_runner)
lampwork_add_tests(test_texture_app WIDGETS SOURCES TextureCommandsTest.cpp TextureViewerTest.cpp
    LINK test_window test_command_runner)
