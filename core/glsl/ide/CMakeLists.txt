lampwork_add_library(core_glsl_ide
    SOURCES Completion.cpp LanguageProfile.cpp LineEditing.cpp Literals.cpp NewUniform.cpp TextSearch.cpp Signature.cpp
            SourceAnalysis.cpp SymbolInfo.cpp SymbolLookup.cpp TokenizedSource.cpp UniformEligibility.cpp
            Outline.cpp WordKind.cpp
            formatting/Formatter.cpp formatting/Nesting.cpp formatting/Spacing.cpp
            refactoring/FileEdits.cpp refactoring/OccurrenceGraph.cpp refactoring/References.cpp refactoring/Rename.cpp
            refactoring/StageResolver.cpp refactoring/Workspace.cpp refactoring/WrittenNames.cpp
    LINK core_glsl)
