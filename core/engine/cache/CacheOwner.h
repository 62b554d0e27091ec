#pragma once

#include "core/ipc/Request.h"

namespace lampwork {

/// A non-owning reference to a CacheOwner. The default value refers to an owner that is never destroyed.
struct CacheOwnerRef {
    CacheOwnerId id{};
    std::weak_ptr<const CacheOwnerId> lifetime;
};

/// Keeps the surfaces of its latest request cached in the renderer, whatever other owners render. Destroying or
/// reassigning it, on any thread, releases them with the Engine's next request; see Engine::releaseSurfaces().
class CacheOwner {
public:
    CacheOwner();
    CacheOwner(CacheOwner&&) = default;
    CacheOwner& operator=(CacheOwner&&) = default;
    ~CacheOwner() = default;

    CacheOwnerRef getRef() const { return {*m_id, m_id}; }

private:
    std::shared_ptr<const CacheOwnerId> m_id;
};

/// Tracks the owners for which a renderer retains surfaces.
class CacheOwnerRegistry {
public:
    void addOwner(const CacheOwnerRef& owner);
    /// Removes the owners that have been destroyed, and returns their ids.
    std::vector<CacheOwnerId> takeDestroyedOwners();

private:
    std::map<CacheOwnerId, std::weak_ptr<const CacheOwnerId>> m_owners;
};

} // namespace lampwork
