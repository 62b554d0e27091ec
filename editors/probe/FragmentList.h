#pragma once

#include "core/session/debugger/LiveProbe.h"

#include <QTreeWidget>

namespace lampwork {

/// Lists each fragment at the probed pixel and why it lost. Selecting one traces it.
class FragmentList : public QTreeWidget {
    Q_OBJECT

public:
    FragmentList(const Document& document, LiveProbe& probe, QWidget* parent = nullptr);

private:
    void updateRows();
    void traceCurrentFragment();

    const Document& m_document;
    LiveProbe& m_probe;
    std::vector<debugger::PipelinePath> m_paths; ///< Of each row that is a fragment.
};

} // namespace lampwork
