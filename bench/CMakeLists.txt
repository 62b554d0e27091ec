lampwork_add_executable(lampwork-floor SOURCES Baseline.cpp LINK core_renderer assimp::assimp)
lampwork_add_executable(lampwork-bench WIDGETS
    SOURCES
        Bench.cpp Diagnostics.cpp EditLoop.cpp EndlessLoops.cpp Export.cpp FrontEnd.cpp Grading.cpp LargeInputs.cpp LargePack.cpp Lessons.cpp
        Models.cpp Playback.cpp Probing.cpp RandomInput.cpp Processes.cpp Samples.cpp Scaling.cpp Soak.cpp Textures.cpp main.cpp
    LINK core_debugger core_session_editing test_archive_writer test_models test_command_runner test_window)
add_dependencies(lampwork-bench lampwork-floor)
