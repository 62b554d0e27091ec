lampwork_add_tests(test_driver
    SOURCES ClipDistanceTest.cpp DriverTest.cpp GpuRankingTest.cpp MockDriverTest.cpp ShadowSamplerTest.cpp
            SoftpipeTest.cpp
    LINK test_rendering core_renderer)

# MockDriverTest skips itself on other systems.
target_compile_definitions(test_driver PRIVATE LAMPWORK_MOCK_DRIVER="$<$<PLATFORM_ID:Linux>:$<TARGET_FILE:test_mock_driver>>")
if(LINUX)
    add_library(test_mock_driver MODULE MockDriver.cpp)
    target_link_libraries(test_mock_driver PRIVATE lampwork_options PkgConfig::epoxy ${CMAKE_DL_LIBS})
    add_dependencies(test_driver test_mock_driver)
endif()
