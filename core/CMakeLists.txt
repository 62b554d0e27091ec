foreach(module base platform files glsl glsl/ide assets document ipc workers engine debugger grading session)
    add_subdirectory(${module})
endforeach()
