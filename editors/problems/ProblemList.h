#pragma once

#include "core/base/Diagnostic.h"

#include <QListWidget>

namespace lampwork {

/// Lists errors, then warnings, each with its location, message and fix suggestion.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    /// Returns immediately if `diagnostics` is unchanged.
    void setDiagnostics(const Diagnostics& diagnostics);
    /// Returns the diagnostics in row order.
    const Diagnostics& diagnostics() const { return m_sortedDiagnostics; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Emitted on a click or Enter.
    void activated(const lampwork::Location& location);
    /// Emitted on Escape, to return the focus to the code editor.
    void dismissed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Copies the selected rows, or all rows if `includeUnselected`, in the command-line format.
    void copyRows(bool includeUnselected) const;

    Diagnostics m_unsortedDiagnostics;
    Diagnostics m_sortedDiagnostics;
};

} // namespace lampwork
