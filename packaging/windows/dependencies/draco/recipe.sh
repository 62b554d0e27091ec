# shellcheck shell=bash
version=1.5.5+dfsg

# The tests use the encoder.
build_library() {
    build_with_cmake . -DBUILD_SHARED_LIBS=OFF -DDRACO_JS_GLUE=OFF -DCMAKE_UNITY_BUILD=ON
}
