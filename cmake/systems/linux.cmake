# How the programs are linked on Linux.

add_link_options(LINKER:--as-needed)

option(LAMPWORK_STATIC_LIBSTDCXX "Link libstdc++ statically, so that the programs run on a system without GCC 16" ON)
if(LAMPWORK_STATIC_LIBSTDCXX)
    # Qt, Assimp and Mesa load the system's older libstdc++ into the same process. The programs export no symbols, so
    # those libraries never bind to a mix of both versions.
    add_link_options(-static-libstdc++ LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/no-exports.map)
    # libgcc_s stays shared, since exceptions need a single unwinder. Linking libgcc.a before it supplies the arithmetic
    # helpers that an older libgcc_s lacks, such as the bfloat16 conversions that std::format uses.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -l:libstdc++.a -lgcc")
else()
    # The sanitizers intercept operator new and __cxa_throw, which needs one shared libstdc++: the compiler's.
    separate_arguments(compilerFlags NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_CXX_FLAGS}")
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} ${compilerFlags} -print-file-name=libasan.so
        OUTPUT_VARIABLE runtimeLibrary OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${runtimeLibrary} runtimeLibrary)
    cmake_path(GET runtimeLibrary PARENT_PATH runtimeDirectory)
    add_link_options(LINKER:-rpath,${runtimeDirectory})
endif()
