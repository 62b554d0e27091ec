# shellcheck shell=bash
version=6.4.2

# TIFF and WebP, from the copies of libtiff and libwebp that come with the sources.
build_library() {
    # Qt Core exports its own zlib with prefixed names, but the zlib.h in $prefix/include may be found first.
    build_with_cmake . -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DCMAKE_{C,CXX}_FLAGS=-DZ_PREFIX
}
