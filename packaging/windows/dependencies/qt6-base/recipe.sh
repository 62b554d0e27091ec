# shellcheck shell=bash
version=6.4.2+dfsg

# Debian removes wintab.h, which tabletevent requires. Lampwork uses none of the others.
disabled_features=(tabletevent
    concurrent dbus network printsupport sql xml zstd pkg_config
    concatenatetablesproxymodel hijricalendar islamiccivilcalendar jalalicalendar mimetype sharedmemory systemsemaphore
    direct2d freetype movie pdf systemtrayicon textodfwriter tuiotouch vulkan
    calendarwidget colordialog columnview commandlinkbutton datawidgetmapper datetimeedit dial errormessage fontcombobox
    fontdialog graphicseffect graphicsview keysequenceedit lcdnumber mdiarea splashscreen style_windowsvista toolbox
    undoview wizard)

build_library() {
    local options=("${disabled_features[@]/#/-DFEATURE_}")
    build_with_cmake . -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DINPUT_opengl=dynamic "${options[@]/%/=OFF}"
}
