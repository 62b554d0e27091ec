lampwork_add_library(editors_lessons WIDGETS SOURCES LessonDelegate.cpp LessonList.cpp LessonSearchField.cpp
    LINK core_session editors_icons)
