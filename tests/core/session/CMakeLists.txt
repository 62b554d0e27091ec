add_subdirectory(editing)

lampwork_add_library(test_session_fixture SOURCES SessionFixture.cpp LINK test_rendering core_session)
lampwork_add_tests(test_session
    SOURCES
        CodeModelsTest.cpp DrawEditsTest.cpp DrawTemplatesTest.cpp InspectorModelTest.cpp LiveComparisonTest.cpp
        ComputeSessionTest.cpp
        LiveProbeTest.cpp NumberControlsTest.cpp SelfShadowTest.cpp TeachingModelsTest.cpp
    LINK test_session_fixture)
