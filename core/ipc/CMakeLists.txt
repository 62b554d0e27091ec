lampwork_add_library(core_ipc
    SOURCES
        ChildProcess.cpp ImportMessage.cpp ImporterProcess.cpp MessageFraming.cpp Messages.cpp ParentConnection.cpp
        RendererProcess.cpp
    LINK core_assets
    PRIVATE_LINK cereal::cereal)
