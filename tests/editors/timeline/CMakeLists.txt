lampwork_tests(test_timeline WIDGETS SOURCES TimelineTest.cpp USES test_desk editors_timeline)
