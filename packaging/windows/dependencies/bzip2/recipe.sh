# shellcheck shell=bash
version=1.0.8

# For libarchive.
build_library() {
    build_from_sources bz2 {blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
    install_headers . bzlib.h
}
