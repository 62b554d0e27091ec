#pragma once

#include "core/document/model/Document.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace lampwork {

class CriteriaEditor;

/// The tasks dock for teachers: edits each task's name, description, points and hints, its checks and tests, and
/// the free constants.
class TeacherTaskPanel : public QWidget {
    Q_OBJECT

public:
    explicit TeacherTaskPanel(Document& document);

    void selectTask(const QString& taskName);

signals:
    void markRegionRequested();
    void exportRequested();
    void gradeRequested();
    void locationRequested(const lampwork::Location& location);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createForm();
    QWidget* createListTabs();
    void setInGesture(bool isInGesture);
    void refresh();
    ExerciseTask getCurrentTask() const;
    void modifyCurrentTask(const std::function<void(ExerciseTask&)>& modify);
    void renameCurrentTask();
    QStringList parseHints() const;

    Document& m_document;
    std::vector<ExerciseTask> m_tasks;
    QTimer m_refreshTimer;
    bool m_isRefreshing = false;
    bool m_isInGesture = false;
    QLabel* m_helpLabel;
    QComboBox* m_taskComboBox;
    QWidget* m_form = nullptr;
    QLineEdit* m_nameEdit;
    QLineEdit* m_descriptionEdit;
    QDoubleSpinBox* m_pointsSpinBox;
    QComboBox* m_gradingModeComboBox;
    QPlainTextEdit* m_hintsEdit;
    CriteriaEditor* m_checksEditor = nullptr;
    CriteriaEditor* m_testsEditor = nullptr;
    CriteriaEditor* m_freeConstantsEditor = nullptr;
    QString m_shownTaskName; ///< The task whose checks and tests the editors hold.
};

} // namespace lampwork
