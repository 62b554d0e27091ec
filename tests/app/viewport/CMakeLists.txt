lampwork_add_tests(test_viewport WIDGETS SOURCES GpuMenuTest.cpp GlPresenterTest.cpp LINK test_window Qt6::OpenGLWidgets)
