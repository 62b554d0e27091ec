lampwork_add_tests(test_code WIDGETS
    SOURCES CodeAssistTest.cpp CodeAreaTest.cpp CursorsTest.cpp EditorFixture.cpp FindTest.cpp TypingTest.cpp
    LINK editors_code)
