lampwork_add_tests(test_export WIDGETS
    SOURCES DecodedVideo.cpp ExportCommandTest.cpp ExportWindowTest.cpp
    LINK test_window test_command_runner)
