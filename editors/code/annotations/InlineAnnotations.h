#pragma once

#include "core/session/code/Annotations.h"
#include "editors/code/annotations/AnnotationPainter.h"
#include "editors/code/view/TextView.h"

#include <map>

namespace lampwork {

/// Displays a view's annotations and keeps them on their lines across edits. Diagnostics change with every
/// keystroke, so they never shift the code. Values may cover a trailing comment or get a separate row.
class InlineAnnotations {
public:
    explicit InlineAnnotations(TextView& view);

    /// Cheap if `annotations` and the text are unchanged.
    void setAnnotations(const Annotations& annotations);
    /// Rebuilds the display, for example after the text is replaced or the palette changes.
    void rebuild();
    /// Call when the view's width or font size changes.
    void updateLayout();
    /// Call beginTextChange() before each insertion or deletion, and endTextChange() after the last.
    void beginTextChange(long offset);
    void endTextChange();
    void paint(const QRect& area) const;

    /// Returns the unelided text of each annotation on `line`.
    QStringList getAnnotationTexts(int line) const;
    /// The fixes of the diagnostics that are on `line`, or that edit it first.
    QuickFixes getQuickFixes(int line) const;
    /// Returns the nearest line with a diagnostic after `line`, or before it if `isBackward`, wrapping around.
    std::optional<int> findNextProblemLine(int line, bool isBackward) const;

    static constexpr int dimMarker = 1;
    static constexpr int regionMarker = 2;
    static constexpr int regionBarMarker = 3;
    static constexpr int executionMarker = 4;
    /// The left part of the margin, which has the icons of problems and breakpoints.
    static constexpr int iconMarginWidth = 16;

private:
    struct PendingChange {
        int line = 0;
        bool isAtLineStart = false;
        int previousLineCount = 0;
    };

    /// Keyed by 0-based line; ordered errors, warnings, values.
    using AnnotationsByLine = std::map<int, std::vector<InlineAnnotation>>;

    AnnotationsByLine groupByLine() const;
    void repaintLine(int line);
    void updateMarkers();
    /// Adds a row below each line whose values do not fit next to it. If `changedLines`, which is sorted, is set,
    /// only those are measured.
    void updateAnnotationRows(const std::optional<std::vector<int>>& changedLines = {});
    void paintDebuggerIcons(QPainter& painter, int line, const QRectF& box) const;
    void paintProblems(QPainter& painter, const AnnotationPainter& annotationPainter, int line) const;
    void paintValues(QPainter& painter, const AnnotationPainter& annotationPainter, int line) const;
    /// Returns the top left of the annotations in the row below `line`.
    QPoint computeRowPosition(int line) const;
    /// Returns the top left of an annotation that follows the character before `offset`.
    QPoint computeAnnotationPosition(long offset) const;
    bool hasAnnotationRow(int line) const { return m_view.sendMessage(TextView::SCI_ANNOTATIONGETLINES, line) > 0; }

    TextView& m_view;
    Annotations m_annotations;
    AnnotationsByLine m_annotationsByLine;
    std::optional<PendingChange> m_pendingChange;
    bool m_hasAnnotationRows = false;
    bool m_isTextEdited = false; ///< Since the last rebuild().
};

} // namespace lampwork
