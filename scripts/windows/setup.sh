# shellcheck shell=bash
# Sourced by the scripts that build for Windows: defines the cache, and puts the cross compiler on PATH.
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/lampwork/windows
# The libraries for Windows are installed here.
prefix=$cache_directory/prefix
compiler_prefix=$cache_directory/gcc
wine_server=/usr/lib/wine/wineserver
wine_prefix=$cache_directory/wine
windows_build_directory=$root/build/windows
# The newest MinGW-w64 GCC in conda-forge.
windows_gcc_version=15.2

# Last, because the prefix also has a zstd program.
PATH=$PATH:$compiler_prefix/bin

install_cross_compiler() {
    [[ $("$compiler_prefix/bin/x86_64-w64-mingw32-g++" -dumpfullversion 2>/dev/null) != "$windows_gcc_version".* ]] ||
        return 0
    require_micromamba
    micromamba create --yes --prefix "$compiler_prefix" --channel conda-forge "gxx_impl_win-64=$windows_gcc_version"
}

# configure_for_windows OPTION...: runs cmake with the cross compiler, and with $prefix in place of the host's libraries.
configure_for_windows() {
    env -u CXX PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" cmake --toolchain "$root/cmake/WindowsToolchain.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" "$@"
}

# build_for_windows TARGET...: installs missing packages, and builds the libraries and then each TARGET.
build_for_windows() {
    install_packages windows
    "$root/scripts/windows/build-dependencies"
    discard_stale_cache build/windows x86_64-w64-mingw32-g++ "$(x86_64-w64-mingw32-g++ -dumpfullversion)"
    # Always, because this step copies the libraries beside the programs.
    configure_for_windows -S "$root" -B "$windows_build_directory" --preset default \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$root/scripts/windows/wine" >/dev/null
    ninja -C "$windows_build_directory" -j "$(nproc)" "$@" >&2
}
