#include "core/files/FileReader.h"
#include "core/platform/PathComparison.h"
#include "core/platform/PathConfinement.h"
#include "core/platform/Wildcards.h"
#include "core/platform/windows/PathSyntax.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

namespace lampwork::test {

class WindowsPathTest : public QObject {
    Q_OBJECT

    /// Returns the content or the error of `reference`, for a submission that is confined to "kim".
    static QString readReference(const TestDirectory& scratch, const QString& reference)
    {
        FileReader reader({.allowedPaths = std::vector{scratch.getPath("kim")}});
        const Result<QByteArray> bytes = reader.read(resolvePath(scratch.getPath("kim"), reference), 99);
        return bytes ? QString(*bytes) : bytes.error().message;
    }

    static constexpr auto refusal = "no such file in the submission";

private slots:
    void comparesPathsWithoutCase()
    {
        QVERIFY(isSamePath("c:/Übung/A.frag", "C:/übung/a.FRAG"));
        QVERIFY(!isSamePath("C:/Maße", "C:/MASSE"));
        QVERIFY(isPathWithin("C:/Class/kim/a.frag", "c:/class/KIM"));
        QVERIFY(isPathWithin("E:/a.frag", "e:/"));
        QVERIFY(!isPathWithin("C:/class/kim2", "C:/class/kim"));
        QVERIFY(!isPathWithin("D:/class/kim/a.frag", "C:/class/kim"));
    }

    void recognizesSpecialNames()
    {
        for (const char* name :
             {"NUL", "con", "Aux.frag", "prn.tar.gz", "com1", "LPT9.glsl", "COM²", "nul .frag", "CONIN$",
              "a.frag:stream", "C:", "a.frag.", "a.frag ", ".. ", "..", "a\\b", "a?", "a\n", "notes.LNK"})
            QVERIFY2(!isOrdinaryFileName(name), name);
        for (const char* name : {"a.frag", "console.frag", "null.glsl", "com10", "a.con", ".git", " a b", "과제 1"})
            QVERIFY2(isOrdinaryFileName(name), name);
    }

    /// Only the lexical check is called, so that no server is looked up even if this fails.
    void queriesNoShareButTheSubmissions()
    {
        const std::vector<QString> onDrive{"C:/class/kim"};
        const std::vector<QString> onShare{"//server.invalid/class/kim"};
        QVERIFY(canQueryPath("D:/a.frag", onDrive));
        QVERIFY(canQueryPath("//SERVER.invalid/Class/kim/a.frag", onShare));
        QVERIFY(!canQueryPath("//server.invalid/class/kim/a.frag", onDrive));
        for (const char* reference : {R"(\\other.invalid\class\a.frag)", "//server.invalid/other/a.frag",
                                      "//server.invalid@80/class/a.frag", R"(\\?\UNC\other.invalid\class\a.frag)",
                                      R"(\\.\UNC\other.invalid\class\a.frag)", R"(\\.\pipe\a)",
                                      R"(\??\UNC\other.invalid\class\a.frag)", "//other.invalid"})
            for (const std::vector<QString>& allowedPaths : {onDrive, onShare})
                QVERIFY2(!canQueryPath(resolvePath("C:/class/kim", reference), allowedPaths), reference);
    }

    void readsOwnFileInAnySpelling()
    {
        const TestDirectory scratch;
        const QString path = scratch.writeFile("kim/과제/a.frag", "own");
        for (const QString& reference : {QString(R"(과제\A.FRAG)"), QString("../KIM/과제/a.frag"), path.toLower(),
                                         QDir::toNativeSeparators(path), path.sliced(2)})
            QCOMPARE(readReference(scratch, reference), "own");
    }

    void refusesOtherFileInAnySpelling()
    {
        const TestDirectory scratch;
        scratch.writeFile("kim/a.frag", "own");
        const QString path = scratch.writeFile("lee/a.frag", "another's");
        for (const QString& reference :
             {path, path.toUpper(), path.sliced(2), path.first(2) + "../lee/a.frag", "//./" + path, "//?/" + path,
              QString(R"(..\lee\a.frag)"), QString(".. /lee/a.frag"), QString(".../lee/a.frag")})
            QCOMPARE(readReference(scratch, reference), refusal);
    }

    void refusesDevicesStreamsAndShortcuts()
    {
        const TestDirectory scratch;
        scratch.writeFile("kim/a.frag", "own");
        QVERIFY(QFile::link(scratch.writeFile("lee/a.frag", "another's"), scratch.getPath("kim/a.lnk")));
        for (const char* reference : {"nul", "CON", "aux.frag", "a.frag::$DATA", "a.frag.", "a.frag ", "a.lnk"})
            QCOMPARE(readReference(scratch, reference), refusal);
    }

    void refusesJunctionWithinSubmission()
    {
        const TestDirectory scratch;
        scratch.writeFile("kim/a.frag", "own");
        scratch.writeFile("lee/a.frag", "another's");
        createLink(scratch.getPath("lee"), scratch.getPath("kim/lib"));
        createLink(scratch.getPath("kim"), scratch.getPath("alias"));
        QVERIFY(isLink(scratch.getPath("kim/lib").toStdWString()));
        QCOMPARE(readReference(scratch, "lib/a.frag"), refusal);
        QCOMPARE(readReference(scratch, "../alias/a.frag"), "own");
    }

    void expandsWildcards()
    {
        const TestDirectory scratch;
        for (const char* name : {"c/lee/a.frag", "c/kim/a.frag", "c/kim/b.vert", "c/[a].frag", "c/.hidden"})
            scratch.writeFile(name, "");
        const auto expand = [&](const QString& pattern) {
            return expandWildcards({QDir::toNativeSeparators(scratch.getPath()) + '\\' + pattern})
                .join(' ')
                .replace('\\', '/')
                .remove(scratch.getPath() + '/');
        };
        QCOMPARE(expand(R"(c\*)"), "c/[a].frag c/kim c/lee");
        QCOMPARE(expand("c/*/*.FRAG"), "c/kim/a.frag c/lee/a.frag");
        QCOMPARE(expand("c/??m/b.vert"), "c/kim/b.vert");
        QCOMPARE(expand("c/[a]*"), "c/[a].frag");
        QCOMPARE(expand("c/*.lamp"), "c/*.lamp");
    }
};

LAMPWORK_SUITE(WindowsPathTest)

} // namespace lampwork::test

#include "WindowsPathTest.moc"
