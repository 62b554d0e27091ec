#pragma once

#include "core/session/debugger/LiveProbe.h"
#include "core/session/debugger/TraceModel.h"

#include <QTreeView>

namespace lampwork {

/// The values of the probe's trace, as a tree of calls and loop iterations.
class TraceView : public QTreeView {
    Q_OBJECT

public:
    explicit TraceView(LiveProbe& probe, QWidget* parent = nullptr);

    /// Loads the probe's current snapshot.
    void updateTrace();
    /// Dims the values that are computed after `stop`. With `shouldScroll`, reveals the last one before it.
    void showStop(std::optional<int> stop, bool shouldScroll);
    void setFilter(const QString& text) { m_model->setFilter(text); }
    int getSelectedScope() const { return m_model->getScopeIndex(currentIndex()); }

signals:
    void selectedScopeChanged();
    void lineActivated(const lampwork::Location& location);
    void visualizationRequested(const lampwork::debugger::TraceValue& value);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyColumnWidths();
    void restoreExpansion(const QModelIndex& parent);
    void openContextMenu(QPoint point);
    void addVectorActions(QMenu& menu, const QString& name);

    LiveProbe& m_probe;
    TraceModel* m_model;
    QSet<QString> m_expandedKeys; ///< The getGroupKey() of each row that the user expanded.
};

} // namespace lampwork
