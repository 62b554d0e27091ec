#include "editors/code/navigation/SearchPanel.h"

#include "core/glsl/ide/TokenizedSource.h"
#include "core/session/editing/ProjectEdit.h"
#include "editors/code/CodeArea.h"
#include "editors/code/navigation/RowDelegate.h"
#include "editors/code/navigation/SearchOptions.h"
#include "editors/code/view/KeyInterceptor.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace lampwork {
namespace {

constexpr size_t maxListedHitCount = 2000;

RowText formatHit(const QByteArray& text, const SearchHit& hit, int line)
{
    constexpr qsizetype maxPrefixLength = 40;
    constexpr qsizetype maxLength = 200;
    const qsizetype lineStart = glsl::ide::findLineStart(text, hit.offset);
    const qsizetype lineEnd = glsl::ide::findLineEnd(text, hit.offset);
    const auto decode = [&](qsizetype start, qsizetype end) {
        return QString::fromUtf8(text.sliced(start, std::clamp<qsizetype>(end - start, 0, maxLength)))
            .replace('\t', ' ');
    };
    QString prefix = decode(std::max(lineStart, hit.offset - maxLength), hit.offset);
    while (prefix.startsWith(' '))
        prefix.remove(0, 1);
    if (prefix.size() > maxPrefixLength)
        prefix = u'…' + prefix.last(maxPrefixLength);
    const qsizetype hitEnd = std::min(hit.offset + hit.length, lineEnd);
    return {{{QString::number(line).rightJustified(3, u'\u2007') + "   ", RowText::Style::Secondary},
             {prefix},
             {decode(hit.offset, hitEnd), RowText::Style::Match},
             {decode(hitEnd, lineEnd)}},
            hit.usage == glsl::ide::Usage::Declaration ? SearchPanel::tr("declaration")
            : hit.usage == glsl::ide::Usage::Write     ? SearchPanel::tr("write")
                                                       : QString()};
}

QTreeWidgetItem* createFileRow(const FileHits& file, size_t maxHitCount)
{
    auto* fileRow = new QTreeWidgetItem;
    RowText{{{QFileInfo(file.file).fileName(), RowText::Style::Heading},
             {"  " + QString::number(file.hits.size()), RowText::Style::Secondary}}}
        .storeInItem(*fileRow);
    fileRow->setToolTip(0, file.file.toHtmlEscaped());
    int line = 1;
    qsizetype offset = 0;
    for (const SearchHit& hit : file.hits | std::views::take(maxHitCount)) {
        line += int(QByteArrayView(file.text).sliced(offset, hit.offset - offset).count('\n'));
        offset = hit.offset;
        formatHit(file.text, hit, line).storeInItem(*new QTreeWidgetItem(fileRow));
    }
    return fileRow;
}

size_t countHits(const SearchResults& results)
{
    return std::ranges::fold_left(results, size_t(0),
                                  [](size_t sum, const FileHits& file) { return sum + file.hits.size(); });
}

QString formatHitCount(const SearchResults& results)
{
    return results.size() == 1 ? SearchPanel::tr("%1 in 1 file").arg(countHits(results))
                               : SearchPanel::tr("%1 in %2 files").arg(countHits(results)).arg(results.size());
}

QString summarizeResults(const SearchResults& results)
{
    if (countHits(results) > maxListedHitCount)
        return SearchPanel::tr("%1; the first %2 are listed").arg(formatHitCount(results)).arg(maxListedHitCount);
    return results.empty() ? SearchPanel::tr("No matches") : formatHitCount(results);
}

} // namespace

