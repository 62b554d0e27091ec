# The install rules and the Debian package.

# The executables share a directory, because lampwork looks for its two workers in its own.
set(executableDirectory ${CMAKE_INSTALL_LIBEXECDIR}/lampwork)
install(TARGETS lampwork lampwork-renderer lampwork-importer DESTINATION ${executableDirectory})
cmake_path(RELATIVE_PATH executableDirectory BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR}
    OUTPUT_VARIABLE linkTargetDirectory)
file(CREATE_LINK ${linkTargetDirectory}/lampwork ${CMAKE_CURRENT_BINARY_DIR}/lampwork SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lampwork TYPE BIN)

set(dataDirectory ${CMAKE_INSTALL_DATADIR})
install(FILES lampwork.desktop DESTINATION ${dataDirectory}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/lampwork.svg DESTINATION ${dataDirectory}/icons/hicolor/scalable/apps)
install(FILES lampwork-mime.xml DESTINATION ${dataDirectory}/mime/packages RENAME lampwork.xml)
install(FILES local.lampwork.Lampwork.metainfo.xml DESTINATION ${dataDirectory}/metainfo)
install(FILES lampwork.bash DESTINATION ${dataDirectory}/bash-completion/completions RENAME lampwork)
install(FILES ${PROJECT_SOURCE_DIR}/resources/preset.schema.json DESTINATION ${dataDirectory}/lampwork)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${dataDirectory}/doc/lampwork)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${dataDirectory}/doc/lampwork)

foreach(file lampwork.1 changelog)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file}
        OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz COMMAND_ERROR_IS_FATAL ANY)
endforeach()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lampwork.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${dataDirectory}/doc/lampwork)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lampwork)
set(CPACK_PACKAGE_CONTACT "The Lampwork authors <lampwork@example.org>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for GLSL shaders, with a course on lighting")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Lampwork has live panes for all five OpenGL stages, an inspector bound to the
uniforms, and a probe that shows every value behind a pixel. It comes with
lessons and exercises, and grades a class's submissions offline.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps does not detect them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libegl1, libegl-mesa0, libgl1-mesa-dri, qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-translations-l10n, fonts-noto-cjk")
include(CPack)
