lampwork_add_library(editors_compare WIDGETS SOURCES ComparePanel.cpp SourceDiff.cpp
    LINK core_session editors_code_style)
