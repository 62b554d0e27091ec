# shellcheck shell=bash
version=0.0~git20220908.8b5f1f3+ds

# tinygltf refers to the writer. With -O2, GCC 15.2 decodes only the first row of an uncompressed Radiance file.
build_library() {
    printf '#include "%s"\n' stb_image.h stb_image_write.h >images.c
    build_from_sources stb images.c -DDEFINITIONS="STB_IMAGE_IMPLEMENTATION;STB_IMAGE_WRITE_IMPLEMENTATION" \
        -DCMAKE_C_FLAGS=-fwrapv -DCMAKE_C_FLAGS_RELEASE=-O1
    install_headers stb stb_image.h stb_image_write.h
    write_pkg_config stb -lstb stb
}
