#include "core/workers/renderer/DrawCounter.h"

namespace lampwork::gl {

DrawCounter::DrawCounter()
{
    glBeginQuery(GL_PRIMITIVES_GENERATED, m_primitiveQuery);
    glBeginQuery(GL_SAMPLES_PASSED, m_sampleQuery);
}

void DrawCounter::stop() const
{
    glEndQuery(GL_SAMPLES_PASSED);
    glEndQuery(GL_PRIMITIVES_GENERATED);
}

DrawCounts DrawCounter::readCounts(int sampleCount) const
{
    GLuint64 primitiveCount = 0;
    GLuint64 passedSampleCount = 0;
    glGetQueryObjectui64v(m_primitiveQuery, GL_QUERY_RESULT, &primitiveCount);
    glGetQueryObjectui64v(m_sampleQuery, GL_QUERY_RESULT, &passedSampleCount);
    return {primitiveCount, passedSampleCount / sampleCount};
}

} // namespace lampwork::gl
