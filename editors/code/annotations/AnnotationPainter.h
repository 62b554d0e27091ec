#pragma once

#include "core/base/Diagnostic.h"

#include <QColor>
#include <QFontMetrics>

#include <optional>

class QPainter;

namespace lampwork {

class TextView;

struct InlineAnnotation {
    QString text;
    std::optional<Severity> severity; ///< Empty for a value.
    std::optional<QColor> swatch;

    bool operator==(const InlineAnnotation&) const = default;
};

/// Measures and paints a row of annotations, each on a rounded rectangle, scaled to the view's font.
class AnnotationPainter {
public:
    explicit AnnotationPainter(const TextView& view);

    int computeWidth(std::span<const InlineAnnotation> annotations) const;
    /// Paints from `topLeft`, in viewport coordinates. The last visible annotation is elided at the right edge.
    void paint(QPainter& painter, QPoint topLeft, std::span<const InlineAnnotation> annotations) const;

private:
    int computeIconWidth(const InlineAnnotation& annotation) const;

    const TextView& m_view;
    QFont m_font;
    QFontMetrics m_metrics;
    int m_height;
};

} // namespace lampwork
