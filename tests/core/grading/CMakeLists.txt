lampwork_add_tests(test_grading SOURCES GradingFixtures.cpp GradingTest.cpp HandoutAuditTest.cpp HandoutTest.cpp ManualGradeTest.cpp
    PracticeTest.cpp
    LINK core_grading)
target_compile_definitions(test_grading PRIVATE LAMPWORK_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")

lampwork_add_tests(test_evaluation
    SOURCES
        AnswerTest.cpp CriteriaTest.cpp ExerciseFixture.cpp GradingFixtures.cpp SceneGradingTest.cpp
        ComputeGradingTest.cpp
        SubmissionMatchingTest.cpp ValueGradingTest.cpp
    LINK core_grading test_rendering)
target_compile_definitions(test_evaluation PRIVATE LAMPWORK_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")

add_subdirectory(lms)
