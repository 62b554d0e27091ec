#include "core/session/debugger/ProblemSet.h"

namespace lampwork {

ProblemSet::ProblemSet(Document& document, LivePreview& preview, QObject* parent)
    : QObject(parent), m_preview(preview)
{
    connect(&preview, &LivePreview::frameUpdated, this, &ProblemSet::update);
    // Both are followed by a frame.
    connect(&document, &Document::textEdited, this, [this] { m_warnings.clear(); });
    connect(&document, &Document::projectReplaced, this, [this] { m_warnings.clear(); });
}

void ProblemSet::setWarnings(const void* owner, Diagnostics warnings)
{
    const size_t removedCount = std::erase_if(m_warnings, [&](const auto& entry) { return entry.first == owner; });
    if (removedCount == 0 && warnings.empty())
        return;
    if (!warnings.empty())
        m_warnings.emplace_back(owner, std::move(warnings));
    update();
}

void ProblemSet::update()
{
    m_diagnostics = m_preview.frameResult().diagnostics;
    Diagnostics warnings;
    for (const Diagnostics& laterWarnings : m_warnings | std::views::values) {
        std::erase_if(warnings, [&](const Diagnostic& warning) {
            return std::ranges::contains(laterWarnings, warning.location, &Diagnostic::location);
        });
        warnings.append_range(laterWarnings);
    }
    m_diagnostics.append_range(warnings);
    emit updated();
}

} // namespace lampwork
