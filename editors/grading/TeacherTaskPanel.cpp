#include "editors/grading/TeacherTaskPanel.h"

#include "core/document/model/PresetEnumNames.h"
#include "core/session/teaching/CriteriaEditing.h"
#include "core/session/teaching/TaskEditing.h"
#include "editors/grading/CommonWidgets.h"
#include "editors/grading/CriteriaEditor.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace lampwork {

TeacherTaskPanel::TeacherTaskPanel(Document& document)
    : m_document(document),
      m_helpLabel(createPlainLabel(
          tr("To create an exercise, select the lines of a working shader that students should write, and "
             "mark them as a task. Students get starter code in their place, and the expected images."))),
      m_taskComboBox(new QComboBox), m_nameEdit(new QLineEdit), m_descriptionEdit(new QLineEdit),
      m_pointsSpinBox(new QDoubleSpinBox), m_gradingModeComboBox(new QComboBox), m_hintsEdit(new QPlainTextEdit)
{
    auto* buttonLayout = new QHBoxLayout;
    buttonLayout->addWidget(createButton(tr("Mark Lines…"), this, [this] { emit markRegionRequested(); }));
    buttonLayout->addWidget(createButton(tr("Export for Students…"), this, [this] { emit exportRequested(); }));
    buttonLayout->addWidget(createButton(tr("Grade…"), this, [this] { emit gradeRequested(); }));
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->addLayout(buttonLayout);
    mainLayout->addWidget(m_helpLabel);
    mainLayout->addWidget(m_form = createForm(), 100);
    mainLayout->addStretch(1);

    // Debounced, because collectTasks() reads the included files, which is too slow for every keystroke.
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(300);
    connect(&m_refreshTimer, &QTimer::timeout, this, &TeacherTaskPanel::refresh);
    connect(&document, &Document::textEdited, this, [this] {
        if (isVisible())
            m_refreshTimer.start();
    });
    connect(&document, &Document::presetChanged, this, [this] {
        if (isVisible())
            refresh();
    });
    refresh();
}

QWidget* TeacherTaskPanel::createForm()
{
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    const auto addRow = [&](const QString& label, QWidget* first, QWidget* second) {
        auto* row = new QHBoxLayout;
        row->addWidget(first, 1);
        row->addWidget(second, 0);
        first->setAccessibleName(label);
        form->addRow(label, row);
    };
    addRow(tr("Task"), m_taskComboBox,
           createButton(tr("Remove"), this, [this] { removeTask(m_document, getCurrentTask().name); }));
    form->addRow(tr("Name"), m_nameEdit);
    form->addRow(tr("Description"), m_descriptionEdit);
    addRow(tr("Points"), m_pointsSpinBox, m_gradingModeComboBox);
    form->addRow(createListTabs());
    m_nameEdit->setAccessibleName(tr("Task name"));
    m_descriptionEdit->setAccessibleName(tr("Description"));
    m_pointsSpinBox->setRange(0, 1000);
    m_pointsSpinBox->setDecimals(1);
    m_gradingModeComboBox->addItems(getEnumTitles<GradingMode>());
    m_gradingModeComboBox->setAccessibleName(tr("Grading mode"));
    m_hintsEdit->setPlaceholderText(tr("One per line, from general to specific"));
    m_hintsEdit->setTabChangesFocus(true);
    m_hintsEdit->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_hintsEdit->setAccessibleName(tr("Hints"));
    for (QWidget* field : std::initializer_list<QWidget*>{m_descriptionEdit, m_pointsSpinBox, m_hintsEdit})
        field->installEventFilter(this);

    connect(m_taskComboBox, &QComboBox::textActivated, this, [this](const QString& taskName) {
        refresh();
        if (const auto location = findTaskLocation(m_document.project(), taskName))
            emit locationRequested(*location);
    });
    connect(m_nameEdit, &QLineEdit::editingFinished, this, &TeacherTaskPanel::renameCurrentTask);
    connect(m_descriptionEdit, &QLineEdit::textEdited, this, [this] {
        modifyCurrentTask([this](ExerciseTask& task) { task.description = m_descriptionEdit->text(); });
    });
    connect(m_pointsSpinBox, &QDoubleSpinBox::valueChanged, this,
            [this] { modifyCurrentTask([this](ExerciseTask& task) { task.points = m_pointsSpinBox->value(); }); });
    connect(m_gradingModeComboBox, &QComboBox::activated, this, [this] {
        modifyCurrentTask(
            [this](ExerciseTask& task) { task.gradingMode = GradingMode(m_gradingModeComboBox->currentIndex()); });
    });
    connect(m_hintsEdit, &QPlainTextEdit::textChanged, this,
            [this] { modifyCurrentTask([this](ExerciseTask& task) { task.hints = parseHints(); }); });
    return widget;
}

