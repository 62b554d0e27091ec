lampwork_add_library(editors_notes WIDGETS
    SOURCES
        FormulaRenderer.cpp FormulaScanner.cpp NotesStyling.cpp NotesView.cpp SlideHeader.cpp
        math/MathBox.cpp math/MathLayout.cpp math/MathParser.cpp math/MathSymbols.cpp
    LINK core_document
    PRIVATE_LINK editors_code_style)
