# shellcheck shell=bash
version=1.0.1+dfsg

build_library() {
    build_with_cmake . -DBUILD_TESTING=OFF
}
