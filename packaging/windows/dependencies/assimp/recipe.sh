# shellcheck shell=bash
version=5.2.5~ds0

# The formats that docs/meshes.md lists.
importers=(COLLADA FBX GLTF OBJ PLY STL)

build_library() {
    local options=("${importers[@]/#/-DASSIMP_BUILD_}")
    build_with_cmake . -DASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT=OFF "${options[@]/%/_IMPORTER=ON}" \
        -DASSIMP_NO_EXPORT=ON -DASSIMP_BUILD_{ASSIMP_TOOLS,TESTS,ZLIB}=OFF -DASSIMP_WARNINGS_AS_ERRORS=OFF \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_CXX_FLAGS="-w -include cstdint -isystem $prefix/include"
}
