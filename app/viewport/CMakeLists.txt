lampwork_add_library(app_viewport WIDGETS
    SOURCES CameraNavigation.cpp Captions.cpp GlPresenter.cpp KeyCodes.cpp Viewport.cpp ViewportTool.cpp
    LINK core_session editors_probe PRIVATE_LINK Qt6::OpenGLWidgets)
