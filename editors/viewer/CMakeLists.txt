lampwork_add_library(editors_viewer WIDGETS SOURCES HistogramView.cpp TextureCanvas.cpp TextureViewer.cpp ValueRangePanel.cpp
    LINK editors_inspector)
