lampwork_add_executable(lampwork-importer
    SOURCES
        ImportContext.cpp Importer.cpp MeshBuilder.cpp MorphTargets.cpp SkeletonBuilder.cpp SubmeshReader.cpp main.cpp
        assimp/AssimpReader.cpp assimp/MaterialConverter.cpp assimp/MeshConversion.cpp assimp/ModelFileSystem.cpp
        assimp/ObjNormalizer.cpp assimp/Triangulation.cpp assimp/TruncationCheck.cpp
        gltf/Accessors.cpp gltf/GltfAnimations.cpp gltf/GltfFile.cpp gltf/GltfMaterials.cpp gltf/GltfReader.cpp
        gltf/PrimitiveReader.cpp
    # tinygltf must come first: Draco's library, which Assimp links too, exports an older tinygltf with the same names.
    LINK core_ipc PkgConfig::tinygltf PkgConfig::draco assimp::assimp)