QWidget* TeacherTaskPanel::createListTabs()
{
    m_checksEditor = new CriteriaEditor(
        tr("Checks"),
        tr("Conditions at the region's end, one per line, as in\nunit length: abs(length(N) - 1.0) < 0.001"),
        [this](const QString& text) { return setTaskChecks(m_document, m_shownTaskName, text); });
    m_testsEditor = new CriteriaEditor(
        tr("Tests"), tr("Expressions that must have the solution's value, one per line, as in\nwrapLight(-0.5)"),
        [this](const QString& text) {
            QStringList tests = text.split('\n');
            for (QString& test : tests)
                test = test.trimmed();
            tests.removeAll(QString());
            modifyCurrentTask([&](ExerciseTask& task) { task.tests = tests; });
            return Result<void>();
        });
    m_freeConstantsEditor =
        new CriteriaEditor(tr("Free constants"),
                           tr("Float uniforms whose value students choose, one per line, as in\nshininess: 8, 128"),
                           [this](const QString& text) { return setFreeConstants(m_document, text); });
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_hintsEdit, tr("Hints"));
    tabs->addTab(m_checksEditor, tr("Checks"));
    tabs->addTab(m_testsEditor, tr("Tests"));
    tabs->addTab(m_freeConstantsEditor, tr("Free constants"));
    tabs->setMinimumHeight(5 * fontMetrics().lineSpacing());
    QSizePolicy expandingPolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    expandingPolicy.setVerticalStretch(1);
    tabs->setSizePolicy(expandingPolicy);
    return tabs;
}

void TeacherTaskPanel::selectTask(const QString& taskName)
{
    refresh();
    m_taskComboBox->setCurrentText(taskName);
    refresh();
}

void TeacherTaskPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

/// Merges all edits between a field's FocusIn and FocusOut into one undo step.
bool TeacherTaskPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        setInGesture(event->type() == QEvent::FocusIn);
    return QWidget::eventFilter(watched, event);
}

void TeacherTaskPanel::setInGesture(bool isInGesture)
{
    if (std::exchange(m_isInGesture, isInGesture) != isInGesture)
        isInGesture ? m_document.beginGesture() : m_document.endGesture();
}

void TeacherTaskPanel::refresh()
{
    m_isRefreshing = true;
    const int index = m_taskComboBox->currentIndex();
    const QString selectedName = m_taskComboBox->currentText();
    m_tasks = collectTasks(m_document.project());
    m_taskComboBox->clear();
    for (const ExerciseTask& task : m_tasks)
        m_taskComboBox->addItem(task.name);
    m_taskComboBox->setCurrentIndex(std::min(std::max(index, 0), m_taskComboBox->count() - 1));
    m_taskComboBox->setCurrentText(selectedName);
    m_helpLabel->setVisible(m_tasks.empty());
    m_form->setVisible(!m_tasks.empty());

    const ExerciseTask task = getCurrentTask();
    m_nameEdit->setText(task.name);
    if (m_descriptionEdit->text() != task.description) {
        m_descriptionEdit->setText(task.description);
        m_descriptionEdit->setCursorPosition(0);
    }
    if (m_pointsSpinBox->value() != task.points)
        m_pointsSpinBox->setValue(task.points);
    m_gradingModeComboBox->setCurrentIndex(int(task.gradingMode));
    if (parseHints() != task.hints)
        m_hintsEdit->setPlainText(task.hints.join('\n'));
    const bool isOtherTask = std::exchange(m_shownTaskName, task.name) != task.name;
    m_checksEditor->showText(formatTaskChecks(m_document.project(), task.name), isOtherTask);
    m_testsEditor->showText(task.tests.join('\n'), isOtherTask);
    m_freeConstantsEditor->showText(formatFreeConstants(m_document.project()), false);
    m_isRefreshing = false;
}

ExerciseTask TeacherTaskPanel::getCurrentTask() const
{
    return m_taskComboBox->currentIndex() < 0 ? ExerciseTask() : m_tasks[m_taskComboBox->currentIndex()];
}

void TeacherTaskPanel::modifyCurrentTask(const std::function<void(ExerciseTask&)>& modify)
{
    if (m_isRefreshing)
        return;
    ExerciseTask task = getCurrentTask();
    modify(task);
    replaceTask(m_document, getCurrentTask().name, task);
}

void TeacherTaskPanel::renameCurrentTask()
{
    const QString name = m_nameEdit->text().simplified();
    if (isValidTaskName(name) && m_taskComboBox->findText(name) < 0)
        modifyCurrentTask([&](ExerciseTask& task) { task.name = name; });
    m_nameEdit->setText(getCurrentTask().name);
}

QStringList TeacherTaskPanel::parseHints() const
{
    return m_hintsEdit->toPlainText().split('\n', Qt::SkipEmptyParts);
}

} // namespace lampwork
