#pragma once

#include "core/ipc/Response.h"

#include <QImage>

namespace lampwork {

/// Identifies a readback of a FrameGraph, whose result is a `Value`.
template <class Value>
struct ReadbackHandle {
    size_t index = 0;
};

/// The unclamped colors of a surface. For an integer format, each float has the bits of a 32-bit integer.
struct FloatImage {
    glm::ivec2 size{0};
    std::shared_ptr<const SharedMemory> memory;

    /// Bottom row first.
    std::span<const glm::vec4> getPixels() const
    {
        return {reinterpret_cast<const glm::vec4*>(memory->data()), size_t(size.x) * size.y};
    }
};

/// The vertices that transform feedback recorded.
struct FeedbackData {
    quint64 primitiveCount = 0; ///< Includes those past TransformFeedback::maxPrimitiveCount.
    std::shared_ptr<const SharedMemory> memory;
};

/// The content of a storage buffer.
struct BufferData {
    qint64 byteCount = 0;
    std::shared_ptr<const SharedMemory> memory;

    template <class Element>
    std::span<const Element> getElements() const
    {
        return {reinterpret_cast<const Element*>(memory->data()), size_t(byteCount) / sizeof(Element)};
    }
};

using RecordedPixels = std::vector<glm::vec4>;

/// The results of executing a FrameGraph.
struct GraphResults {
    std::vector<std::variant<QImage, FloatImage, FeedbackData, BufferData, RecordedPixels, DrawCounts, ResourceId>>
        values;
    RenderStatistics statistics;

    template <class Value>
    const Value& getValue(ReadbackHandle<Value> readback) const
    {
        return std::get<Value>(values.at(readback.index));
    }
};

} // namespace lampwork
