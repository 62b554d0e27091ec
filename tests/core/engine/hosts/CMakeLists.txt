lampwork_add_tests(test_hosts
    SOURCES
        ConventionTest.cpp HostInputTest.cpp NameBindingTest.cpp ScreenQuadTest.cpp ShadertoyTest.cpp
        ViewerHostsTest.cpp
    LINK test_session_fixture test_command_runner)
