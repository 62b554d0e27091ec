# shellcheck shell=bash
version=5.4.1

# liblzma, for libarchive.
build_library() {
    build_with_cmake . -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF
}
