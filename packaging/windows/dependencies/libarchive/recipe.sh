# shellcheck shell=bash
version=3.6.2

disabled_features=(ACL CAT CNG CPIO EXPAT ICONV LIBB2 LIBXML2 LZ4 OPENSSL PCREPOSIX TAR TEST WERROR XATTR ZSTD)

build_library() {
    local options=("${disabled_features[@]/#/-DENABLE_}")
    # The exit code is that of a test program, which cannot run here.
    build_with_cmake . "${options[@]/%/=OFF}" -DZLIB_WINAPI_EXITCODE=1 -DZLIB_WINAPI_EXITCODE__TRYRUN_OUTPUT=
    write_pkg_config libarchive -larchive
}
