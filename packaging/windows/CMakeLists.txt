# The install rules, the portable ZIP and the installer for Windows.

configure_file(lampwork.rc.in lampwork.rc @ONLY)
add_library(lampwork_icon OBJECT ${CMAKE_CURRENT_BINARY_DIR}/lampwork.rc)
target_link_libraries(lampwork PRIVATE lampwork_icon)
install(TARGETS lampwork lampwork-console lampwork-renderer lampwork-importer DESTINATION .)

# deploy_files(DIRECTORY FILE...) installs each FILE, and copies it to the build directory, so that the programs also
# run there.
function(deploy_files directory)
    install(PROGRAMS ${ARGN} DESTINATION ${directory})
    file(COPY ${ARGN} DESTINATION ${PROJECT_BINARY_DIR}/${directory})
endfunction()

set(prefix ${QT6_INSTALL_PREFIX})
foreach(library Qt6Core Qt6Gui Qt6OpenGL Qt6OpenGLWidgets Qt6Svg Qt6Widgets libarchive libepoxy)
    deploy_files(. ${prefix}/bin/${library}.dll)
endforeach()
deploy_files(. ${prefix}/lib/libtinyexr.dll qt.conf)
foreach(library libgcc_s_seh-1 libstdc++-6)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    deploy_files(. ${path})
endforeach()
file(GLOB imagePlugins ${prefix}/plugins/imageformats/*.dll)
deploy_files(plugins/imageformats ${imagePlugins})
deploy_files(plugins/platforms ${prefix}/plugins/platforms/qwindows.dll)
deploy_files(translations ${QT_HOST_PATH}/share/qt6/translations/qtbase_ko.qm)
file(COPY ${prefix}/bin/Qt6Test.dll DESTINATION ${PROJECT_BINARY_DIR})

# CPack strips only the programs. Debugging information is most of the compiler's libraries.
install(CODE "
    file(GLOB_RECURSE libraries \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/*.dll\")
    execute_process(COMMAND \"${CMAKE_STRIP}\" \${libraries} COMMAND_ERROR_IS_FATAL ANY)")

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
    ${PROJECT_SOURCE_DIR}/resources/preset.schema.json DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)

# Debian's copyright file of each library, and the license texts that those refer to.
install(DIRECTORY ${prefix}/licenses DESTINATION .)
install(FILES licenses.txt DESTINATION licenses RENAME README.txt)
foreach(license Apache-2.0 BSD CC0-1.0 GFDL-1.3 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${license} DESTINATION licenses/common-licenses RENAME ${license}.txt)
endforeach()
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compilerDirectory)
install(FILES ${compilerDirectory}/../share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION DESTINATION licenses RENAME gcc.txt)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_NAME Lampwork)
set(CPACK_PACKAGE_VENDOR "The Lampwork authors")
set(CPACK_PACKAGE_FILE_NAME lampwork-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_ICON ${CMAKE_CURRENT_SOURCE_DIR}/lampwork.ico)
set(CPACK_STRIP_FILES ON)
# For NSIS.template.in. CPack's own template requests administrator rights.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})
include(CPack)
