lampwork_add_tests(test_files SOURCES BackupStoreTest.cpp FilesTest.cpp JsonSyntaxTest.cpp LINK core_files)
