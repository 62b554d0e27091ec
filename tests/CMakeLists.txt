include(Labels.cmake)

foreach(directory support core/base core/platform core/files core/glsl core/glsl/ide core/assets core/document
        core/workers/importer core/workers/renderer core/engine core/engine/hosts core/debugger core/grading
        core/session lessons editors/lessons editors/notes editors/code editors/problems
        editors/inspector editors/draws editors/timeline app/export app/gizmos app/teaching app/viewport app/desktop
        app)
    add_subdirectory(${directory})
endforeach()
add_subdirectory(scripts)
