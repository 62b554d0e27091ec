lampwork_add_library(test_models SOURCES GltfWriter.cpp ModelWriters.cpp LINK core_assets)
lampwork_add_tests(test_importer
    SOURCES
        GltfAnimationTest.cpp GltfGeometryTest.cpp InvalidModelTest.cpp MaterialImportTest.cpp ModelFormatsTest.cpp
        ObjImportTest.cpp SceneHierarchyTest.cpp
    LINK core_ipc test_models PkgConfig::draco)
add_dependencies(test_importer lampwork-importer)
