#include "editors/grading/dialog/GradingInputForm.h"

#include "editors/grading/CommonWidgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace lampwork {

GradingInputForm::GradingInputForm(Project reference)
    : m_reference(std::move(reference)), m_submissionsEdit(new QLineEdit), m_reportEdit(new QLineEdit),
      m_gradebookEdit(new QLineEdit), m_columnBox(new QComboBox), m_dueTimeEdit(new QLineEdit)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto addField = [&](int row, int column, const QString& label, QLineEdit* field,
                              const QWidgetList& companions) {
        field->setAccessibleName(label);
        connect(field, &QLineEdit::returnPressed, this, &GradingInputForm::returnPressed);
        auto* fieldLayout = new QHBoxLayout;
        fieldLayout->addWidget(field, 1);
        for (QWidget* companion : companions)
            fieldLayout->addWidget(companion);
        grid->addWidget(new QLabel(label), row, 2 * column);
        grid->addLayout(fieldLayout, row, 2 * column + 1);
    };
    const QString archiveFilter = tr("Archives") + " (*.zip *.7z *.rar *.tar *.tgz *.tar.gz *.tar.bz2 *.tar.xz)";
    addField(0, 0, tr("Submissions"), m_submissionsEdit,
             {createChooser(tr("Archive…"), m_submissionsEdit, archiveFilter),
              createChooser(tr("Directory…"), m_submissionsEdit)});
    addField(0, 1, tr("Report"), m_reportEdit, {createChooser(tr("Choose…"), m_reportEdit)});
    addField(
        1, 0, tr("Gradebook"), m_gradebookEdit,
        {createChooser(tr("Choose…"), m_gradebookEdit, tr("Gradebooks") + " (*.csv *.xls *.txt)"), m_columnBox});
    addField(1, 1, tr("Due"), m_dueTimeEdit, {});
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(3, 2);
    m_submissionsEdit->setPlaceholderText(tr("A bulk download, or a directory with one entry per submission"));
    m_gradebookEdit->setPlaceholderText(tr("Optional: the course platform's CSV, to be filled in"));
    m_dueTimeEdit->setPlaceholderText(tr("Optional, for Blackboard: YYYY-MM-DD HH:MM"));
    m_columnBox->setAccessibleName(tr("Gradebook column"));
    m_columnBox->setPlaceholderText(m_columnBox->accessibleName());
    m_columnBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_columnBox->setMinimumContentsLength(18);

    const auto updatePlaceholder = [this] {
        m_reportEdit->setPlaceholderText(m_submissionsEdit->text().isEmpty()
                                             ? tr("Default: next to the submissions")
                                             : getDefaultReportDirectory());
    };
    updatePlaceholder();
    updateColumns();
    connect(m_submissionsEdit, &QLineEdit::textChanged, this, updatePlaceholder);
    connect(m_gradebookEdit, &QLineEdit::textChanged, this, &GradingInputForm::updateColumns);
    if (const QStringList values = QSettings().value("grading").toStringList();
        values.value(0) == m_reference.path) {
        for (int index = 1; QLineEdit* field : {m_submissionsEdit, m_reportEdit, m_gradebookEdit, m_dueTimeEdit})
            field->setText(values.value(index++));
        m_columnBox->setCurrentText(values.value(5));
    }
}

Result<GradingRequest> GradingInputForm::createRequest() const
{
    const QString path = m_submissionsEdit->text();
    const bool isFile = QFileInfo(path).isFile();
    GradingRequest request{
        .reference = m_reference,
        .submissions = isFile ? QStringList(QFileInfo(path).fileName()) : listDirectoryNames(path),
        .outputDirectory = m_reportEdit->text().isEmpty() ? getDefaultReportDirectory() : m_reportEdit->text(),
        .baseDirectory = isFile ? QFileInfo(path).path() : path,
        .gradebookPath = m_gradebookEdit->text(),
        .gradebookColumn = m_columnBox->currentText(),
        .dueTime = parseDueTime(m_dueTimeEdit->text())};
    if (request.submissions.isEmpty())
        return makeFailure({}, tr("Choose the archive or directory that contains the submissions."));
    if (m_columnBox->count() > 0 && m_columnBox->currentIndex() < 0)
        return makeFailure({}, tr("Choose the gradebook's column for this assignment."));
    if (!m_dueTimeEdit->text().isEmpty() && !request.dueTime.isValid())
        return makeFailure({}, tr("Enter the due time as YYYY-MM-DD HH:MM."));
    return request;
}

void GradingInputForm::saveSettings() const
{
    QSettings().setValue("grading",
                         QStringList{m_reference.path, m_submissionsEdit->text(), m_reportEdit->text(),
                                     m_gradebookEdit->text(), m_dueTimeEdit->text(), m_columnBox->currentText()});
}

QWidget* GradingInputForm::createChooser(const QString& text, QLineEdit* field, const QString& fileFilter)
{
    return createButton(text, this, [this, field, fileFilter] {
        const QString path =
            fileFilter.isEmpty()
                ? QFileDialog::getExistingDirectory(this, field->accessibleName(), field->text())
                : QFileDialog::getOpenFileName(this, field->accessibleName(), field->text(), fileFilter);
        if (!path.isEmpty())
            field->setText(path);
    });
}

QString GradingInputForm::getDefaultReportDirectory() const
{
    const QFileInfo info(getAbsolutePath(m_submissionsEdit->text()));
    return (info.isFile() ? info.dir().filePath(info.completeBaseName()) : info.filePath()) + "-report";
}

void GradingInputForm::updateColumns()
{
    m_columnBox->clear();
    m_columnBox->addItems(listGradebookColumns(m_gradebookEdit->text()));
    m_columnBox->setCurrentIndex(m_columnBox->count() == 1 ? 0 : -1);
    m_columnBox->setEnabled(m_columnBox->count() > 0);
}

} // namespace lampwork
