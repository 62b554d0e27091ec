add_subdirectory(commands)
add_subdirectory(viewport)
add_subdirectory(gizmos)
add_subdirectory(window)
add_subdirectory(features)

set(program WIDGETS SOURCES main.cpp OpenWindow.cpp LINK app_commands app_features)
lampwork_add_executable(lampwork ${program})
if(WIN32)
    # A program either always has a console or never has one. lampwork.exe and the workers have none. For the name
    # "lampwork" a shell prefers lampwork.com, which is the same program with a console, and waits for its exit status.
    foreach(target lampwork lampwork-renderer lampwork-importer)
        target_link_options(${target} PRIVATE -mwindows)
    endforeach()
    lampwork_add_executable(lampwork-console ${program})
    set_target_properties(lampwork-console PROPERTIES OUTPUT_NAME lampwork SUFFIX .com)
endif()
