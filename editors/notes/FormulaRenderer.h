#pragma once

#include "editors/notes/math/MathBox.h"

#include <QAbstractTextDocumentLayout>

class QTextEdit;

namespace lampwork {

struct FormulaSpan;

/// Displays Markdown with formulas in a QTextEdit. A formula is one character of the text, so it never wraps.
class FormulaRenderer : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit FormulaRenderer(QTextEdit& view);

    /// Replaces the view's content. An invalid formula is displayed as its source, followed by the error.
    void setMarkdown(const QString& markdown);
    /// Returns the text that `cursor` selects, with each formula as its source.
    QString getSelectedText(const QTextCursor& cursor) const;

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    struct Formula {
        QString markup; ///< With its dollar signs.
        math::Box box;
        double emSize = 0; ///< In pixels, before it is reduced to fit.
    };

    /// Replaces the selection of `cursor`.
    void insertFormula(QTextCursor cursor, const FormulaSpan& span, const QString& markup);
    /// Returns the em size at which `formula` fits the width of its block at `position`.
    double computeEmSize(const Formula& formula, int position) const;

    QTextEdit& m_view;
    std::vector<Formula> m_formulas;
};

/// Returns the size in pixels of a formula's em in text of `font`.
double getFormulaEmSize(const QFont& font);

} // namespace lampwork
