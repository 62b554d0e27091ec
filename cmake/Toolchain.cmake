# The required compiler, and the options of each system.

set(minGccVersion 16)
if(MINGW)
    set(minGccVersion 15.2) # The newest cross compiler in conda-forge.
endif()
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL minGccVersion) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Lampwork requires GCC ${minGccVersion} (or Clang 22 with GCC 16's standard library), but "
        "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX and configure "
        "with --fresh, or run scripts/install-toolchain and build with scripts/run.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The name of the system's files and directories in cmake/systems, core/platform, packaging and tests/support.
string(TOLOWER ${CMAKE_SYSTEM_NAME} LAMPWORK_SYSTEM)
include(${CMAKE_CURRENT_LIST_DIR}/systems/${LAMPWORK_SYSTEM}.cmake)
