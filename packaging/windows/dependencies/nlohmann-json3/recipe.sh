# shellcheck shell=bash
version=3.11.2

# For tinygltf.
build_library() {
    install_headers . single_include/nlohmann
}
