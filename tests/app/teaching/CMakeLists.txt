lampwork_add_tests(test_teaching_app WIDGETS DESKTOP
    SOURCES CodeFocusTest.cpp ExperimentTest.cpp LessonInputTest.cpp RestartTest.cpp
    LINK test_window)
add_dependencies(test_teaching_app lampwork)
