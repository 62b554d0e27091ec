add_subdirectory(importer)
add_subdirectory(renderer)
