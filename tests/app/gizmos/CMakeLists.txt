lampwork_tests(test_gizmos WIDGETS SOURCES GizmosTest.cpp USES test_window test_desk)
