#pragma once

// The syntax tree of a formula. As in TeX, it is a list of atoms, each with a class that determines its spacing.

#include <QString>

#include <optional>
#include <variant>
#include <vector>

namespace lampwork::math {

enum class AtomClass { Ordinary, Operator, Binary, Relation, Open, Close, Punctuation };
enum class Typeface { Italic, Upright, Bold, BoldItalic, SansSerif, Monospace };
enum class AccentKind { Vector, Hat, Bar, Tilde, Dot, DoubleDot, Underline };
enum class TableKind { Aligned, Gathered, Matrix, SmallMatrix, Cases };

struct Atom;
using AtomList = std::vector<Atom>;

struct Group {
    AtomList atoms;
};

struct Glyphs {
    QString text;
    Typeface typeface = Typeface::Upright;
};

struct Space {
    double width = 0; ///< In em.
};

struct LargeOperator {
    QString symbol;
};

struct Fraction {
    AtomList numerator;
    AtomList denominator;
    bool hasRule = true;
    std::optional<bool> isDisplayStyle; ///< Overrides the surrounding style.
};

struct Root {
    AtomList degree;
    AtomList radicand;
};

struct Accent {
    AccentKind kind = AccentKind::Hat;
    AtomList base;
};

/// Content between delimiters that grow with it. A null character is no delimiter.
struct Delimited {
    QChar left;
    AtomList content;
    QChar right;
    double minHeight = 0; ///< In em.
};

struct Table {
    TableKind kind = TableKind::Matrix;
    std::vector<std::vector<AtomList>> rows;
};

struct Atom {
    std::variant<Group, Glyphs, Space, LargeOperator, Fraction, Root, Accent, Delimited, Table> nucleus;
    AtomClass atomClass = AtomClass::Ordinary;
    bool hasLimits = false; ///< In display style, the scripts are above and below the nucleus.
    std::optional<AtomList> superscript;
    std::optional<AtomList> subscript;
};

} // namespace lampwork::math
