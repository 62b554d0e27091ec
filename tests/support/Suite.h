#pragma once

#include "tests/support/Failure.h"

#include <QTest>

#include <functional>
#include <memory>

namespace lampwork::test {

/// The suites of one test program. `test_x SuiteName [Qt Test options]` runs one, and no name runs all.
/// `--exclude=FUNCTION` leaves out a function of the named suite.
bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> factory);
int runSuites(QStringList arguments);

/// Reports the exception that is being handled as a failure or a skip of the current test function.
void reportException();
/// Fails the current test function if QObject::connect() reports an error during it.
void failOnConnectionError();

/// A suite in which an exception fails one test function. Qt Test 6.4 ends the program instead, and has no hook
/// around a function, so this gives it a copy of the meta-object whose dispatcher catches.
template <class Suite>
class GuardedSuite final : public Suite {
public:
    const QMetaObject* metaObject() const override
    {
        static const QMetaObject guarded = [] {
            QMetaObject copy = Suite::staticMetaObject;
            copy.d.static_metacall = [](QObject* suite, QMetaObject::Call call, int index, void** arguments) {
                try {
                    if (call == QMetaObject::InvokeMetaMethod)
                        failOnConnectionError();
                    Suite::staticMetaObject.d.static_metacall(suite, call, index, arguments);
                } catch (const std::exception&) {
                    reportException();
                }
            };
            return copy;
        }();
        return &guarded;
    }
};

template <class Suite>
std::unique_ptr<QObject> createSuite()
{
    return std::make_unique<GuardedSuite<Suite>>();
}

bool verifyContains(const QString& text, const QString& substring, const char* file, int line);

} // namespace lampwork::test

// NOLINTBEGIN(bugprone-macro-parentheses): Class is a template argument.
#define LAMPWORK_SUITE(Class)                                                                                      \
    const bool isRegistered##Class = ::lampwork::test::addSuite(#Class, ::lampwork::test::createSuite<Class>);
// NOLINTEND(bugprone-macro-parentheses)

/// Fails, and prints all of `text`, unless it contains `substring`.
#define QVERIFY_CONTAINS(text, substring)                                                                          \
    do {                                                                                                           \
        if (!::lampwork::test::verifyContains(text, substring, __FILE__, __LINE__))                                \
            return;                                                                                                \
    } while (false)
