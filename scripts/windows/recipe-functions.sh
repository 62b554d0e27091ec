# shellcheck shell=bash
# The functions that the recipes in packaging/windows/dependencies call. Each installs into $prefix.

# build_with_cmake SOURCE_DIRECTORY OPTION...
build_with_cmake() {
    configure_for_windows -S "$1" -B "$build_directory" -G Ninja -Wno-author -Wno-deprecated \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 "${@:2}"
    cmake --build "$build_directory" --parallel "$(nproc)"
    cmake --install "$build_directory"
}

# build_from_sources NAME ARGUMENT...: each ARGUMENT is a source file, or an option for library/CMakeLists.txt.
build_from_sources() {
    local name=$1 argument sources= options=()
    for argument in "${@:2}"; do
        if [[ $argument = -* ]]; then options+=("$argument"); else sources+="$(realpath "$argument");"; fi
    done
    build_with_cmake "$root/scripts/windows/library" -DNAME="$name" -DSOURCES="$sources" "${options[@]}"
}

# install_headers SUBDIRECTORY PATH...
install_headers() {
    mkdir -p "$prefix/include/$1"
    cp -r --preserve=timestamps "${@:2}" "$prefix/include/$1"
}

# write_pkg_config NAME LINKER_OPTIONS [INCLUDE_SUBDIRECTORY]
write_pkg_config() {
    mkdir -p "$prefix/lib/pkgconfig"
    printf '%s\n' "Name: $1" "Description: $1" "Version: $version" "Libs: \"-L$prefix/lib\" $2" \
        "Cflags: \"-I$prefix/include/${3:-}\"" >"$prefix/lib/pkgconfig/$1.pc"
}
