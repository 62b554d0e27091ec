# How the programs are compiled and linked on Windows. They share the compiler's libstdc++ DLL with Qt.

enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN) # The API of Windows 10.
# A unity build has more sections than an ordinary object file can hold.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# The stack size of Linux, on which the parsers' nesting limits rely. It applies to every thread.
add_link_options(LINKER:--stack,8388608)
link_directories(${CMAKE_FIND_ROOT_PATH}/lib) # Assimp's package names zlib without a path.

add_library(lampwork_manifest OBJECT ${PROJECT_SOURCE_DIR}/core/platform/windows/manifest.rc)
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/platform/windows/manifest.rc
    PROPERTIES OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/core/platform/windows/program.manifest)
