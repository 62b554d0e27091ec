#pragma once

#include "core/base/Diagnostic.h"

#include <QPalette>

class QPainter;

namespace lampwork {

/// Scintilla's style numbers.
enum class SyntaxStyle : char {
    Plain,
    Comment,
    Annotation,
    Keyword,
    Type,
    BuiltIn,
    FunctionCall,
    Number,
    Operator,
    Directive,
    StringLiteral,
    Invalid
};

QColor getSyntaxColor(SyntaxStyle style, const QPalette& palette);
QColor getSeverityColor(Severity severity, const QPalette& palette);
/// Interpolates linearly between `from` (`factor` 0) and `to` (`factor` 1).
QColor blendColors(const QColor& from, const QColor& to, float factor);

/// Paints a circle with a cross for an error, or a triangle for a warning, inside `box`.
void paintSeverityIcon(QPainter& painter, const QRectF& box, Severity severity, const QPalette& palette);

} // namespace lampwork
