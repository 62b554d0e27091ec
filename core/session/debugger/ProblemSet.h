#pragma once

#include "core/session/LivePreview.h"

namespace lampwork {

/// The diagnostics of the previewed frame, followed by the warnings of the analyses that run apart from it.
class ProblemSet : public QObject {
    Q_OBJECT

public:
    ProblemSet(Document& document, LivePreview& preview, QObject* parent = nullptr);

    const Diagnostics& diagnostics() const { return m_diagnostics; }
    /// Replaces the warnings of `owner`. They hide the earlier warnings of other owners at the same location, and
    /// are removed by the next edit of a source, which may move their lines.
    void setWarnings(const void* owner, Diagnostics warnings);

signals:
    /// Emitted for each frame, and when setWarnings() changes diagnostics().
    void updated();

private:
    void update();

    LivePreview& m_preview;
    std::vector<std::pair<const void*, Diagnostics>> m_warnings; ///< In the order in which they were set.
    Diagnostics m_diagnostics;
};

} // namespace lampwork
