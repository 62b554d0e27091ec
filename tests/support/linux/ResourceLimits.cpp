#include "tests/support/ResourceLimits.h"

#include <csignal>
#include <sys/resource.h>

namespace lampwork::test {
namespace {

/// Sets the soft limit of `resource`, and returns the previous one.
rlim_t exchangeLimit(int resource, rlim_t softLimit)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    const rlim_t previousLimit = std::exchange(limit.rlim_cur, softLimit);
    setrlimit(resource, &limit);
    return previousLimit;
}

} // namespace

ScopedFileSizeLimit::ScopedFileSizeLimit(int maxBytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    m_previousLimit = exchangeLimit(RLIMIT_FSIZE, maxBytes);
}

ScopedFileSizeLimit::~ScopedFileSizeLimit()
{
    exchangeLimit(RLIMIT_FSIZE, m_previousLimit);
}

ScopedOpenFileLimit::ScopedOpenFileLimit(int maxFileCount)
    : m_previousLimit(exchangeLimit(RLIMIT_NOFILE, maxFileCount))
{
}

ScopedOpenFileLimit::~ScopedOpenFileLimit()
{
    exchangeLimit(RLIMIT_NOFILE, m_previousLimit);
}

} // namespace lampwork::test
