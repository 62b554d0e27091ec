#pragma once

#include <QtGlobal>

namespace lampwork::test {

/// Simulates a full disk: until it is destroyed, a write fails if it would grow a file beyond `maxBytes`.
/// It calls requireLinux().
class ScopedFileSizeLimit {
public:
    explicit ScopedFileSizeLimit(int maxBytes);
    ~ScopedFileSizeLimit();
    Q_DISABLE_COPY_MOVE(ScopedFileSizeLimit)

private:
    quint64 m_previousLimit = 0;
};

/// Until it is destroyed, this process and those that it starts can each open at most `maxFileCount` files, on a
/// system that has such a limit.
class ScopedOpenFileLimit {
public:
    explicit ScopedOpenFileLimit(int maxFileCount);
    ~ScopedOpenFileLimit();
    Q_DISABLE_COPY_MOVE(ScopedOpenFileLimit)

private:
    quint64 m_previousLimit = 0;
};

} // namespace lampwork::test
