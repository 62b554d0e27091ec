// CMake needs one source file to hang a precompiled header on.
