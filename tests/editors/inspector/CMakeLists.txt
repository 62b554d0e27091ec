lampwork_add_library(test_inspector_fixture WIDGETS SOURCES InspectorFixture.cpp LINK test_session_fixture editors_inspector)
lampwork_add_tests(test_inspector WIDGETS SOURCES ControlsTest.cpp ScenePagesTest.cpp TexturesTest.cpp UniformValuesTest.cpp
    LINK test_inspector_fixture)
