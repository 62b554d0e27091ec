#include "editors/code/StageTabBar.h"

#include "core/session/code/StageSwitching.h"
#include "editors/code/view/CodeColors.h"

#include <QAbstractButton>
#include <QDir>
#include <QPainter>

namespace lampwork {
namespace {

constexpr int tabPadding = 10;
constexpr int toggleWidth = 26;
constexpr int statusIconWidth = 21;

class StageToggleButton : public QAbstractButton {
public:
    explicit StageToggleButton(QWidget* parent) : QAbstractButton(parent)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        resize(sizeHint());
    }

    QSize sizeHint() const override { return {22, 20}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor background = palette().color(QPalette::Window);
        const QColor foreground = palette().color(QPalette::WindowText);
        painter.setPen(hasFocus() ? QPen(foreground) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() ? palette().color(QPalette::Active, QPalette::Highlight)
                                     : blendColors(background, foreground, 0.3F));
        painter.drawRoundedRect(QRectF(1, 4, 20, 12), 6, 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().color(QPalette::Base));
        painter.drawEllipse(QPointF(isChecked() ? 15 : 7, 10), 4, 4);
    }
};

QString formatTabStatus(const TabState& state)
{
    QStringList statusTexts;
    if (state.isStageEnabled == false)
        statusTexts << StageTabBar::tr("disabled");
    if (state.isModified)
        statusTexts << StageTabBar::tr("modified");
    if (state.worstSeverity)
        statusTexts << (state.worstSeverity == Severity::Error ? StageTabBar::tr("has errors")
                                                               : StageTabBar::tr("has warnings"));
    return statusTexts.isEmpty() ? QString() : " (" + statusTexts.join(", ") + ')';
}

QString getShortStageTitle(Stage stage)
{
    const PerStage<QString> titles{{StageTabBar::tr("Vert"), StageTabBar::tr("TCS"), StageTabBar::tr("TES"),
                                    StageTabBar::tr("Geom"), StageTabBar::tr("Frag"), StageTabBar::tr("Comp")}};
    return titles[stage];
}

} // namespace

TabState computeTabState(const Document& document, const TabId& tabId, const Diagnostics& diagnostics)
{
    TabState state{.file = getTabSourceName(document, tabId)};
    state.title = QFileInfo(state.file).fileName();
    state.shortTitle = QFileInfo(state.file).completeBaseName();
    if (const Stage* stage = std::get_if<Stage>(&tabId)) {
        state.title = getStageTitle(*stage);
        state.shortTitle = getShortStageTitle(*stage);
        if (canToggleStage(document.getSelectedDraw(), *stage))
            state.isStageEnabled = document.getSelectedDraw().isStageEnabled(*stage);
    }
    for (const Diagnostic& diagnostic : diagnostics)
        if (!state.file.isEmpty() && diagnostic.location.file == state.file &&
            state.worstSeverity != Severity::Error)
            state.worstSeverity = diagnostic.severity;
    const std::optional<SourceId> id = findTabSource(document, tabId);
    state.isModified = id && document.getSource(*id).isModified();
    return state;
}

StageTabBar::StageTabBar(QWidget* parent) : QTabBar(parent)
{
    setAccessibleName(tr("Stages and included files"));
    setDrawBase(false);
    setExpanding(false);
    setFocusPolicy(Qt::TabFocus);
}

void StageTabBar::setStates(const std::vector<TabState>& states)
{
    if (states == m_states)
        return;
    const QSignalBlocker signalBlocker(this);
    m_states = states;
    while (count() > int(states.size()))
        removeTab(count() - 1);
    for (int index = 0; index < int(states.size()); ++index) {
        const TabState& state = states[index];
        if (index == count())
            addTab(state.title);
        setTabText(index, state.title);
        setTabToolTip(index,
                      "<nobr>" + (QDir::toNativeSeparators(state.file) + formatTabStatus(state)).toHtmlEscaped());
        setAccessibleTabName(index, state.title + formatTabStatus(state));
        updateToggle(index);
    }
    update();
}

void StageTabBar::updateToggle(int index)
{
    const TabState& state = m_states[index];
    auto* button = static_cast<StageToggleButton*>(tabButton(index, LeftSide));
    if (!state.isStageEnabled) {
        if (button) {
            setTabButton(index, LeftSide, nullptr);
            button->deleteLater();
        }
        return;
    }
    if (!button) {
        button = new StageToggleButton(this);
        button->setAccessibleName(tr("Enable the %1 stage").arg(state.title));
        button->setToolTip(tr("Enable or disable this stage"));
        connect(button, &QAbstractButton::clicked, this,
                [this, index](bool isStageEnabled) { emit stageToggled(index, isStageEnabled); });
        setTabButton(index, LeftSide, button);
    }
    button->setChecked(*state.isStageEnabled);
}

int StageTabBar::getTitleOffset(int index) const
{
    return tabPadding + (tabButton(index, LeftSide) ? toggleWidth : 0);
}

QSize StageTabBar::tabSizeHint(int index) const
{
    return {getTitleOffset(index) + fontMetrics().horizontalAdvance(tabText(index)) + statusIconWidth,
            fontMetrics().height() + 16};
}

QSize StageTabBar::minimumTabSizeHint(int index) const
{
    // QTabBar also calls this for tabs that are about to be removed, which have no state.
    const QString title = index < int(m_states.size()) ? m_states[index].shortTitle : QString();
    return {getTitleOffset(index) + fontMetrics().horizontalAdvance(title) + statusIconWidth - 5,
            tabSizeHint(index).height()};
}

void StageTabBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor foreground = palette().color(QPalette::WindowText);
    const QColor background = palette().color(QPalette::Window);
    for (int index = 0; index < count(); ++index) {
        const TabState& state = m_states[index];
        const QRect tab = tabRect(index);
        if (state.isVisible)
            painter.fillRect(tab, palette().color(QPalette::Base));
        if (index == currentIndex())
            painter.fillRect(QRect(tab.topLeft(), QSize(tab.width(), 2)),
                             palette().color(QPalette::Active, QPalette::Highlight));
        QFont titleFont = font();
        titleFont.setUnderline(hasFocus() && index == currentIndex());
        painter.setFont(titleFont);
        painter.setPen(blendColors(foreground, background,
                                   state.isVisible                 ? 0
                                   : state.isStageEnabled == false ? 0.45F
                                                                   : 0.2F));
        const QString& title = tab.width() >= tabSizeHint(index).width() ? state.title : state.shortTitle;
        const QRect titleRect = tab.adjusted(getTitleOffset(index), 0, 0, 0);
        painter.drawText(titleRect, Qt::AlignVCenter, title);

        const QRectF iconRect(titleRect.left() + fontMetrics().horizontalAdvance(title) + 4, tab.center().y() - 4.5,
                              11, 11);
        if (state.worstSeverity) {
            paintSeverityIcon(painter, iconRect, *state.worstSeverity, palette());
        } else if (state.isModified) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setBrush(painter.pen().color());
            painter.drawEllipse(iconRect.center(), 2.5, 2.5);
        }
    }
}

} // namespace lampwork
