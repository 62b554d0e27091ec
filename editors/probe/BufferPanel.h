#pragma once

#include "core/session/debugger/BufferModel.h"
#include "core/session/debugger/LiveBuffer.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;
class QTreeView;

namespace lampwork {

/// Shows a storage buffer, typed by its block's declaration. It reads the buffer only while it is visible.
class BufferPanel : public QWidget {
    Q_OBJECT

public:
    explicit BufferPanel(LivePreview& preview, QWidget* parent = nullptr);

    /// A dock that is tabbed behind another gets no hide event, so its owner reports that.
    void setActive(bool isActive) { m_buffer.setActive(isActive); }

private:
    void createTree();
    void updateContents();
    void restoreExpansion(const QModelIndex& parent);
    void updateElementField();
    void goToElement(int index);

    LiveBuffer m_buffer;
    BufferModel m_model;
    QComboBox* m_blockBox;
    QSpinBox* m_elementField;
    QLabel* m_statusLabel;
    QTreeView* m_tree;
    QSet<QString> m_expandedPaths; ///< They outlive an edit of the shader, which resets the model.
};

} // namespace lampwork
