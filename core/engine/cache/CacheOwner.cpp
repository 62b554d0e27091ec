#include "core/engine/cache/CacheOwner.h"

#include <atomic>

namespace lampwork {

CacheOwner::CacheOwner()
{
    static std::atomic<quint64> ownerCount = 0;
    m_id = std::make_shared<const CacheOwnerId>(CacheOwnerId(++ownerCount));
}

void CacheOwnerRegistry::addOwner(const CacheOwnerRef& owner)
{
    if (owner.id != CacheOwnerId{})
        m_owners.try_emplace(owner.id, owner.lifetime);
}

std::vector<CacheOwnerId> CacheOwnerRegistry::takeDestroyedOwners()
{
    std::vector<CacheOwnerId> ids;
    for (const auto& [id, lifetime] : m_owners)
        if (lifetime.expired())
            ids.push_back(id);
    for (const CacheOwnerId id : ids)
        m_owners.erase(id);
    return ids;
}

} // namespace lampwork
