#pragma once

#include <QHashFunctions>

#include <bit>
#include <vector>

namespace lampwork {

/// Assigns indices from 0 to distinct values in insertion order. For millions of vertices it is several times
/// faster than a map. `T` must have no padding and contain no NaN.
template <class T>
class DeduplicatingIndexer {
public:
    /// `maxValueCount` is an upper bound on the number of distinct values.
    explicit DeduplicatingIndexer(size_t maxValueCount)
        : m_slots(std::bit_ceil(maxValueCount + maxValueCount / 4 + 1))
    {
        m_values.reserve(maxValueCount);
    }

    quint32 findOrInsert(const T& value)
    {
        for (size_t slot = qHashBits(&value, sizeof value);; ++slot) {
            quint32& entry = m_slots[slot & (m_slots.size() - 1)];
            if (entry == 0) {
                m_values.push_back(value);
                entry = quint32(m_values.size());
                return entry - 1;
            }
            if (m_values[entry - 1] == value)
                return entry - 1;
        }
    }
    size_t size() const { return m_values.size(); }

private:
    std::vector<quint32> m_slots; ///< A value's index plus 1, or 0 for an empty slot.
    std::vector<T> m_values;
};

} // namespace lampwork
