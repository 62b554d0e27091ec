#pragma once

#include "core/grading/report/ClassGrader.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lampwork {

/// The fields for the inputs and the output directory of a grading run. They are remembered for one reference.
class GradingInputForm : public QWidget {
    Q_OBJECT

public:
    explicit GradingInputForm(Project reference);

    /// Fails with an instruction to the user if a field is missing or invalid.
    Result<GradingRequest> createRequest() const;
    void saveSettings() const;

signals:
    void returnPressed();

private:
    /// Returns a button that fills in `field` from a file dialog. An empty `fileFilter` selects a directory.
    QWidget* createChooser(const QString& text, QLineEdit* field, const QString& fileFilter = {});
    QString getDefaultReportDirectory() const;
    void updateColumns();

    Project m_reference;
    QLineEdit* m_submissionsEdit;
    QLineEdit* m_reportEdit;
    QLineEdit* m_gradebookEdit;
    QComboBox* m_columnBox;
    QLineEdit* m_dueTimeEdit;
};

} // namespace lampwork
