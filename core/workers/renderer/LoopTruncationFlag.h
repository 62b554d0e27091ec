#pragma once

#include "core/workers/renderer/GlBuffer.h"

namespace lampwork::gl {

/// The storage buffer in which a shader records that the driver truncated its loops. See
/// glsl::DriverWorkarounds::detectsLoopTruncation.
class LoopTruncationFlag {
public:
    /// Returns nullopt if `program` has no storage block called `lw_LoopTruncation`.
    static std::optional<LoopTruncationFlag> create(GLuint program);

    /// Clears the flag and binds it for the following draw calls.
    void reset() const;
    /// Waits for the draw calls since reset().
    bool isSet() const;

private:
    Buffer m_buffer;
    GLuint m_binding = 0;
};

} // namespace lampwork::gl
