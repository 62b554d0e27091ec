lampwork_add_library(core_base SOURCES Diagnostic.cpp Language.cpp NumberParsing.cpp Stage.cpp TaskScheduler.cpp TextEdit.cpp)

find_program(LRELEASE NAMES lrelease lrelease-qt6
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR} REQUIRED)
set(korean ${PROJECT_SOURCE_DIR}/resources/translations/ko.ts)
add_custom_command(OUTPUT ko.qm COMMAND ${LRELEASE} -silent ${korean} -qm ko.qm DEPENDS ${korean})
qt_add_resources(core_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/ko.qm)
