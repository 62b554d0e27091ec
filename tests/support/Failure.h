#pragma once

#include <QString>

#include <source_location>
#include <stdexcept>

namespace lampwork::test {

/// Thrown by failTest(). The suite reports it as a failure of the current test function, and runs the next one.
struct TestFailure : std::runtime_error {
    TestFailure(const QString& message, std::source_location origin)
        : std::runtime_error(message.toStdString()), location(origin)
    {
    }

    std::source_location location;
};

/// Thrown where the system lacks what a test needs. The suite reports the current test function as skipped.
struct TestSkip : TestFailure {
    using TestFailure::TestFailure;
};

/// Fails and leaves the current test function. For helpers, from which QFAIL would only return to the test.
[[noreturn]] inline void failTest(const QString& message,
                                  std::source_location location = std::source_location::current())
{
    throw TestFailure(message, location);
}

} // namespace lampwork::test