SearchPanel::SearchPanel(CodeArea& area, Document& document, QWidget* parent)
    : QWidget(parent), m_area(area), m_document(document), m_options(new SearchOptions(*this)),
      m_replaceButton(createSearchButton(*this, tr("Replace All"), tr("Replace every match in all files"),
                                         [this] { replaceAll(); })),
      m_summaryLabel(new QLabel(this)), m_tree(createRowTree(tr("Search results"), this))
{
    constexpr std::chrono::milliseconds searchDelay(150);
    QLineEdit& patternEdit = m_options->patternEdit();
    m_summaryLabel->setTextFormat(Qt::PlainText);
    m_summaryLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(3);
    const QList<QWidget*> controls = QList<QWidget*>{&patternEdit} + m_options->getToggles() +
                                     QList<QWidget*>{&m_options->replacementEdit(), m_replaceButton};
    for (QWidget* control : controls)
        row->addWidget(control, qobject_cast<QLineEdit*>(control) ? 1 : 0);
    row->addSpacing(6);
    row->addWidget(m_summaryLabel, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_tree);
    setFocusProxy(&patternEdit);
    setResults({});

    m_searchTimer.setSingleShot(true);
    m_searchTimer.setInterval(searchDelay);
    connect(&m_searchTimer, &QTimer::timeout, this, &SearchPanel::runSearch);
    connect(m_options, &SearchOptions::edited, &m_searchTimer, qOverload<>(&QTimer::start));
    connect(&patternEdit, &QLineEdit::returnPressed, this, &SearchPanel::runSearch);
    connect(m_tree, &QTreeWidget::itemClicked, this, &SearchPanel::goToRow);
    connect(m_tree, &QTreeWidget::itemActivated, this, &SearchPanel::goToRow);
    connect(&document, &Document::projectReplaced, this, [this] {
        setResults({});
        showSummary({});
    });
    for (QWidget* control : controls + QList<QWidget*>{m_tree})
        new KeyInterceptor(
            *control, [](const QKeyEvent& keyEvent) { return keyEvent.key() == Qt::Key_Escape; },
            [this](const QKeyEvent&) { emit dismissed(); });
    new KeyInterceptor(
        patternEdit, [](const QKeyEvent& keyEvent) { return keyEvent.key() == Qt::Key_Down; },
        [this](const QKeyEvent&) { m_tree->setFocus(); });
    for (const auto& [first, second] : controls | std::views::pairwise)
        setTabOrder(first, second);
}

void SearchPanel::startSearch(const QString& text, bool isReplaceMode)
{
    if (!text.isEmpty())
        m_options->setLiteralPattern(text);
    m_options->replacementEdit().setVisible(isReplaceMode);
    m_replaceButton->setVisible(isReplaceMode);
    m_options->patternEdit().setFocus();
    m_options->patternEdit().selectAll();
    runSearch();
}

void SearchPanel::showReferences(const QString& name, SearchResults results)
{
    m_searchTimer.stop();
    m_options->patternEdit().clear();
    m_options->replacementEdit().hide();
    m_replaceButton->hide();
    setResults(std::move(results));
    m_options->patternEdit().setPlaceholderText(tr("References to %1").arg(name));
    showSummary(summarizeResults(m_results));
    m_tree->setFocus();
}

void SearchPanel::runSearch()
{
    m_searchTimer.stop();
    const glsl::ide::SearchQuery query = m_options->getQuery();
    const auto results = searchProject(m_document.project(), query);
    setResults(results.value_or(SearchResults()));
    showSummary(!results                  ? tr("Invalid regex: %1").arg(results.error())
                : query.pattern.isEmpty() ? QString()
                                          : summarizeResults(m_results));
}

void SearchPanel::replaceAll()
{
    runSearch();
    const auto edits = computeReplacements(m_document.project(), m_options->getQuery());
    if (!edits || edits->empty())
        return;
    const QString summary = tr("Replaced %1").arg(formatHitCount(m_results));
    const Result<void> applied = applyProjectEdit(m_document, tr("Replace in All Files"), {*edits});
    runSearch();
    showSummary(applied ? summary : applied.error().toString());
}

void SearchPanel::setResults(SearchResults results)
{
    m_results = std::move(results);
    m_options->patternEdit().setPlaceholderText(tr("Find in all files"));
    m_tree->clear();
    size_t remainingCount = maxListedHitCount;
    for (const FileHits& file : m_results) {
        QTreeWidgetItem* fileRow = createFileRow(file, remainingCount);
        remainingCount -= fileRow->childCount();
        m_tree->addTopLevelItem(fileRow);
    }
    m_tree->expandAll();
    if (!m_results.empty())
        m_tree->setCurrentItem(m_tree->topLevelItem(0)->child(0));
    m_replaceButton->setEnabled(!m_results.empty());
}

void SearchPanel::showSummary(const QString& text)
{
    m_summaryLabel->setText(text);
    m_summaryLabel->setToolTip(text.toHtmlEscaped()); // A narrow dock clips the label.
}

void SearchPanel::goToRow(const QTreeWidgetItem* row)
{
    const QModelIndex index = m_tree->indexFromItem(row);
    if (!index.parent().isValid())
        return;
    const FileHits& file = m_results[index.parent().row()];
    const SearchHit& hit = file.hits[index.row()];
    const Result<SourceId> id = m_document.openSource(file.file);
    if (!id)
        return showSummary(id.error().toString());
    const qsizetype offset = file.findCurrentOffset(hit, m_document.getSource(*id).text);
    m_area.selectText(file.file, offset, offset + hit.length);
}

} // namespace lampwork
