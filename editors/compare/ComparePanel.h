#pragma once

#include "core/session/debugger/LiveComparison.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QSlider;

namespace lampwork {

class SourceDiff;

/// Returns a text such as "Largest difference 84 of 255, mean 0.61".
QString formatImageDifference(const ImageDifference& difference);
/// Creates one action per layout, which the menu and the dock share. `comparison` owns them.
QList<QAction*> createLayoutActions(LiveComparison& comparison);

/// The comparison's dock widget: layout controls, difference statistics and the source diff.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    /// `targetMenu` lists the candidates for project B.
    ComparePanel(Document& document, LiveComparison& comparison, QMenu* targetMenu,
                 const QList<QAction*>& layoutActions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createLayoutRow(QMenu* targetMenu, const QList<QAction*>& layoutActions);
    void updateControls();
    void updateResults();

    Document& m_document;
    LiveComparison& m_comparison;
    QPushButton* m_stopButton;
    QSlider* m_wipeSlider;
    QCheckBox* m_sharedStateCheckBox;
    QLabel* m_statisticsLabel;
    SourceDiff* m_diffView;
    QTimer m_updateTimer;
};

} // namespace lampwork
