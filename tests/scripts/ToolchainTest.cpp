#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

#include <QProcess>

namespace lampwork::test {
namespace {

/// A copy of scripts/, with stubs for the toolchain and the package manager.
class StubbedCheckout {
public:
    /// An empty version makes the stub fail, as a missing program does.
    StubbedCheckout(const QByteArray& gccVersion, const QByteArray& cmakeVersion)
    {
        const QDir scripts(LAMPWORK_SCRIPTS_DIRECTORY);
        QDir().mkpath(m_scratch.getPath("scripts"));
        for (const QString& name : scripts.entryList(QDir::Files))
            QFile::copy(scripts.filePath(name), m_scratch.getPath("scripts/" + name));
        writeStub("bin/c++", gccVersion.isEmpty() ? "exit 127" : "echo " + gccVersion);
        writeStub("bin/cmake", cmakeVersion.isEmpty() ? "exit 127"
                                                      : "[ $1 = --version ] && echo cmake version " + cmakeVersion +
                                                            " || echo configuring");
        writeStub("bin/dpkg-query", "true");
        writeStub("bin/sudo", "exec \"$@\"");
        writeStub("bin/apt-get", "echo apt-get $1");
        writeStub("bin/ninja", "echo building; exit 3");
        m_environment.insert("PATH", m_scratch.getPath("bin") + ':' + qEnvironmentVariable("PATH"));
        m_environment.insert("XDG_DATA_HOME", m_scratch.getPath("data"));
    }

    const TestDirectory& scratch() const { return m_scratch; }
    void setCompiler(const QString& command) { m_environment.insert("CXX", command); }

    void writeStub(const QString& path, const QByteArray& commands) const
    {
        QFile::setPermissions(m_scratch.writeFile(path, "#!/bin/sh\n" + commands + '\n'),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    /// Returns the script's merged output, followed by its exit code.
    QString runScript(const QString& name) const
    {
        QProcess process;
        process.setProcessEnvironment(m_environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("bash", {m_scratch.getPath("scripts/" + name)});
        process.waitForFinished();
        return QString::fromUtf8(process.readAll()) + QString("exit code %1").arg(process.exitCode());
    }

private:
    TestDirectory m_scratch;
    QProcessEnvironment m_environment;
};

class ToolchainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { requireLinux("Bash, in which the build scripts are written"); }

    void rejectsOldToolchainBeforeInstalling_data()
    {
        QTest::addColumn<QString>("gccVersion");
        QTest::addColumn<QString>("cmakeVersion");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Debian 12") << "12.2.0" << "3.25.1"
                                   << "The compiler 'c++' is GCC 12.2.0. CMake is version 3.25.1.";
        QTest::newRow("one-digit GCC") << "9.5.0" << "4.4.0" << "The compiler 'c++' is GCC 9.5.0.";
        QTest::newRow("previous GCC") << "15.9.0" << "4.4.0" << "The compiler 'c++' is GCC 15.9.0.";
        QTest::newRow("previous CMake") << "16.1.0" << "4.3.9" << "CMake is version 4.3.9.";
        QTest::newRow("missing") << "" << "" << "The compiler 'c++' is missing or not GCC. CMake is missing.";
    }

    void rejectsOldToolchainBeforeInstalling()
    {
        QFETCH(QString, gccVersion);
        QFETCH(QString, cmakeVersion);
        QFETCH(QString, expected);
        const StubbedCheckout checkout(gccVersion.toUtf8(), cmakeVersion.toUtf8());
        for (const char* script : {"run", "test"}) {
            const QString output = checkout.runScript(script);
            QCOMPARE(output.section('\n', 0, 0), "Lampwork requires GCC 16 and CMake 4.4, or newer. " + expected);
            QVERIFY_CONTAINS(output, "/scripts/install-toolchain\nexit code 1");
            QVERIFY(!output.contains("apt-get"));
        }
    }

    void acceptsNewerToolchain()
    {
        QVERIFY_CONTAINS(StubbedCheckout("17.1.0", "4.10.0").runScript("run"),
                         "apt-get install\nconfiguring\nbuilding\n");
    }

    void prefersInstalledToolchainToSystem()
    {
        const StubbedCheckout checkout("12.2.0", "4.4.0");
        checkout.writeStub("data/lampwork-toolchain/bin/c++", "echo 16.1.0");
        QVERIFY_CONTAINS(checkout.runScript("run"), "building");
    }

    void honorsCxx()
    {
        StubbedCheckout checkout("12.2.0", "4.4.0");
        checkout.writeStub("bin/g++-16", "echo 16.1.0");
        checkout.setCompiler("g++-16 --sysroot=/");
        QVERIFY_CONTAINS(checkout.runScript("run"), "building");
    }

    void reconfiguresOnlyStaleBuild_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("gccVersion");
        QTest::addColumn<QString>("cmakeVersion");
        QTest::addColumn<bool>("isStale");
        QTest::newRow("same toolchain") << "bin/c++" << "16.1.0" << "4.4.0" << false;
        QTest::newRow("other compiler") << "other/c++" << "16.1.0" << "4.4.0" << true;
        QTest::newRow("upgraded compiler") << "bin/c++" << "12.2.0" << "4.4.0" << true;
        QTest::newRow("upgraded CMake") << "bin/c++" << "16.1.0" << "3.25.1" << true;
    }

    void reconfiguresOnlyStaleBuild()
    {
        QFETCH(QString, compiler);
        QFETCH(QString, gccVersion);
        QFETCH(QString, cmakeVersion);
        QFETCH(bool, isStale);
        const StubbedCheckout checkout("16.1.0", "4.4.0");
        const TestDirectory& scratch = checkout.scratch();
        const QString cachePath = scratch.writeFile("build/CMakeCache.txt", "");
        scratch.writeFile("build/build.ninja", "");
        scratch.writeFile("build/CMakeFiles/" + cmakeVersion + "/CMakeCXXCompiler.cmake",
                          QString("set(CMAKE_CXX_COMPILER \"%1\")\nset(CMAKE_CXX_COMPILER_VERSION \"%2\")\n")
                              .arg(scratch.getPath(compiler), gccVersion)
                              .toUtf8());
        const QString output = checkout.runScript("run");
        QVERIFY_CONTAINS(output, "building");
        QCOMPARE(output.contains("\nconfiguring\n"), isStale);
        QCOMPARE(QFile::exists(cachePath), !isStale);
    }
};

LAMPWORK_SUITE(ToolchainTest)

} // namespace
} // namespace lampwork::test

#include "ToolchainTest.moc"
