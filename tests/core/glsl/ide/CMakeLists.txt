lampwork_add_tests(test_ide
    SOURCES BrokenCodeTest.cpp CompletionTest.cpp LiteralsTest.cpp RenameTest.cpp SymbolInfoTest.cpp
    LINK core_glsl_ide)
