#include "editors/code/FindBar.h"

#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/code/navigation/SearchOptions.h"
#include "editors/code/view/KeyInterceptor.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace lampwork {

FindBar::FindBar(CodeArea& area)
    : QWidget(&area), m_area(area), m_options(new SearchOptions(*this)), m_countLabel(new QLabel(this))
{
    const auto createButton = std::bind_front(createSearchButton, std::ref(*this));
    m_countLabel->setTextFormat(Qt::PlainText);
    m_countLabel->setAlignment(Qt::AlignCenter);
    m_countLabel->setFixedWidth(fontMetrics().horizontalAdvance(tr("%1 of %2").arg(9999).arg(9999)));
    m_replaceRow = {&m_options->replacementEdit(),
                    createButton(tr("Replace"), tr("Replace this match"), [this] { replaceSelectedMatch(); }),
                    createButton(tr("Replace All"), tr("Replace every match"), [this] { replaceAll(); })};
    QList<QWidget*> findRow{&m_options->patternEdit(), m_countLabel};
    findRow << m_options->getToggles()
            << createButton("↑", tr("Previous match"), [this] { selectAdjacentMatch(true); })
            << createButton("↓", tr("Next match"), [this] { selectAdjacentMatch(false); })
            << createButton("×", tr("Close"), [this] { dismiss(); });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 5, 6, 5);
    grid->setSpacing(3);
    for (int column = 0; column < findRow.size(); ++column)
        grid->addWidget(findRow[column], 0, column);
    grid->addWidget(m_replaceRow[0], 1, 0);
    grid->addWidget(m_replaceRow[1], 1, 1, Qt::AlignCenter);
    grid->addWidget(m_replaceRow[2], 1, 2, 1, -1, Qt::AlignLeft);
    grid->setColumnStretch(0, 1);

    connect(m_options, &SearchOptions::edited, this,
            [this] { selectNextMatch(getCurrentPane().selectionStart()); });
    connect(&m_options->replacementEdit(), &QLineEdit::returnPressed, this, &FindBar::replaceSelectedMatch);
    new KeyInterceptor(m_options->patternEdit(), isEnterKey, [this](const QKeyEvent& keyEvent) {
        selectAdjacentMatch(keyEvent.modifiers().testFlag(Qt::ShiftModifier));
    });
    for (QWidget* control : findRow + m_replaceRow)
        new KeyInterceptor(
            *control, [](const QKeyEvent& keyEvent) { return keyEvent.key() == Qt::Key_Escape; },
            [this](const QKeyEvent&) { dismiss(); });

    m_updateTimer.setSingleShot(true);
    connect(&m_updateTimer, &QTimer::timeout, this, &FindBar::updateMatches);
    const auto scheduleUpdate = [this] {
        if (isVisible())
            m_updateTimer.start();
    };
    connect(&area, &CodeArea::caretMoved, this, scheduleUpdate);
    connect(&area.currentPage().document(), &Document::textEdited, this, scheduleUpdate);
    hide();
}

void FindBar::activate(bool isReplaceMode)
{
    const QString initialPattern = m_area.getSearchText();
    const bool isMatch = isVisible() && findSelectedMatch() != m_matches.end();
    if (!initialPattern.isEmpty() && !isMatch && (getCurrentPane().hasFocus() || !isVisible()))
        m_options->setLiteralPattern(initialPattern);
    for (QWidget* control : m_replaceRow)
        control->setVisible(isReplaceMode);
    show();
    m_options->patternEdit().setFocus();
    m_options->patternEdit().selectAll();
    updateMatches();
}

void FindBar::dismiss()
{
    getCurrentPane().setFocus();
    hide();
    updateMatches();
}

void FindBar::selectAdjacentMatch(bool isBackward)
{
    if (m_options->patternEdit().text().isEmpty())
        activate(false);
    if (isBackward)
        selectPreviousMatch(getCurrentPane().selectionStart());
    else
        selectNextMatch(getCurrentPane().selectionEnd());
    if (m_matches.empty())
        show(); // Displays the reason why no match was selected.
}

CodePane& FindBar::getCurrentPane() const
{
    return m_area.currentPage().pane();
}

void FindBar::updateMatches()
{
    constexpr size_t maxHighlightCount = 5000;
    m_updateTimer.stop();
    auto found = glsl::ide::findAllMatches(getCurrentPane().committedText(), m_options->getQuery());
    m_errorMessage = found ? QString() : found.error();
    m_matches = std::move(found).value_or(std::vector<TextEdit>());
    if (m_highlightedPane)
        m_highlightedPane->clearIndicator(CodePane::matchIndicator);
    m_highlightedPane = isVisible() ? &getCurrentPane() : nullptr;
    if (m_highlightedPane)
        for (const TextEdit& match : std::span(m_matches).first(std::min(m_matches.size(), maxHighlightCount)))
            m_highlightedPane->fillIndicator(CodePane::matchIndicator, match.offset,
                                             match.offset + match.removed.size());
    updateCountLabel();
}

void FindBar::selectNextMatch(long offset)
{
    updateMatches();
    const auto next = std::ranges::lower_bound(m_matches, offset, {}, &TextEdit::offset);
    if (!m_matches.empty())
        selectMatch(next == m_matches.end() ? m_matches.front() : *next);
}

void FindBar::selectPreviousMatch(long offset)
{
    updateMatches();
    const auto next = std::ranges::lower_bound(m_matches, offset, {}, &TextEdit::offset);
    if (!m_matches.empty())
        selectMatch(next == m_matches.begin() ? m_matches.back() : *std::prev(next));
}

void FindBar::selectMatch(const TextEdit& match)
{
    getCurrentPane().setSelection(match.offset, match.offset + match.removed.size());
    updateCountLabel();
}

void FindBar::updateCountLabel()
{
    const auto selected = findSelectedMatch();
    m_countLabel->setToolTip(m_errorMessage.toHtmlEscaped());
    if (!m_errorMessage.isEmpty())
        m_countLabel->setText(tr("Invalid regex"));
    else if (m_matches.empty())
        m_countLabel->setText(m_options->patternEdit().text().isEmpty() ? QString() : tr("No matches"));
    else if (selected == m_matches.end())
        m_countLabel->setText(tr("%1 found").arg(m_matches.size()));
    else
        m_countLabel->setText(tr("%1 of %2").arg(selected - m_matches.cbegin() + 1).arg(m_matches.size()));
}

std::vector<TextEdit>::const_iterator FindBar::findSelectedMatch() const
{
    const auto found =
        std::ranges::lower_bound(m_matches, getCurrentPane().selectionStart(), {}, &TextEdit::offset);
    const bool isSelected = found != m_matches.end() && found->offset == getCurrentPane().selectionStart() &&
                            found->offset + found->removed.size() == getCurrentPane().selectionEnd();
    return isSelected ? found : m_matches.end();
}

void FindBar::replaceSelectedMatch()
{
    updateMatches();
    long nextOffset = getCurrentPane().getWordStart(getCurrentPane().selectionStart());
    if (const auto selected = findSelectedMatch(); selected != m_matches.end()) {
        nextOffset = selected->offset + selected->inserted.size();
        getCurrentPane().runAsSingleEdit([&] { getCurrentPane().applyEdit(*selected); });
    }
    selectNextMatch(nextOffset);
}

void FindBar::replaceAll()
{
    updateMatches();
    if (m_matches.empty())
        return;
    getCurrentPane().runAsSingleEdit([&] { getCurrentPane().applyEdits(m_matches); });
    updateMatches();
}

} // namespace lampwork
