# Each header has one implementation per system, in that system's directory.
set(sources
    DirectorySync.cpp Display.cpp FileNames.cpp LargePages.cpp PathComparison.cpp PathConfinement.cpp ProcessSetup.cpp
    SharedMemory.cpp SharedMemoryPool.cpp StandardStreams.cpp Wildcards.cpp)
if(WIN32)
    list(APPEND sources PathSyntax.cpp ProcessLimits.cpp)
endif()
list(TRANSFORM sources PREPEND ${LAMPWORK_SYSTEM}/)
lampwork_add_library(core_platform SOURCES LegacyText.cpp ${sources} LINK core_base)

# A separate target, so that only the renderer links libepoxy.
lampwork_add_library(core_platform_gl
    SOURCES ${LAMPWORK_SYSTEM}/Gpu.cpp ${LAMPWORK_SYSTEM}/OffscreenContext.cpp
    LINK core_base
    PRIVATE_LINK PkgConfig::epoxy $<$<PLATFORM_ID:Windows>:opengl32>)

if(WIN32) # clang-tidy does not check these sources, and their compiler's version is fixed.
    set_target_properties(core_platform core_platform_gl PROPERTIES COMPILE_WARNING_AS_ERROR ON)
endif()
