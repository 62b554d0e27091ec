#include "tests/support/ResourceLimits.h"

#include "tests/support/System.h"

namespace lampwork::test {

ScopedFileSizeLimit::ScopedFileSizeLimit(int /*maxBytes*/)
{
    requireLinux("RLIMIT_FSIZE, which simulates a full disk");
}

ScopedFileSizeLimit::~ScopedFileSizeLimit() = default;

ScopedOpenFileLimit::ScopedOpenFileLimit(int /*maxFileCount*/) {}

ScopedOpenFileLimit::~ScopedOpenFileLimit() = default;

} // namespace lampwork::test
