# shellcheck shell=bash
version=1.2.13.dfsg

# With minizip, for Assimp.
build_library() {
    build_from_sources z ./*.c contrib/minizip/{ioapi,unzip}.c -DINCLUDE_DIRECTORIES="$PWD"
    install_headers . zconf.h zlib.h
    install_headers minizip contrib/minizip/{ioapi,unzip}.h
    write_pkg_config minizip -lz minizip
}
