lampwork_add_tests(test_course_platforms
    SOURCES DownloadTest.cpp GradebookExportTest.cpp SimilarityTest.cpp
    LINK core_grading test_archive_writer)
