# Builds a library whose own build system does not suit, for build_from_sources in ../recipe-functions.sh.
cmake_minimum_required(VERSION 4.4)
project(Library LANGUAGES C CXX)

add_library(${NAME} ${SOURCES})
target_compile_definitions(${NAME} PRIVATE ${DEFINITIONS})
target_include_directories(${NAME} PRIVATE ${INCLUDE_DIRECTORIES} ${CMAKE_INSTALL_PREFIX}/include)
if(USES_QT)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    set_target_properties(${NAME} PROPERTIES AUTOMOC ON)
    target_link_libraries(${NAME} PRIVATE Qt6::Widgets)
endif()
target_link_libraries(${NAME} PRIVATE ${LIBRARIES})
install(TARGETS ${NAME})
