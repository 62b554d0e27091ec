# shellcheck shell=bash
version=10.0.0

# The compiler brings this runtime library, but not its license.
build_library() {
    install -D -m 644 -t "$prefix/licenses" COPYING.MinGW-w64-runtime/COPYING.MinGW-w64-runtime.txt
}
