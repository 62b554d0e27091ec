# shellcheck shell=bash
# Sourced by the other scripts: checks the toolchain, installs missing packages, configures and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
gcc_version=16
cmake_version=4.4

# The toolchain that scripts/install-toolchain writes takes precedence over the system's, and CXX over both.
toolchain_directory=${XDG_DATA_HOME:-$HOME/.local/share}/lampwork-toolchain
[ ! -d "$toolchain_directory/bin" ] || PATH=$toolchain_directory/bin:$PATH
# CXX may include options, so it is expanded unquoted.
export CXX=${CXX:-c++}

# is_version_at_least ACTUAL REQUIRED
is_version_at_least() {
    [[ $1 = [0-9]* ]] && printf '%s\n' "$2" "$1" | sort --check=quiet --version-sort
}

# Each prints nothing if the program is missing. Clang has no -dumpfullversion, so it is not mistaken for GCC.
get_gcc_version() { $CXX -dumpfullversion 2>/dev/null || true; }
get_cmake_version() { cmake --version 2>/dev/null | sed -n 's/^cmake version //p' || true; }

# Exits with instructions if the compiler or CMake is missing or too old.
check_toolchain() {
    local version errors=()
    version=$(get_gcc_version)
    is_version_at_least "$version" $gcc_version ||
        errors+=("The compiler '$CXX' is ${version:+GCC }${version:-missing or not GCC}.")
    version=$(get_cmake_version)
    is_version_at_least "$version" $cmake_version || errors+=("CMake is ${version:+version }${version:-missing}.")
    [ ${#errors[@]} -gt 0 ] || return 0
    cat >&2 <<EOF
Lampwork requires GCC $gcc_version and CMake $cmake_version, or newer. ${errors[*]}

If you have them, set CXX to the compiler and put cmake on PATH. Debian 12 packages neither. To install both from
conda-forge into $toolchain_directory, where these scripts find them, unset CXX and run:

    $root/scripts/install-toolchain
EOF
    exit 1
}

require_micromamba() {
    command -v micromamba >/dev/null && return
    echo "micromamba is not on PATH. It is a single executable that needs no root; install it as described at" >&2
    echo "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
    exit 1
}

# install_packages [SECTION...]: checks the toolchain, then installs [run] and each SECTION of packages.txt.
install_packages() {
    local section required missing sudo=
    check_toolchain
    required=$(for section in run "$@"; do
        sed -n "/^\[$section\]/,/^\$/p" "$root/scripts/packages.txt" | grep -E '^[a-z]'
    done | sort -u)
    if ! command -v apt-get >/dev/null; then
        [ -f "$root/build/build.ninja" ] ||
            echo "This is not Debian. Install your system's equivalents of:" $required >&2
        return
    fi
    missing=$(comm -23 - <<<"$required" \
        <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' $required 2>/dev/null | sed -n 's/^installed //p' | sort -u))
    [ -z "$missing" ] && return
    echo "Installing:" $missing >&2
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq >&2
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
}

# Prints the option that makes Clang use the standard library of $CXX, rather than that of the system's GCC.
get_clang_library_option() {
    echo "--gcc-install-dir=$(dirname "$($CXX -print-libgcc-file-name)")"
}

# discard_stale_cache BUILD_DIRECTORY [COMPILER VERSION]: deletes the configuration if another CMake or compiler wrote
# it, because CMake keeps the cached compiler regardless of CXX. COMPILER defaults to $CXX.
discard_stale_cache() {
    local directory=$root/$1 compiler=${2:-${CXX%% *}} version=${3:-$(get_gcc_version)} record
    record=$directory/CMakeFiles/$(get_cmake_version)/CMakeCXXCompiler.cmake
    grep -qsF "set(CMAKE_CXX_COMPILER \"$(command -v "$compiler")\")" "$record" &&
        grep -qF "set(CMAKE_CXX_COMPILER_VERSION \"$version\")" "$record" && return
    [ ! -f "$directory/CMakeCache.txt" ] || echo "$1 was configured with another toolchain; configuring it again." >&2
    rm -rf "$directory"/{CMakeCache.txt,CMakeFiles,build.ninja}
}

# build TARGET...
build() {
    discard_stale_cache build
    [ -f "$root/build/build.ninja" ] || cmake -S "$root" --preset default >&2
    ninja -C "$root/build" "$@" | sed -u -E '/^ninja: (Entering|no work)|Re-checking globbed/d' >&2
}

# run_on_private_display COMMAND...: runs COMMAND on a private X server, with Mesa's software driver.
# Its size is $screen_size, if set. The session bus is disabled, because starting one for each program can hang.
run_on_private_display() {
    env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=llvmpipe \
        DBUS_SESSION_BUS_ADDRESS=disabled: \
        xvfb-run -a -s "-screen 0 ${screen_size:-1600x1000}x24 -nolisten tcp -noreset" "$@"
}
