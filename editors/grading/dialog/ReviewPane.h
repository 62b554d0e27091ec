#pragma once

#include "core/session/teaching/ManualGradeSaver.h"

#include <QSplitter>
#include <QTimer>

class QTreeWidget;
class QTreeWidgetItem;

namespace lampwork {

class ManualGradeEditor;
class SubmissionView;

/// The submissions of a graded class, with the selected one's work and manual grade. Edits are saved automatically.
class ReviewPane : public QSplitter {
    Q_OBJECT

public:
    explicit ReviewPane(Gradebook gradebook);

    const Gradebook& gradebook() const { return m_saver.gradebook(); }
    /// Returns false, after emitting statusChanged(), if an edit is invalid or cannot be saved.
    bool saveAll();

signals:
    /// `result` is that of the latest edit or save.
    void statusChanged(const lampwork::Result<void>& result);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createNavigationBar();
    /// Selects the nearest row `step` rows apart, or with `onlyReview` the next that needs review, wrapping around.
    void selectAdjacentRow(int step, bool onlyReview = false);
    void showRow(QTreeWidgetItem* row);
    void showTask();
    void updateRow(QTreeWidgetItem& row) const;
    bool commitEdits();

    ManualGradeSaver m_saver;
    QTreeWidget* m_submissionList;
    ManualGradeEditor* m_editor;
    SubmissionView* m_view;
    QTreeWidgetItem* m_editedRow = nullptr;
    QTimer m_commitTimer;
};

} // namespace lampwork
