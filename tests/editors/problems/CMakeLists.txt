lampwork_tests(test_problems WIDGETS SOURCES ProblemListTest.cpp USES editors_problems)
