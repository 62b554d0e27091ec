# shellcheck shell=bash
version=1.20

build_library() {
    install_headers . dtl
}
