lampwork_add_tests(test_lessons
    SOURCES CourseFilesTest.cpp MultipassLessonsTest.cpp LightingTest.cpp ModelsTest.cpp
            LessonRendering.cpp ModelRenderingTest.cpp ReferenceRenderer.cpp TessellationLessonsTest.cpp
            DeferredLessonTest.cpp ImageBasedLightingLessonTest.cpp InstancingLessonTest.cpp ParticleLessonTest.cpp
            PointShadowLessonTest.cpp
    LINK test_rendering test_models)
