# Every widget that shows code shares the colors and the font.
lampwork_add_library(editors_code_style WIDGETS SOURCES view/CodeColors.cpp view/CodeFont.cpp LINK core_base)

lampwork_add_library(editors_code WIDGETS
    SOURCES
        CodeArea.cpp CodePage.cpp CodePageSplitter.cpp FindBar.cpp StageTabBar.cpp
        annotations/AnnotationPainter.cpp annotations/InlineAnnotations.cpp
        assist/CompletionController.cpp assist/CompletionList.cpp assist/EditorMouseHandler.cpp assist/HelpText.cpp
        commands/ActionList.cpp commands/CursorCommands.cpp commands/EditCommands.cpp commands/LineCommands.cpp
        commands/LiteralCommands.cpp commands/ViewCommands.cpp
        navigation/OutlineView.cpp navigation/QuickPick.cpp navigation/RowDelegate.cpp navigation/SearchOptions.cpp
        navigation/SearchPanel.cpp navigation/SourceHeader.cpp
        refactoring/RefactorCommands.cpp refactoring/RenamePopup.cpp
        view/CodePane.cpp view/SynchronizedTextView.cpp view/SyntaxHighlighting.cpp view/TextView.cpp
    LINK core_glsl_ide core_session_code core_session_editing editors_code_style QScintilla
    PRIVATE_LINK editors_inspector)
