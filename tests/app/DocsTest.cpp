#include "tests/support/CommandRunner.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

#include <QProcess>
#include <QRegularExpression>

namespace lampwork::test {
namespace {

QString readPage(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

QFileInfoList listPages()
{
    const QDir root(LAMPWORK_SOURCE_DIRECTORY);
    return root.entryInfoList({"*.md"}) + QDir(root.filePath("docs")).entryInfoList({"*.md"});
}

QStringList findCaptures(const QString& pattern, const QString& text)
{
    QStringList captures;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        captures.append(match.captured(1));
    return captures;
}

/// The first argument of each line that calls lampwork.
QStringList findCommands(const QString& script)
{
    return findCaptures(R"(^(?:\w+=\S* )*lampwork (\S+))", script);
}

/// The code blocks of a page that call lampwork, joined. A block's language does not matter.
QString extractScript(const QString& path)
{
    QStringList blocks = findCaptures(R"(^```\w*\n((?s:.*?))^```)", readPage(path));
    blocks.removeIf([](const QString& block) { return findCommands(block).isEmpty(); });
    return blocks.join("");
}

class DocsTest : public QObject {
    Q_OBJECT

    static void addPages()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& page : listPages())
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }

private slots:
    /// Also shows that extractScript() finds the examples.
    void everyCommandHasExample()
    {
        QStringList examples;
        for (const QFileInfo& page : listPages())
            examples += findCommands(extractScript(page.filePath()));
        const QStringList commands = findCaptures(R"(^  ([a-z]+) )", runLampwork({"--help"}, {}).standardOutput);
        QVERIFY2(commands.contains("render"), qPrintable(commands.join(' ')));
        for (const QString& command : commands)
            QVERIFY2(examples.contains(command), qPrintable(command));
    }

    /// These build and install, so they are not run.
    void everyScriptExists()
    {
        requireLinux("the permission to execute");
        QStringList scripts;
        for (const QFileInfo& page : listPages())
            scripts += findCaptures(R"((?:^|`)((?:scripts|\.ci)/[\w-]+)[ `\n])", readPage(page.filePath()));
        QVERIFY(scripts.contains("scripts/run"));
        for (const QString& script : scripts)
            QVERIFY2(QFileInfo(QDir(LAMPWORK_SOURCE_DIRECTORY), script).isExecutable(), qPrintable(script));
    }

    void everyCommandRuns_data()
    {
        QTest::addColumn<QString>("examples");
        for (const QFileInfo& page : listPages())
            if (const QString examples = extractScript(page.filePath()); !examples.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << examples;
    }

    /// A page's examples are run in order, in a copy of docs/examples.
    void everyCommandRuns()
    {
        requireLinux("Bash, in which the examples are written");
        QFETCH(QString, examples);
        const TestDirectory directory;
        const QString script = "set -eo pipefail\ncp -r \"$1\"/docs/examples/. .\n" + examples;
        QProcess shell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(directory.getPath());
        shell.start("bash", {"-xc", script, "page", LAMPWORK_SOURCE_DIRECTORY});
        QVERIFY(shell.waitForFinished(120'000));
        const QString trace = shell.readAllStandardError();
        QVERIFY2(shell.exitCode() == 0, qPrintable(trace.right(800)));
        QCOMPARE(findCaptures(R"(^\+ lampwork (\S+))", trace), findCommands(examples));
    }

    void everyLinkResolves_data() { addPages(); }

    void everyLinkResolves()
    {
        QFETCH(QString, path);
        const QString prose = readPage(path).remove(QRegularExpression("`+[^`]*`+"));
        QVERIFY(prose.startsWith("# "));
        for (const auto& link : QRegularExpression(R"(\]\(([^):#]+)[#)])").globalMatch(prose))
            QVERIFY2(QFileInfo(path).dir().exists(link.captured(1)), qPrintable(link.captured(1)));
    }
};

LAMPWORK_SUITE(DocsTest)

} // namespace
} // namespace lampwork::test

#include "DocsTest.moc"
