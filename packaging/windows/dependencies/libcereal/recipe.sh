# shellcheck shell=bash
version=1.3.2+dfsg

build_library() {
    build_with_cmake . -DJUST_INSTALL_CEREAL=ON
}
