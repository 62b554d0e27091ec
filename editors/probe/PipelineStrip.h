#pragma once

#include "core/session/debugger/LiveProbe.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace lampwork {

/// One button for each stage of the probed draw call, which names its selected invocation and traces it.
class PipelineStrip : public QWidget {
    Q_OBJECT

public:
    explicit PipelineStrip(LiveProbe& probe, QWidget* parent = nullptr);

private:
    void updateButtons();

    LiveProbe& m_probe;
    PerStage<QToolButton*> m_buttons;
    PerStage<QLabel*> m_arrows; ///< Each follows the button of its stage.
};

} // namespace lampwork
