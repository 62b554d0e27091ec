#include "tests/support/Suite.h"

#include <QMetaMethod>
#include <QRegularExpression>

#include <map>

namespace lampwork::test {
namespace {

auto& getSuiteFactories()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> factories;
    return factories;
}

bool hasDataFunction()
{
    return QTest::testObject()->metaObject()->indexOfMethod(QByteArray(QTest::currentTestFunction()) + "_data()") >=
           0;
}

/// The functions of `suite` that Qt Test runs by default.
QStringList listTestFunctions(const QObject& suite)
{
    static const QStringList fixtures{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    const QMetaObject& metaObject = *suite.metaObject();
    QStringList names;
    for (int index = metaObject.methodOffset(); index < metaObject.methodCount(); ++index) {
        const QMetaMethod method = metaObject.method(index);
        const QString name = method.name();
        if (method.access() == QMetaMethod::Private && !name.endsWith("_data") && !fixtures.contains(name))
            names.append(name);
    }
    return names;
}

/// Qt Test can only select functions, so --exclude options are replaced by the names of the remaining ones.
int runSuite(QObject& suite, QStringList arguments)
{
    const QStringList exclusions = arguments.filter("--exclude=");
    QStringList functions = exclusions.isEmpty() ? QStringList() : listTestFunctions(suite);
    for (const QString& exclusion : exclusions) {
        arguments.removeOne(exclusion);
        if (!functions.removeOne(exclusion.section('=', 1))) {
            qCritical("%s names no test function", qPrintable(exclusion));
            return 1;
        }
    }
    return QTest::qExec(&suite, arguments + functions);
}

} // namespace

bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> factory)
{
    return getSuiteFactories().emplace(name, std::move(factory)).second;
}

void reportException()
{
    try {
        throw;
    } catch (const TestSkip& skip) {
        QTest::qSkip(skip.what(), skip.location.file_name(), int(skip.location.line()));
        return;
    } catch (const TestFailure& failure) {
        QTest::qFail(failure.what(), failure.location.file_name(), int(failure.location.line()));
    } catch (const std::exception& exception) {
        QTest::qFail(qPrintable(QString("Uncaught exception: %1").arg(exception.what())), __FILE__, __LINE__);
    }
    // Without this, Qt Test runs a function whose _data function has failed, and QFETCH aborts.
    if (!QTest::currentDataTag() && hasDataFunction())
        QTest::qSkip("The _data function failed", __FILE__, __LINE__);
}

void failOnConnectionError()
{
    static const QRegularExpression connectionError("^QObject::connect");
    QTest::failOnWarning(connectionError);
}

bool verifyContains(const QString& text, const QString& substring, const char* file, int line)
{
    return QTest::qVerify(text.contains(substring), qPrintable("holds " + substring), qPrintable(text), file, line);
}

int runSuites(QStringList arguments)
{
    const bool hasSuiteName = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString suiteName = hasSuiteName ? arguments.takeAt(1) : QString();
    if (hasSuiteName && !getSuiteFactories().contains(suiteName)) {
        qCritical("There is no suite called %s", qPrintable(suiteName));
        return 1;
    }
    arguments.append("-nocrashhandler"); // Qt 6.4's crash handler prints stack dumps endlessly after an abort.
    int failureCount = 0;
    for (const auto& [name, factory] : getSuiteFactories())
        if (!hasSuiteName || name == suiteName)
            failureCount += runSuite(*factory(), arguments);
    return failureCount > 0 ? 1 : 0;
}

} // namespace lampwork::test
