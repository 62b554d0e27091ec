foreach(module icons grading export code inspector draws viewer timeline problems lessons notes probe compare)
    add_subdirectory(${module})
endforeach()
