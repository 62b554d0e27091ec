# shellcheck shell=bash
version=1.5.10

# A DLL, because its DllMain allocates the dispatch tables. Its own build system is Meson.
build_library() {
    local generated=$build_directory/generated
    mkdir -p "$generated/epoxy"
    python3 src/gen_dispatch.py --header --no-source --outputdir="$generated/epoxy" registry/{gl,wgl}.xml
    python3 src/gen_dispatch.py --source --no-header --outputdir="$generated" registry/{gl,wgl}.xml
    printf '#define %s\n' 'ENABLE_EGL 0' 'ENABLE_GLX 0' 'EPOXY_PUBLIC __declspec(dllexport) extern' \
        >"$generated/config.h"
    build_from_sources epoxy src/dispatch_{common,wgl}.c "$generated"/*.c -DBUILD_SHARED_LIBS=ON \
        -DINCLUDE_DIRECTORIES="$PWD/include;$PWD/src;$generated" -DLIBRARIES="opengl32;gdi32"
    install_headers epoxy include/epoxy/{common,gl,wgl}.h "$generated"/epoxy/*.h
    write_pkg_config epoxy -lepoxy
}
