lampwork_add_library(app_window WIDGETS
    SOURCES FileDialogs.cpp DocumentFileController.cpp FlatStyle.cpp NotificationBar.cpp RecentFiles.cpp Theme.cpp MainWindow.cpp
        DockTitleBar.cpp ExperimentController.cpp FocusIndicator.cpp ViewportDock.cpp ViewportToolBar.cpp WindowGeometry.cpp
    LINK app_viewport editors_code editors_icons)
lampwork_add_resources(app_window resources lampwork.png)
