#include "core/document/io/ProjectLoader.h"
#include "core/document/io/ProjectSaver.h"
#include "core/files/FileReader.h"
#include "tests/support/ArchiveWriter.h"
#include "tests/support/CommandRunner.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QImage>
#include <QProcess>
#include <qt_windows.h>

namespace lampwork::test {

class WindowsProgramTest : public QObject {
    Q_OBJECT

    static constexpr auto whiteShader = "void main() { gl_FragColor = vec4(1); }";

    static int readSubsystem(const QString& programName)
    {
        const QByteArray bytes =
            FileReader().read(QCoreApplication::applicationDirPath() + '/' + programName, 1 << 30).value();
        const auto* dosHeader = reinterpret_cast<const IMAGE_DOS_HEADER*>(bytes.data());
        return reinterpret_cast<const IMAGE_NT_HEADERS*>(bytes.data() + dosHeader->e_lfanew)
            ->OptionalHeader.Subsystem;
    }

    /// Runs `arguments` as a user types them after "lampwork" in the command prompt.
    static ProcessResult runInCommandPrompt(const TestDirectory& directory, const QString& arguments)
    {
        QProcess shell;
        shell.setWorkingDirectory(directory.getPath());
        shell.setNativeArguments(
            QString(R"(/s /c ""%1\lampwork" %2")")
                .arg(QDir::toNativeSeparators(QCoreApplication::applicationDirPath()), arguments));
        shell.start("cmd", QStringList());
        if (!shell.waitForFinished(120'000))
            failTest("cmd did not exit");
        return {shell.exitCode(), shell.readAllStandardOutput(), shell.readAllStandardError()};
    }

private slots:
    void onlyTheCommandHasConsole()
    {
        QCOMPARE(readSubsystem("lampwork.com"), IMAGE_SUBSYSTEM_WINDOWS_CUI);
        for (const char* name : {"lampwork.exe", "lampwork-renderer.exe", "lampwork-importer.exe"})
            QCOMPARE(readSubsystem(name), IMAGE_SUBSYSTEM_WINDOWS_GUI);
    }

    void commandPromptGetsOutputAndExitStatus()
    {
        const TestDirectory directory;
        const ProcessResult list = runInCommandPrompt(directory, "list");
        QCOMPARE(list.exitCode, 0);
        QVERIFY_CONTAINS(list.standardOutput, "Blinn-Phong, per pixel\n");
        const ProcessResult check = runInCommandPrompt(directory, "check 없음.frag");
        QCOMPARE(check.exitCode, 1);
        QCOMPARE(check.standardError, "없음.frag: error: no such file\n");
        QCOMPARE(runInCommandPrompt(directory, "render").exitCode, 2);
    }

    void acceptsUnicodePathsAndWildcards()
    {
        const TestDirectory directory;
        directory.writeFile("과제 1/Übung😀.frag", whiteShader);
        QCOMPARE(
            runInCommandPrompt(directory, R"(render "과제 1\*.frag" --size 4x4 -o "과제 1\결과.png")").exitCode, 0);
        QCOMPARE(QImage(directory.getPath("과제 1/결과.png")).pixelColor(2, 2), QColor(Qt::white));
    }

    void includesFileOnceInAnyCase()
    {
        const TestDirectory directory;
        directory.writeFile("lib.glsl", "#pragma once\nfloat getValue() { return 1.0; }\n");
        directory.writeFile("a.frag", QByteArray("#include \"lib.glsl\"\n#include \"LIB.glsl\"\n") + whiteShader);
        QCOMPARE(runLampwork({"check", "a.frag"}, directory.getPath()).standardError, "");
    }

    void gradingFindsIncludedFileInAnyCase()
    {
        const TestDirectory directory;
        directory.writeFile("reference.frag", whiteShader);
        directory.writeFile("kim/lib.frag", "vec4 getColor() { return vec4(1); }\n");
        directory.writeFile("kim/a.frag", "#include \"LIB.frag\"\nvoid main() { gl_FragColor = getColor(); }");
        runLampwork({"grade", "reference.frag", "kim", "-o", "report"}, directory.getPath());
        QVERIFY_CONTAINS(directory.readFile("report/grades.csv"), "kim,pass,");
    }

    void refusesOneFileForTwoOutputsInAnyCase()
    {
        const TestDirectory directory;
        QVERIFY_CONTAINS(
            runLampwork({"render", "lesson:decal", "-o", "a.png", "--heat-map", "A.png"}, directory.getPath())
                .standardError,
            "name the same file");
    }

    void savesPresetInPlaceInAnyCase()
    {
        const TestDirectory directory;
        directory.writeFile("a.frag", whiteShader);
        const QString path = directory.writeFile(
            "a.lamp", R"({"format": 1, "draws": [{"stages": {"fragment": {"file": "a.frag"}}}]})");
        QVERIFY(saveProject(openInputs({path}).value(), directory.getPath("A.lamp")));
        QVERIFY(!directory.readFile("a.lamp").contains("gl_FragColor")); // A copy would have the stage inline.
    }

    void gradingSkipsArchiveEntriesWithSpecialNames()
    {
        const TestDirectory directory;
        directory.writeFile("reference.frag", whiteShader);
        const QStringList specialNames{"aux.frag", "C:/b.frag", "a.frag:c.frag", ".. /d.frag", "e.lnk"};
        std::vector<ArchiveMember> members{{"a.frag", whiteShader}};
        for (const QString& name : specialNames)
            members.push_back({name.toUtf8(), "#error"});
        directory.writeFile("김민준.zip", createArchive(members));
        const ProcessResult result =
            runLampwork({"grade", "reference.frag", "김민준.zip", "-o", "report"}, directory.getPath());
        QVERIFY2(directory.readFile("report/grades.csv").contains("김민준.zip,pass,"),
                 qPrintable(result.standardOutput + result.standardError));
    }
};

LAMPWORK_SUITE(WindowsProgramTest)

} // namespace lampwork::test

#include "WindowsProgramTest.moc"
