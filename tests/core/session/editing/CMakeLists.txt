lampwork_add_tests(test_editing
    SOURCES FormatterTest.cpp LessonRenameTest.cpp ProjectEditingTest.cpp QuickFixTest.cpp
    LINK core_session_editing test_rendering)
