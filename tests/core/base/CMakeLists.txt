lampwork_add_tests(test_base SOURCES TaskSchedulerTest.cpp LINK core_base)
