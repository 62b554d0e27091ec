#pragma once

#include <QtGlobal>

#include <algorithm>
#include <map>
#include <ranges>

namespace lampwork {

/// A cost-bounded least-recently-used cache. Only trim() evicts, so references stay valid until it is called.
template <class Key, class Value>
class LruCache {
public:
    explicit LruCache(qint64 maxCost) : m_maxCost(maxCost) {}

    Value* find(const Key& key)
    {
        const auto found = m_entries.find(key);
        if (found == m_entries.end())
            return nullptr;
        found->second.lastUsedGeneration = m_generation;
        return &found->second.value;
    }

    Value& insert(const Key& key, Value value, qint64 cost = 1)
    {
        m_entries.erase(key);
        return m_entries.emplace(key, Entry{std::move(value), cost, m_generation}).first->second.value;
    }

    template <class Predicate>
    void removeIf(const Predicate& shouldRemove)
    {
        std::erase_if(m_entries, [&](const auto& entry) { return shouldRemove(entry.second.value); });
    }

    /// Marks the values that satisfy `predicate` as recently used.
    template <class Predicate>
    void touchIf(const Predicate& predicate)
    {
        for (Entry& entry : m_entries | std::views::values)
            if (predicate(entry.value))
                entry.lastUsedGeneration = m_generation;
    }

    /// Evicts the least recently used values until the total cost is at most `maxCost`. Values used since the
    /// previous trim() are never evicted.
    void trim()
    {
        qint64 totalCost = 0;
        for (const Entry& entry : m_entries | std::views::values)
            totalCost += entry.cost;
        while (totalCost > m_maxCost) {
            const auto oldest = std::ranges::min_element(
                m_entries, {}, [](const auto& entry) { return entry.second.lastUsedGeneration; });
            if (oldest->second.lastUsedGeneration == m_generation)
                break;
            totalCost -= oldest->second.cost;
            m_entries.erase(oldest);
        }
        ++m_generation;
    }

private:
    struct Entry {
        Value value;
        qint64 cost;
        quint64 lastUsedGeneration;
    };

    std::map<Key, Entry> m_entries;
    qint64 m_maxCost;
    quint64 m_generation = 0;
};

} // namespace lampwork
