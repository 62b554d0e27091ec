lampwork_add_library(editors_draws WIDGETS
    SOURCES BufferRows.cpp DrawsPage.cpp DrawSettings.cpp RenderStateRows.cpp RenderTargetButton.cpp TargetRows.cpp
    LINK editors_inspector)
