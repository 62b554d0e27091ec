lampwork_add_tests(test_document
    SOURCES DiskSyncTest.cpp PresetFormat1Test.cpp JournalFailureTest.cpp JournalTest.cpp DataLossPropertyTest.cpp
            ProjectLoaderTest.cpp PresetPropertyTest.cpp RandomProjectGenerator.cpp ProjectSaverTest.cpp SceneTransferTest.cpp
    LINK core_document)
target_compile_definitions(test_document PRIVATE LAMPWORK_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")

lampwork_add_executable(test_save_loop SOURCES SaveLoopHelper.cpp LINK core_document)
add_dependencies(test_document test_save_loop)
