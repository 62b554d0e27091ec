# shellcheck shell=bash
version=3.2.3

# For Assimp.
build_library() {
    install_headers . source/*
}
