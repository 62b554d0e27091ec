#include "editors/grading/dialog/GradingDialog.h"

#include "core/grading/report/ReportAssetWriter.h"
#include "core/grading/report/exports/GradebookExport.h"
#include "core/grading/report/html/HtmlReport.h"
#include "editors/grading/CommonWidgets.h"
#include "editors/grading/dialog/GradingInputForm.h"
#include "editors/grading/dialog/ReviewPane.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace lampwork {

GradingDialog::GradingDialog(const Project& reference, QWidget* parent)
    : QDialog(parent, Qt::Dialog | Qt::WindowMaximizeButtonHint | Qt::WindowCloseButtonHint),
      m_inputForm(new GradingInputForm(reference)), m_reviewLayout(new QVBoxLayout),
      m_gradeButton(createButton({}, this, [this] { toggleGrading(); })),
      m_openReportButton(createButton(tr("&Open Report"), this, [this] { openReport(); })),
      m_progressBar(new QProgressBar), m_statusLabel(createPlainLabel()), m_warnings(new WarningList),
      m_gradingSlot(m_scheduler, {.onProgress = [this](float fraction) {
                        m_progressBar->setValue(qRound(fraction * float(m_progressBar->maximum())));
                    }})
{
    const QString& title = reference.preset.title;
    setWindowTitle(tr("Grade Submissions: %1").arg(title.isEmpty() ? QFileInfo(reference.path).fileName() : title));
    connect(m_inputForm, &GradingInputForm::returnPressed, this, [this] {
        if (!m_gradingSlot.isBusy())
            toggleGrading();
    });
    m_warnings->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_reviewLayout->addStretch();
    auto* buttonLayout = new QHBoxLayout;
    buttonLayout->addWidget(m_statusLabel, 1);
    buttonLayout->addWidget(m_progressBar, 1);
    buttonLayout->addWidget(m_gradeButton);
    buttonLayout->addWidget(m_openReportButton);
    buttonLayout->addWidget(createButton(tr("Close"), this, [this] { reject(); }));
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->addWidget(m_inputForm);
    mainLayout->addLayout(m_reviewLayout, 1);
    mainLayout->addWidget(m_warnings);
    mainLayout->addLayout(buttonLayout);
    resize(QSize(1560, 900).boundedTo(screen()->availableSize() - QSize(40, 60)));
    updateStatus(tr("The open preset is the reference."));
}

void GradingDialog::toggleGrading()
{
    if (m_gradingSlot.isBusy()) {
        // The report may have been replaced already, so the completion states the result.
        return m_gradingSlot.requestStop();
    }
    const Result<GradingRequest> validRequest = m_inputForm->createRequest();
    if (!validRequest)
        return updateStatus(validRequest.error().message);
    if (!saveManualGrades())
        return;
    m_inputForm->saveSettings();
    m_progressBar->setValue(0);
    m_gradingSlot.submit([this, request = *validRequest](const TaskContext& context) mutable -> TaskCompletion {
        request.options.stopToken = context.stopToken;
        request.onProgress = [&](int gradedCount, int totalCount) {
            context.reportProgress(float(gradedCount) / float(totalCount));
        };
        Result<Gradebook> gradebook = gradeClass(request);
        if (!gradebook && context.stopToken.stop_requested())
            return [this] { updateStatus(tr("Cancelled. Any existing report is unchanged.")); };
        return [this, result = std::move(gradebook)] { showGradebook(result); };
    });
    updateStatus(tr("Grading…"));
}

void GradingDialog::showGradebook(const Result<Gradebook>& gradebook)
{
    if (!gradebook)
        return updateStatus(gradebook.error().toString());
    delete m_reviewPane;
    m_reviewPane = new ReviewPane(*gradebook);
    m_reviewLayout->addWidget(m_reviewPane, 1);
    connect(m_reviewPane, &ReviewPane::statusChanged, this, [this](const Result<void>& result) {
        updateStatus(result ? formatStatusCounts(m_reviewPane->gradebook()) : formatWarning(result.error()));
    });
    updateStatus(formatStatusCounts(*gradebook));
    m_reviewPane->show();
    m_reviewPane->setFocus();
}

void GradingDialog::updateStatus(const QString& status)
{
    const bool isRunning = m_gradingSlot.isBusy();
    m_statusLabel->setText(status);
    m_progressBar->setVisible(isRunning);
    m_gradeButton->setText(isRunning ? tr("&Cancel") : m_reviewPane ? tr("&Grade Again") : tr("&Grade"));
    m_openReportButton->setEnabled(m_reviewPane && !isRunning);
    if (!m_reviewPane)
        return;
    m_reviewPane->setEnabled(!isRunning && !m_reviewPane->gradebook().grades.empty());
    m_warnings->setWarnings(collectWarnings(m_reviewPane->gradebook()));
}

bool GradingDialog::saveManualGrades()
{
    return !m_reviewPane || m_reviewPane->saveAll();
}

void GradingDialog::openReport()
{
    if (saveManualGrades())
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_reviewPane->gradebook().directory + '/' + indexFileName));
}

void GradingDialog::done(int result)
{
    if (saveManualGrades() ||
        QMessageBox::question(this, windowTitle(), tr("The last grade could not be saved. Close anyway?")) ==
            QMessageBox::Yes) {
        m_gradingSlot.cancel();
        QDialog::done(result);
    }
}

} // namespace lampwork
