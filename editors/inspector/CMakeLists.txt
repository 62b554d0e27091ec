lampwork_add_library(editors_inspector WIDGETS
    SOURCES
        FileDialog.cpp Inspector.cpp
        controls/ColorButton.cpp controls/ColorPopup.cpp controls/DirectSlider.cpp
        controls/DirectionTrackball.cpp controls/DomainDiagram.cpp controls/Fields.cpp controls/NumberField.cpp
        controls/NumberSlider.cpp controls/TextureButton.cpp
        pages/BonesPage.cpp pages/CommonRows.cpp pages/MeshRows.cpp pages/SamplerRow.cpp pages/ScenePage.cpp
        pages/SubroutineRow.cpp pages/TessellationPage.cpp pages/UniformRow.cpp pages/UniformsPage.cpp
        rows/RowButtons.cpp rows/RowList.cpp rows/RowWidget.cpp
    LINK core_session)
