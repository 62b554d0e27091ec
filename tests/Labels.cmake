# The ctest labels by which scripts/test selects suites for a driver. An entry is SUITE or SUITE::FUNCTION.
# Every other suite that uses the engine and no widgets has the label "rendering", and one of a DESKTOP program has
# the label "desktop".

# Shaders with endless or very long loops, which could hang a GPU.
set(LAMPWORK_TESTS_endless-loop
    ComputeProbeTest::locatesEndlessLoop
    CrashTest
    GradingTest::reportsEndlessLoopsAsErrors
    GradingTest::flagsTimedOutSubmissionForReview
    LoopTruncationTest
    ProbeCommandTest::reportsEndlessLoop
    RewrittenStagesTest::loopCheckIdentifiesLoopOverLimit
    RenderRecoveryTest)

# Tests that configure Mesa themselves, so their results do not depend on the selected driver.
set(LAMPWORK_TESTS_mesa
    CommandLineTest::everyLessonRendersOrReportsRequirementOnOpenGl33
    CommandLineTest::openGl33RendersSameLightingAndSubdividesOnCpu
    MockDriverTest
    SoftpipeTest)

set(LAMPWORK_TESTS_zink
    ComputeGradingTest ComputeProbeTest ComputeSessionTest DrawSettingsProbeTest
    DeferredLessonTest ImageBasedLightingLessonTest InstancingLessonTest ParticleLessonTest PointShadowLessonTest
    DrawStateTest RenderTargetsTest StorageTest
    CaptureTest LessonPipelineTest PipelineTraceTest PixelHistoryTest SteppingTest
    SamplerTypesTest SubroutineTest TextureInspectorTest
    CostTest EmptyDrawTest NonFiniteOriginTest UndefinedBehaviorTest
    ClipDistanceTest ComparisonTest GeneratedShaderTest LessonProbeTest LightingDiagramTest LightingTest
    LoopTruncationTest NonFinitePixelsTest ProbeTest ShadowSamplerTest TessellationLessonsTest VariableVisualizerTest)

set(LAMPWORK_TESTS_softpipe LightingTest SoftpipeTest)

# Desktop suites that also run under Weston, as SUITE.wayland.
set(LAMPWORK_TESTS_wayland DockLayoutTest LessonInputTest ViewportInputTest)

# lampwork_add_suite(PROGRAM SUITE HAS_WIDGETS HAS_DESKTOP) adds the ctest entry SUITE, and SUITE.LABEL for the
# functions that have a label of their own.
function(lampwork_add_suite program suite hasWidgets hasDesktop)
    set(entries ${suite})
    set(suiteLabels)
    set(exclusions)
    foreach(label endless-loop mesa zink softpipe)
        if(suite IN_LIST LAMPWORK_TESTS_${label})
            list(APPEND suiteLabels ${label})
        endif()
        set(functions ${LAMPWORK_TESTS_${label}})
        list(FILTER functions INCLUDE REGEX "^${suite}::")
        list(TRANSFORM functions REPLACE "^.*::" "")
        if(functions)
            add_test(NAME ${suite}.${label} COMMAND ${program} ${suite} ${functions})
            set_tests_properties(${suite}.${label} PROPERTIES LABELS ${label})
            list(APPEND entries ${suite}.${label})
            list(TRANSFORM functions PREPEND --exclude=)
            list(APPEND exclusions ${functions})
        endif()
    endforeach()

    get_property(engineUsers GLOBAL PROPERTY LAMPWORK_ENGINE_USERS)
    if(program IN_LIST engineUsers AND NOT hasWidgets AND NOT suiteLabels MATCHES "endless-loop|mesa")
        list(APPEND suiteLabels rendering)
    endif()
    if(hasDesktop)
        list(APPEND suiteLabels desktop)
    endif()
    add_test(NAME ${suite} COMMAND ${program} ${suite} ${exclusions})
    set_tests_properties(${suite} PROPERTIES LABELS "${suiteLabels}")
    if(LINUX AND suite IN_LIST LAMPWORK_TESTS_wayland)
        add_test(NAME ${suite}.wayland COMMAND ${program} ${suite})
        set_tests_properties(${suite}.wayland PROPERTIES LABELS wayland ENVIRONMENT LAMPWORK_TEST_DESKTOP=wayland)
        list(APPEND entries ${suite}.wayland)
    endif()
    set_tests_properties(${entries} PROPERTIES TIMEOUT 240)
    if(hasWidgets AND NOT hasDesktop)
        # Windows on one display compete for the keyboard focus.
        set_tests_properties(${entries} PROPERTIES RESOURCE_LOCK display)
    endif()
    # No suite that renders runs, or passes, unless the intended driver is in use.
    if(suite STREQUAL "DriverTest")
        set_tests_properties(${suite} PROPERTIES FIXTURES_SETUP driver)
    elseif(program IN_LIST engineUsers)
        set_tests_properties(${entries} PROPERTIES FIXTURES_REQUIRED driver)
    endif()
endfunction()
