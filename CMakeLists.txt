cmake_minimum_required(VERSION 4.4)
project(Lampwork VERSION 0.1.0 DESCRIPTION "A shader workbench" LANGUAGES CXX)

include(cmake/Toolchain.cmake)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets Svg Test)
include(GNUInstallDirs)
include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(editors)
add_subdirectory(app)

add_subdirectory(packaging/${LAMPWORK_SYSTEM})

enable_testing()
add_subdirectory(tests)
if(LINUX)
    add_subdirectory(fuzz)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
