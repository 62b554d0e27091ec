#include "editors/probe/BufferPanel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QSpinBox>
#include <QTreeView>

namespace lampwork {
namespace {

QString getRowPath(const QModelIndex& index)
{
    return index.isValid() ? getRowPath(index.parent()) + '/' + index.data().toString() : QString();
}

} // namespace

BufferPanel::BufferPanel(LivePreview& preview, QWidget* parent)
    : QWidget(parent), m_buffer(preview), m_blockBox(new QComboBox), m_elementField(new QSpinBox),
      m_statusLabel(new QLabel), m_tree(new QTreeView)
{
    m_blockBox->setAccessibleName(tr("Storage block"));
    m_blockBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_elementField->setAccessibleName(tr("Go to element"));
    m_elementField->setToolTip(tr("Go to this element of the array"));
    m_elementField->setPrefix(tr("element") + ' ');
    m_elementField->setKeyboardTracking(false);
    m_statusLabel->setTextFormat(Qt::PlainText);
    m_statusLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    createTree();

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(6);
    row->addWidget(m_blockBox);
    row->addWidget(m_statusLabel, 1);
    row->addWidget(m_elementField);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(m_tree, 1);

    connect(m_blockBox, &QComboBox::textActivated, &m_buffer, &LiveBuffer::selectBlock);
    connect(m_elementField, &QSpinBox::valueChanged, this, &BufferPanel::goToElement);
    connect(&m_buffer, &LiveBuffer::updated, this, &BufferPanel::updateContents);
    updateContents();
}

void BufferPanel::createTree()
{
    m_tree->setAccessibleName(tr("Buffer contents"));
    m_tree->setModel(&m_model);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    QHeaderView& header = *m_tree->header();
    const int digitWidth = fontMetrics().horizontalAdvance('0');
    header.setStretchLastSection(false);
    header.setSectionResizeMode(BufferModel::ValueColumn, QHeaderView::Stretch);
    header.resizeSection(BufferModel::NameColumn, digitWidth * 24);
    header.resizeSection(BufferModel::TypeColumn, digitWidth * 15);
    header.resizeSection(BufferModel::OffsetColumn, digitWidth * 10);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expandedPaths.insert(getRowPath(index)); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_expandedPaths.remove(getRowPath(index)); });
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] { restoreExpansion({}); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &BufferPanel::updateElementField);
}

void BufferPanel::updateContents()
{
    const QStringList& names = m_buffer.blockNames();
    const auto getItemText = [this](int index) { return m_blockBox->itemText(index); };
    if (!std::ranges::equal(std::views::iota(0, m_blockBox->count()), names, {}, getItemText)) {
        m_blockBox->clear();
        m_blockBox->addItems(names);
    }
    m_blockBox->setCurrentText(m_buffer.blockName());
    m_blockBox->setVisible(!names.isEmpty());

    const LiveBuffer::Contents& contents = m_buffer.contents();
    m_statusLabel->setText(!contents   ? contents.error().message
                           : *contents ? tr("%L1 bytes, at the end of the frame").arg((*contents)->byteCount())
                           : names.isEmpty() ? tr("No storage block has a buffer")
                                             : QString());
    const int scrollPosition = m_tree->verticalScrollBar()->value();
    m_model.setContents(contents.value_or(nullptr));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrollPosition);
    updateElementField();
}

void BufferPanel::restoreExpansion(const QModelIndex& parent)
{
    for (int row = 0; row < m_model.rowCount(parent); ++row) {
        if (const QModelIndex index = m_model.index(row, 0, parent); m_expandedPaths.contains(getRowPath(index))) {
            m_tree->expand(index);
            restoreExpansion(index);
        }
    }
}

void BufferPanel::updateElementField()
{
    const int length = m_model.getArrayLength(m_model.findArray(m_tree->currentIndex()));
    const QSignalBlocker blocker(m_elementField);
    m_elementField->setVisible(length > 1);
    // Setting an unchanged maximum would discard what the user is typing.
    if (length > 1 && m_elementField->maximum() != length - 1)
        m_elementField->setMaximum(length - 1);
}

void BufferPanel::goToElement(int index)
{
    const QModelIndex element = m_model.findElement(m_model.findArray(m_tree->currentIndex()), index);
    m_tree->setCurrentIndex(element);
    m_tree->scrollTo(element, QAbstractItemView::PositionAtTop);
}

} // namespace lampwork
