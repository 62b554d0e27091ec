# Functions that declare libraries, executables and test suites.

add_library(lampwork_options INTERFACE)
target_include_directories(lampwork_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(lampwork_options INTERFACE
    GLM_FORCE_CTOR_INIT GLM_ENABLE_EXPERIMENTAL LAMPWORK_VERSION="${PROJECT_VERSION}")
target_compile_options(lampwork_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
target_link_libraries(lampwork_options INTERFACE Qt6::Core glm::glm)

option(LAMPWORK_PRECOMPILE "Precompile the common headers, rather than include them in every file" ON)

# Precompiled headers for code with and without widgets, and with and without the engine.
foreach(kind core widgets core-engine widgets-engine)
    add_library(lampwork_${kind}_headers OBJECT cmake/precompiled.cpp)
    target_link_libraries(lampwork_${kind}_headers PUBLIC lampwork_options)
    target_precompile_headers(lampwork_${kind}_headers PRIVATE <cmake/precompiled-${kind}.h>)
endforeach()
target_link_libraries(lampwork_core-engine_headers PUBLIC Qt6::Gui)
target_link_libraries(lampwork_widgets_headers PUBLIC Qt6::Widgets)
target_link_libraries(lampwork_widgets-engine_headers PUBLIC Qt6::Widgets)

function(lampwork_configure_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;LINK;PRIVATE_LINK")
    target_sources(${target} PRIVATE ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC lampwork_options ${arg_LINK} PRIVATE ${arg_PRIVATE_LINK})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    set(kind core)
    if(arg_WIDGETS)
        set(kind widgets)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
    endif()
    get_property(engineUsers GLOBAL PROPERTY LAMPWORK_ENGINE_USERS)
    foreach(module ${target} ${arg_LINK})
        if(module STREQUAL "core_engine" OR module IN_LIST engineUsers)
            set_property(GLOBAL APPEND PROPERTY LAMPWORK_ENGINE_USERS ${target})
            string(APPEND kind -engine)
            break()
        endif()
    endforeach()
    if(LAMPWORK_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM lampwork_${kind}_headers)
    else()
        target_compile_options(${target} PRIVATE -include${PROJECT_SOURCE_DIR}/cmake/precompiled-${kind}.h)
    endif()
endfunction()

# lampwork_add_library(NAME [WIDGETS] SOURCES file... LINK target... [PRIVATE_LINK target...])
function(lampwork_add_library name)
    add_library(${name} STATIC)
    lampwork_configure_target(${name} ${ARGN})
endfunction()

# lampwork_add_executable(NAME ...) takes the same arguments.
function(lampwork_add_executable name)
    add_executable(${name})
    lampwork_configure_target(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:lampwork_manifest>)
endfunction()

# lampwork_add_resources(TARGET DIRECTORY PATTERN...) embeds the matching files under ":/DIRECTORY".
function(lampwork_add_resources target directory)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${directory}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    string(MAKE_C_IDENTIFIER ${target}_${directory} name)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
endfunction()

# lampwork_add_tests(NAME ...) creates one executable from a module's suites, and a ctest entry for each *Test.cpp.
# With DESKTOP the executable runs under a window manager on a display of its own; see tests/support/Desktop.h.
function(lampwork_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS;DESKTOP" "" "SOURCES;LINK;PRIVATE_LINK")
    list(REMOVE_ITEM ARGN DESKTOP)
    lampwork_add_executable(${name} ${ARGN})
    if(arg_DESKTOP)
        target_link_libraries(${name} PRIVATE test_desktop_support)
    endif()
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
    target_link_libraries(${name} PRIVATE test_support)
    list(FILTER arg_SOURCES INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${arg_SOURCES})
        cmake_path(GET source STEM suite)
        lampwork_add_suite(${name} ${suite} ${arg_WIDGETS} ${arg_DESKTOP}) # See tests/Labels.cmake.
    endforeach()
endfunction()
