lampwork_add_tests(test_desktop WIDGETS DESKTOP
    SOURCES DockLayoutTest.cpp DrawTemplateInputTest.cpp ViewportInputTest.cpp WindowGeometryTest.cpp
    LINK test_window)
target_compile_definitions(test_desktop PRIVATE LAMPWORK_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
