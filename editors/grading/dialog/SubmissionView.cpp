#include "editors/grading/dialog/SubmissionView.h"

#include "core/base/Mnemonic.h"
#include "core/base/Translate.h"
#include "core/grading/report/ReportAssetWriter.h"
#include "core/grading/report/html/HtmlReport.h"
#include "editors/code/view/CodeFont.h"
#include "editors/grading/CommonWidgets.h"
#include "editors/grading/dialog/LiveView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace lampwork {
namespace {

constexpr int maxSimilarWorkTabCount = 5;

QPlainTextEdit* createSourceView(const QString& accessibleName, const QString& text = {})
{
    auto* view = new QPlainTextEdit;
    view->setPlainText(text);
    view->setReadOnly(true);
    view->setAccessibleName(accessibleName);
    view->setFont(getSystemCodeFont());
    return view;
}

QWidget* createSimilarWorkPage(const Gradebook& gradebook, const SimilarWork& work)
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(createBoldLabel(describeSimilarWork(gradebook, work)), 0, 0, 1, 2);
    for (int column = 0; const auto& [index, code] :
                         {std::pair{work.firstIndex, work.firstCode}, {work.secondIndex, work.secondCode}}) {
        const QString name = gradebook.grades[index].getDisplayName();
        grid->addWidget(createPlainLabel(name), 1, column);
        grid->addWidget(createSourceView(name, code), 2, column++);
    }
    return page;
}

} // namespace

SubmissionView::SubmissionView()
    : m_liveView(new LiveView), m_outdatedLabel(createBoldLabel()), m_messageLabel(createPlainLabel()),
      m_imageStrip(new ImageStrip), m_sourceTabs(new QTabWidget), m_listingView(createSourceView(tr("Source")))
{
    auto* imagePane = new QWidget;
    auto* imageLayout = new QVBoxLayout(imagePane);
    imageLayout->setContentsMargins({});
    imageLayout->addWidget(m_liveView, 1);
    imageLayout->addWidget(m_outdatedLabel);
    imageLayout->addWidget(m_messageLabel);
    imageLayout->addWidget(m_imageStrip);
    m_messageLabel->setMaximumHeight(5 * fontMetrics().lineSpacing());
    m_messageLabel->setAlignment(Qt::AlignTop);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_outdatedLabel, m_messageLabel})
        widget->setMinimumWidth(1); // A long word in a student's text must not widen the pane.
    m_sourceTabs->addTab(m_listingView, tr("Source"));
    m_sourceTabs->setTabBarAutoHide(true);
    m_sourceTabs->setDocumentMode(true);
    addWidget(imagePane);
    addWidget(m_sourceTabs);
    setSizes({1100, 900});
}

void SubmissionView::showTask(const Gradebook& gradebook, size_t submissionIndex, size_t taskIndex)
{
    const SubmissionGrade& grade = gradebook.grades[submissionIndex];
    const ExerciseTask& task = gradebook.tasks[taskIndex];
    const TaskGrade& taskGrade = grade.tasks[taskIndex];
    m_liveView->preview().showSubmission(gradebook, submissionIndex, taskIndex);
    if (std::exchange(m_submissionIndex, submissionIndex) != submissionIndex)
        showSources(gradebook, submissionIndex);
    revealRegions(task.name);

    const bool isOutdated = gradebook.getManualGrade(grade).isOutdatedBy(grade);
    m_outdatedLabel->setText(isOutdated ? "⚠ " + Tr::tr("The submission has changed since it was graded.")
                                        : QString());
    m_outdatedLabel->setVisible(isOutdated);
    QStringList messages = QStringList{task.description, taskGrade.message, taskGrade.teacherDetail} + grade.notes;
    messages.removeAll(QString());
    m_messageLabel->setText(messages.join('\n'));
    // Unless something differs, the live view gets all the space.
    const ViewImageNames names = taskGrade.status == GradeStatus::Pass || taskGrade.teacherImages.expected.isEmpty()
                                     ? ViewImageNames()
                                     : taskGrade.teacherImages;
    const auto loadImage = [&](const QString& name) {
        return QImage::fromData(readReportFile(gradebook.directory, name));
    };
    m_imageStrip->setImages({{{tr("Expected %1").arg(names.viewIndex + 1), loadImage(names.expected)},
                              {tr("Submitted"), loadImage(names.actual)},
                              {tr("Difference"), loadImage(names.difference)}}});
}

void SubmissionView::showSources(const Gradebook& gradebook, size_t submissionIndex)
{
    m_listingView->setPlainText(QString::fromUtf8(
        readReportFile(gradebook.directory, getListingFileName(gradebook.grades[submissionIndex]))));
    while (m_sourceTabs->count() > 1)
        delete m_sourceTabs->widget(1);
    for (const SimilarWork& work : gradebook.similarWork)
        if ((work.firstIndex == submissionIndex || work.secondIndex == submissionIndex) &&
            m_sourceTabs->count() <= maxSimilarWorkTabCount) {
            const size_t otherIndex = work.firstIndex == submissionIndex ? work.secondIndex : work.firstIndex;
            m_sourceTabs->addTab(createSimilarWorkPage(gradebook, work),
                                 "≈ " + escapeMnemonic(gradebook.grades[otherIndex].getDisplayName()));
        }
}

/// Tints the regions of `taskName` and scrolls to the first, because the rest is mostly the teacher's code.
void SubmissionView::revealRegions(const QString& taskName)
{
    const QTextDocument& listing = *m_listingView->document();
    QColor tint = palette().highlight().color();
    tint.setAlpha(60);
    QList<QTextEdit::ExtraSelection> regions;
    const QString marker = "@task(" + taskName + ')';
    for (QTextCursor start = listing.find(marker); !start.isNull(); start = listing.find(marker, start)) {
        const QTextCursor end = listing.find("@end", start);
        if (end.isNull())
            break;
        QTextEdit::ExtraSelection& region = regions.emplace_back(start);
        region.cursor.movePosition(QTextCursor::StartOfBlock);
        if (regions.size() == 1) {
            m_listingView->setTextCursor(region.cursor);
            m_listingView->centerCursor();
        }
        region.cursor.setPosition(end.position(), QTextCursor::KeepAnchor);
        region.format.setBackground(tint);
        region.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    m_listingView->setExtraSelections(regions);
}

} // namespace lampwork
