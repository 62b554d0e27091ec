#include "editors/probe/FragmentList.h"

#include "core/session/debugger/LineValues.h"

#include <QHeaderView>

namespace lampwork {

FragmentList::FragmentList(const Document& document, LiveProbe& probe, QWidget* parent)
    : QTreeWidget(parent), m_document(document), m_probe(probe)
{
    setAccessibleName(tr("Fragments at the probed pixel"));
    setHeaderLabels({"#", tr("Result"), tr("Depth"), tr("Color"), tr("Primitive"), tr("Draw call")});
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setIconSize({11, 11});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(&probe, &LiveProbe::contextChanged, this, &FragmentList::updateRows);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &FragmentList::traceCurrentFragment);
}

void FragmentList::updateRows()
{
    const QSignalBlocker blocker(this);
    clear();
    m_paths.clear();
    const ProbeContext& context = *m_probe.context();
    if (!context.history) {
        new QTreeWidgetItem(this, {{}, formatProbeError(context.history.error())});
        return;
    }
    const Preset& preset = m_document.preset();
    for (const auto& [index, fragment] : std::views::enumerate(context.history->fragments)) {
        const std::optional<int> drawIndex = preset.findDrawIndex(fragment.path.drawId);
        auto* item = new QTreeWidgetItem(this, {QString::number(index + 1),
                                                context.history->describeFate(index),
                                                QString::number(fragment.depth, 'g', 7),
                                                {},
                                                fragment.numbering.formatNumber(fragment.path.inputPrimitive),
                                                drawIndex ? preset.getTitle(*drawIndex) : QString()});
        if (fragment.color) {
            const debugger::TraceValue color = debugger::createVectorValue(*fragment.color);
            item->setText(3, formatTraceValue(color, 3));
            item->setData(3, Qt::DecorationRole, getSwatchColor(color).value_or(QColor(Qt::transparent)));
        }
        m_paths.push_back(fragment.path);
        if (context.details && context.details->path == fragment.path)
            setCurrentItem(item);
    }
    if (context.history->isTruncated)
        new QTreeWidgetItem(this,
                            {{}, tr("only the first %1 fragments are listed").arg(debugger::maxHistoryFragments)});
}

void FragmentList::traceCurrentFragment()
{
    if (const int row = currentIndex().row(); row >= 0 && row < std::ssize(m_paths))
        m_probe.select(m_paths[row], Stage::Fragment);
}

} // namespace lampwork
