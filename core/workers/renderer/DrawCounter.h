#pragma once

#include "core/ipc/Response.h"
#include "core/workers/renderer/GlHandle.h"

namespace lampwork::gl {

/// Counts the primitives and samples that are drawn between construction and stop().
class DrawCounter {
public:
    DrawCounter();

    void stop() const;
    /// Blocks until the query results are available.
    DrawCounts readCounts(int sampleCount) const;

private:
    Handle<ObjectKind::Query> m_primitiveQuery;
    Handle<ObjectKind::Query> m_sampleQuery;
};

} // namespace lampwork::gl
