# shellcheck shell=bash
version=2.7.0+dfsg

build_library() {
    build_from_sources tinygltf tiny_gltf.cpp -DINCLUDE_DIRECTORIES="$prefix/include/stb"
    install_headers . tiny_gltf.h
    write_pkg_config tinygltf "-ltinygltf -lstb"
}
