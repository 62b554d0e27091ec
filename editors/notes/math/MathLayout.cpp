#include "editors/notes/math/MathLayout.h"

namespace lampwork::math {
namespace {

enum class Style { Display, Text, Script, ScriptScript };

Box layOutList(const AtomList& atoms, Style style, bool followsOperand = false);

/// Lays out `atoms` in `style`, in the units of `outerStyle`.
Box layOutNested(const AtomList& atoms, Style style, Style outerStyle)
{
    constexpr std::array sizes{1.0, 1.0, 0.75, 0.62};
    return layOutList(atoms, style).scaled(sizes[size_t(style)] / sizes[size_t(outerStyle)]);
}

Box layOutNucleus(const Group& group, Style style)
{
    return layOutList(group.atoms, style);
}

Box layOutNucleus(const Glyphs& glyphs, Style)
{
    return createGlyphBox(glyphs);
}

Box layOutNucleus(const Space& space, Style)
{
    return {space.width};
}

Box layOutNucleus(const LargeOperator& largeOperator, Style style)
{
    return createGlyphBox({largeOperator.symbol}).scaled(style == Style::Display ? 1.7 : 1.15).centeredOnAxis();
}

Box layOutNucleus(const Fraction& fraction, Style style)
{
    constexpr double margin = 0.08;
    const bool isDisplay = fraction.isDisplayStyle.value_or(style == Style::Display);
    const Style partStyle = isDisplay ? Style::Text : style <= Style::Text ? Style::Script : Style::ScriptScript;
    const Box numerator = layOutNested(fraction.numerator, partStyle, style);
    const Box denominator = layOutNested(fraction.denominator, partStyle, style);
    const double gap = isDisplay ? 0.17 : 0.12;
    Box box{std::max(numerator.width, denominator.width) + 4 * margin};
    box.addBox(numerator, {(box.width - numerator.width) / 2,
                           -axisHeight - gap - std::max(numerator.descent, isDisplay ? 0.15 : 0)});
    box.addBox(denominator, {(box.width - denominator.width) / 2,
                             -axisHeight + gap + std::max(denominator.ascent, isDisplay ? 0.75 : 0.5)});
    if (fraction.hasRule)
        box.addPolyline({{margin, -axisHeight}, {box.width - margin, -axisHeight}});
    return box;
}

Box layOutNucleus(const Root& root, Style style)
{
    const Box radicand = layOutList(root.radicand, style);
    const Box degree = layOutNested(root.degree, Style::ScriptScript, style);
    const double top = -std::max(radicand.ascent, 0.6) - 0.17;
    const double bottom = radicand.descent + 0.08;
    const double hook = bottom - std::min((bottom - top) * 0.5, 0.7);
    const double left = std::max(degree.width - 0.3, 0.05);
    Box box;
    box.addBox(degree, {0, hook - 0.12 - degree.descent});
    box.addBox(radicand, {left + 0.65, 0});
    box.addPolyline({{left, hook + 0.07},
                     {left + 0.12, hook},
                     {left + 0.3, bottom},
                     {left + 0.56, top},
                     {box.width + 0.05, top}});
    box.width += 0.08;
    return box;
}

Box layOutNucleus(const Accent& accent, Style style)
{
    Box box = layOutList(accent.base, style);
    // A mark over one letter is narrower than it, and follows its slant.
    const double halfWidth = box.width < 1 ? 0.22 : box.width / 2 - 0.06;
    const double center = box.width / 2 + (box.width < 1 ? 0.05 : 0);
    const double left = center - halfWidth, right = center + halfWidth, y = -box.ascent - 0.13;
    switch (accent.kind) {
    case AccentKind::Vector:
        box.addPolyline({{left - 0.03, y - 0.06}, {right + 0.03, y - 0.06}});
        box.addPolyline({{right - 0.1, y - 0.17}, {right + 0.04, y - 0.06}, {right - 0.1, y + 0.05}});
        break;
    case AccentKind::Hat: box.addPolyline({{left + 0.03, y}, {center, y - 0.16}, {right - 0.03, y}}); break;
    case AccentKind::Bar: box.addPolyline({{left, y}, {right, y}}); break;
    case AccentKind::Underline: box.addPolyline({{0, box.descent + 0.13}, {box.width, box.descent + 0.13}}); break;
    case AccentKind::Tilde: {
        QPainterPath wave({left, y});
        wave.cubicTo(center, y - 0.3, center, y + 0.2, right, y - 0.1);
        box.addStroke(wave);
        break;
    }
    case AccentKind::Dot:
    case AccentKind::DoubleDot: {
        const Box dots = createGlyphBox({accent.kind == AccentKind::Dot ? "." : ".."});
        box.addBox(dots, {center - dots.width / 2, y});
    }
    }
    return box;
}

Box layOutNucleus(const Delimited& delimited, Style style)
{
    const Box content = layOutList(delimited.content, style);
    const double height = std::max(2 * std::max(content.ascent - axisHeight, content.descent + axisHeight) + 0.05,
                                   delimited.minHeight);
    Box box = createDelimiterBox(delimited.left, height);
    box.appendBox(content);
    box.appendBox(createDelimiterBox(delimited.right, height));
    return box;
}

/// Returns the share of a column's spare width that goes to the left of a cell, and the gap before the column.
std::pair<double, double> getColumnFormat(TableKind kind, size_t column)
{
    const double gap = column == 0 ? 0 : 1;
    if (kind == TableKind::Aligned)
        return column % 2 == 0 ? std::pair(1.0, 1.4 * gap) : std::pair(0.0, 0.0);
    return {kind == TableKind::Cases ? 0 : 0.5, 0.9 * gap};
}

Box layOutNucleus(const Table& table, Style style)
{
    const bool hasEquations = table.kind == TableKind::Aligned || table.kind == TableKind::Gathered;
    const Style cellStyle = hasEquations ? style : std::max(style, Style::Text);
    std::vector<std::vector<Box>> rows;
    std::vector<double> columnWidths;
    for (const std::vector<AtomList>& row : table.rows) {
        std::vector<Box>& cells = rows.emplace_back();
        columnWidths.resize(std::max(columnWidths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column) {
            cells.push_back(
                layOutList(row[column], cellStyle, table.kind == TableKind::Aligned && column % 2 == 1));
            columnWidths[column] = std::max(columnWidths[column], cells.back().width);
        }
    }
    Box box;
    double y = 0;
    for (const std::vector<Box>& cells : rows) {
        Box line{.ascent = 0.82, .descent = 0.22};
        double x = hasEquations ? 0 : 0.1;
        for (size_t column = 0; column < cells.size(); ++column) {
            const auto [alignment, gap] = getColumnFormat(table.kind, column);
            line.addBox(cells[column], {x + gap + alignment * (columnWidths[column] - cells[column].width), 0});
            x += gap + columnWidths[column];
        }
        line.width = x + (hasEquations ? 0 : 0.1);
        box.addBox(line, {0, y + line.ascent});
        y = box.descent + (hasEquations ? 0.36 : 0.24);
    }
    return box.scaled(table.kind == TableKind::SmallMatrix ? 0.72 : 1).centeredOnAxis();
}

Box layOutAtom(const Atom& atom, Style style)
{
    Box base = std::visit([style](const auto& nucleus) { return layOutNucleus(nucleus, style); }, atom.nucleus);
    if (!atom.superscript && !atom.subscript)
        return base;
    const Style scriptStyle = style <= Style::Text ? Style::Script : Style::ScriptScript;
    const Box above = atom.superscript ? layOutNested(*atom.superscript, scriptStyle, style) : Box();
    const Box below = atom.subscript ? layOutNested(*atom.subscript, scriptStyle, style) : Box();
    if (atom.hasLimits && style == Style::Display) {
        Box box{std::max({base.width, above.width, below.width})};
        const auto addCentered = [&](const Box& part, double y) {
            box.addBox(part, {(box.width - part.width) / 2, y});
        };
        addCentered(base, 0);
        if (atom.superscript)
            addCentered(above, -base.ascent - 0.14 - above.descent);
        if (atom.subscript)
            addCentered(below, base.descent + 0.14 + below.ascent);
        return box;
    }
    const double x = base.width + 0.02;
    const double rise = std::max({0.42, base.ascent - 0.42, above.descent + 0.15});
    double drop = std::max({0.2, base.descent - 0.05, below.ascent - 0.42});
    if (atom.superscript) {
        base.addBox(above, {x, -rise});
        drop = std::max(drop, above.descent - rise + below.ascent + 0.16);
    }
    if (atom.subscript)
        base.addBox(below, {x, drop});
    base.width += 0.03;
    return base;
}

double getAtomSpacing(AtomClass left, AtomClass right, Style style)
{
    using enum AtomClass;
    if ((left == Operator && (right == Ordinary || right == Operator)) ||
        (right == Operator && (left == Ordinary || left == Close)))
        return 0.17;
    if (style >= Style::Script)
        return 0;
    if (left == Binary || right == Binary || left == Punctuation)
        return 0.17;
    const bool isRelationBoundary = (left == Relation) != (right == Relation);
    return isRelationBoundary && left != Open && right != Close && right != Punctuation ? 0.26 : 0;
}

/// `followsOperand` continues an expression, as the right half of an aligned equation does.
Box layOutList(const AtomList& atoms, Style style, bool followsOperand)
{
    using enum AtomClass;
    Box box;
    std::optional<AtomClass> previousClass = followsOperand ? std::optional(Ordinary) : std::nullopt;
    for (const Atom& atom : atoms) {
        double spacing = 0;
        if (!std::holds_alternative<Space>(atom.nucleus)) {
            // Without a left operand, a binary operator is a sign.
            const bool isSign = atom.atomClass == Binary && previousClass != Ordinary && previousClass != Close;
            const AtomClass atomClass = isSign ? Ordinary : atom.atomClass;
            spacing = previousClass ? getAtomSpacing(*previousClass, atomClass, style) : 0;
            previousClass = atomClass;
        }
        const Box child = layOutAtom(atom, style);
        const double x = box.width + spacing;
        box.addBox(child, {x, 0});
        box.width = std::max(x + child.width, 0.0);
    }
    return box;
}

} // namespace

Box layOutFormula(const AtomList& atoms, bool isDisplayStyle)
{
    return layOutList(atoms, isDisplayStyle ? Style::Display : Style::Text);
}

} // namespace lampwork::math
