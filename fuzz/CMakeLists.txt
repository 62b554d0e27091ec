# The targets are compiled in every build, so that interface changes cannot break them unnoticed.
# scripts/fuzz links and runs them.
add_library(fuzz_targets OBJECT)
lampwork_configure_target(fuzz_targets SOURCES IdeTarget.cpp ProbeTarget.cpp Targets.cpp LINK core_glsl_ide core_document core_debugger core_ipc)

option(LAMPWORK_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
if(LAMPWORK_FUZZ)
    add_executable(lampwork-fuzz)
    target_link_libraries(lampwork-fuzz PRIVATE fuzz_targets)
    target_link_options(lampwork-fuzz PRIVATE -fsanitize=fuzzer)
endif()
