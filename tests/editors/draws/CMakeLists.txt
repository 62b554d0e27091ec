lampwork_tests(test_draws WIDGETS SOURCES DrawsPageTest.cpp DrawStartsTest.cpp USES test_desk editors_draws)
