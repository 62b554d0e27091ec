#include "editors/probe/VertexTable.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace lampwork {

VertexTable::VertexTable(LiveProbe& probe, QWidget* parent) : QTableView(parent), m_probe(probe)
{
    setAccessibleName(tr("Output vertices"));
    setModel(&m_model);
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(20);
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
        resizeColumnsToContents();
    });
    connect(&probe, &LiveProbe::contextChanged, this, &VertexTable::updateRows);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
        if (!m_isUpdating && !selected.isEmpty())
            m_probe.select(
                CaptureRow{m_probe.context()->tableDrawId, m_model.table(), size_t(selected.front().top())},
                m_model.table()->capture().layout->stage);
    });
}

void VertexTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (const auto& table = m_probe.context()->table; !table)
        QPainter(viewport())
            .drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, formatProbeError(table.error()));
}

void VertexTable::updateRows()
{
    const QScopedValueRollback guard(m_isUpdating, true);
    const ProbeContext& context = *m_probe.context();
    m_model.setTable(context.table.value_or(nullptr));
    viewport()->update();
    if (!m_model.table() || !context.details)
        return;
    // A vertex that several primitives share has several rows, so keep the one that the user selected.
    const std::vector<size_t> rows = findSelectedRows(m_model.table()->capture(), *context.details);
    if (!rows.empty() && !std::ranges::contains(rows, size_t(currentIndex().row()))) {
        selectRow(int(rows.front()));
        scrollTo(currentIndex());
    }
}

} // namespace lampwork
