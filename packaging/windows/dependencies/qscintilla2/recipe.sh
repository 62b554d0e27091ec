# shellcheck shell=bash
version=2.13.3+dfsg

# Lampwork styles the text itself, so the lexers are left out, and so is printing.
build_library() {
    local sources
    sed -i '/^\tLINK_LEXER/d' scintilla/src/Catalogue.cpp
    mapfile -t sources < <(ls scintilla/{src,lexlib}/*.cpp src/*.{cpp,h} src/Qsci/*.h |
        grep -Ev 'qscilexer[a-z0-9]|qsciprinter')
    build_from_sources qscintilla2_qt6 "${sources[@]}" -DUSES_QT=ON \
        -DDEFINITIONS="SCINTILLA_QT;SCI_LEXER;INCLUDE_DEPRECATED_FEATURES" \
        -DINCLUDE_DIRECTORIES="$PWD/src;$PWD/scintilla/include;$PWD/scintilla/lexlib;$PWD/scintilla/src"
    install_headers . src/Qsci
}
