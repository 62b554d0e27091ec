lampwork_add_library(editors_probe WIDGETS
    SOURCES
        BufferPanel.cpp
        DiagramPainting.cpp FragmentList.cpp InvocationFields.cpp OverlayLayout.cpp OverlayPainting.cpp
        PatchDiagram.cpp PathPainting.cpp PipelineStrip.cpp ProbePanel.cpp StepPanel.cpp TraceView.cpp VertexTable.cpp
    LINK core_session editors_code_style editors_icons editors_inspector)
