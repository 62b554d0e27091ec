#include "editors/compare/ComparePanel.h"

#include "editors/compare/SourceDiff.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QPushButton>
#include <QSlider>

namespace lampwork {

QString formatImageDifference(const ImageDifference& difference)
{
    if (difference.maxDifference == 0)
        return ComparePanel::tr("The images are identical");
    return ComparePanel::tr("Maximum difference %1 of 255, mean %2")
        .arg(difference.maxDifference)
        .arg(difference.meanDifference, 0, 'g', 3);
}

QList<QAction*> createLayoutActions(LiveComparison& comparison)
{
    using enum LiveComparison::Layout;
    auto* group = new QActionGroup(&comparison);
    for (const auto& [layout, title] : {std::pair{Wipe, ComparePanel::tr("Wipe")},
                                        {SideBySide, ComparePanel::tr("Side by side")},
                                        {Difference, ComparePanel::tr("Difference")}}) {
        QAction* action = group->addAction(title);
        action->setCheckable(true);
        action->setChecked(comparison.layout() == layout);
        QObject::connect(action, &QAction::triggered, &comparison,
                         [&comparison, layout] { comparison.setLayout(layout); });
        QObject::connect(&comparison, &LiveComparison::settingsChanged, action,
                         [&comparison, action, layout] { action->setChecked(comparison.layout() == layout); });
    }
    return group->actions();
}

ComparePanel::ComparePanel(Document& document, LiveComparison& comparison, QMenu* targetMenu,
                           const QList<QAction*>& layoutActions)
    : m_document(document), m_comparison(comparison), m_stopButton(new QPushButton(tr("Stop"))),
      m_wipeSlider(new QSlider(Qt::Horizontal)), m_sharedStateCheckBox(new QCheckBox(tr("Same mesh and values"))),
      m_statisticsLabel(new QLabel), m_diffView(new SourceDiff)
{
    m_sharedStateCheckBox->setToolTip(
        tr("B uses A's mesh, textures and uniform overrides, so that only the code differs"));
    connect(m_sharedStateCheckBox, &QCheckBox::clicked, this, [this](bool isChecked) {
        m_comparison.setSharedState(isChecked ? debugger::SharedState::Everything
                                              : debugger::SharedState::ViewOnly);
    });
    m_statisticsLabel->setTextFormat(Qt::PlainText);
    m_statisticsLabel->setAccessibleName(tr("Image difference"));
    m_statisticsLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* statisticsRow = new QHBoxLayout;
    statisticsRow->setContentsMargins(6, 0, 6, 0);
    statisticsRow->addWidget(m_statisticsLabel, 1);
    statisticsRow->addWidget(m_sharedStateCheckBox);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 0);
    column->setSpacing(3);
    column->addLayout(createLayoutRow(targetMenu, layoutActions));
    column->addLayout(statisticsRow);
    column->addWidget(m_diffView, 1);
    column->addStretch();

    // Defer the statistics, so that computing them never delays the frame for a keystroke.
    m_updateTimer.setSingleShot(true);
    m_updateTimer.setInterval(120);
    connect(&m_updateTimer, &QTimer::timeout, this, &ComparePanel::updateResults);
    connect(&comparison, &LiveComparison::settingsChanged, this, &ComparePanel::updateControls);
    connect(&comparison, &LiveComparison::imagesChanged, this, [this] {
        if (isVisible() && !m_updateTimer.isActive())
            m_updateTimer.start();
    });
}

void ComparePanel::showEvent(QShowEvent* /*event*/)
{
    updateControls();
    updateResults();
}

QLayout* ComparePanel::createLayoutRow(QMenu* targetMenu, const QList<QAction*>& layoutActions)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    auto* targetButton = new QPushButton(tr("Choose B"));
    targetButton->setMenu(targetMenu);
    row->addWidget(targetButton);
    for (QAction* action : layoutActions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    QSizePolicy sliderPolicy = m_wipeSlider->sizePolicy();
    sliderPolicy.setRetainSizeWhenHidden(true);
    m_wipeSlider->setSizePolicy(sliderPolicy);
    m_wipeSlider->setAccessibleName(tr("Wipe position between A and B"));
    m_wipeSlider->setToolTip(m_wipeSlider->accessibleName());
    m_wipeSlider->setRange(0, 100);
    connect(m_wipeSlider, &QSlider::valueChanged, this,
            [this](int value) { m_comparison.setWipePosition(value / 100.0); });
    row->addWidget(m_wipeSlider, 1);
    connect(m_stopButton, &QPushButton::clicked, this, [this] { m_comparison.setTarget(std::nullopt); });
    row->addWidget(m_stopButton);
    return row;
}

void ComparePanel::updateControls()
{
    const LiveComparison::ComparisonTarget* target = m_comparison.target();
    const QSignalBlocker blocker(m_wipeSlider);
    m_wipeSlider->setValue(qRound(m_comparison.wipePosition() * 100));
    m_wipeSlider->setVisible(target && m_comparison.layout() == LiveComparison::Layout::Wipe);
    m_sharedStateCheckBox->setEnabled(target);
    m_sharedStateCheckBox->setChecked(target && target->sharedState == debugger::SharedState::Everything);
    m_stopButton->setEnabled(target);
    m_diffView->setVisible(target);
}

void ComparePanel::updateResults()
{
    const LiveComparison::ComparisonTarget* target = m_comparison.target();
    const ImageDifference* difference = m_comparison.getDifference();
    m_statisticsLabel->setText(!target      ? tr("Capture the current state, or choose a lesson or a preset, as B.")
                               : difference ? formatImageDifference(*difference)
                               : m_comparison.errorMessage().isEmpty() ? QString()
                                                                       : tr("B cannot be rendered."));
    m_statisticsLabel->setToolTip(m_comparison.errorMessage().isEmpty()
                                      ? QString()
                                      : "<qt>" + m_comparison.errorMessage().toHtmlEscaped() + "</qt>");
    m_diffView->showDiff(m_document.project(), m_document.drawIndex(),
                         target ? target->project : m_document.project());
}

} // namespace lampwork
