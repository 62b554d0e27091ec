# shellcheck shell=bash
version=0.9.9.8+ds

build_library() {
    build_with_cmake . -DGLM_TEST_ENABLE=OFF -DBUILD_TESTING=OFF
}
