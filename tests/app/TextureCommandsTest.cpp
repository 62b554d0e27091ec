#include "tests/core/debugger/TextureScene.h"
#include "tests/support/CommandRunner.h"

namespace lampwork::test {

class TextureCommandsTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

    ProcessResult runCommand(const QString& arguments) const
    {
        return runLampwork(arguments.split(' '), m_directory.getPath());
    }

    QColor renderColor(const QString& arguments) const
    {
        const ProcessResult result = runCommand("render " + arguments + " --size 4x4 -o out.png");
        if (result.exitCode != 0 || !result.standardError.isEmpty())
            failTest(result.standardError);
        return getCenterPixel(QImage(m_directory.getPath("out.png")));
    }

    void writeSlices(const QString& directory) const
    {
        m_directory.writeFile(directory + "/notes.txt", "");
        for (const int number : {1, 2, 10})
            writeGeneratedImage(m_directory, QString("%1/z%2.png").arg(directory).arg(number), {1, 1},
                                [number](int, int) { return QColor(number, 0, 0); });
    }

private slots:
    void initTestCase()
    {
        m_directory.writeFile("stack.frag",
                              createColorShader("uniform sampler3D s;", "texelFetch(s, ivec3(0, 0, 1), 0).r, "
                                                                        "textureSize(s, 0).z / 255.0, 0"));
        m_directory.writeFile(
            "pick.frag",
            createColorShader(
                "subroutine float T(); subroutine(T) float off() { return 0.0; } uniform float gain = 1.0; "
                "subroutine(T) float on() { return gain; } subroutine uniform T one, two[2];",
                "one(), two[0](), two[1]()"));
        writeSlices("slices");
    }

    void bindsDirectoryPatternOrBuiltInTexture()
    {
        QCOMPARE(renderColor("stack.frag --texture s=slices"), QColor(2, 3, 0));
        QCOMPARE(renderColor("stack.frag --texture s=slices/z1*.png"), QColor(10, 2, 0));
        QCOMPARE(renderColor("stack.frag --texture s=builtin:noise-3d").green(), 32);
        const ProcessResult noMatch = runCommand("check stack.frag --texture s=slices/y*.png");
        QCOMPARE(noMatch.exitCode, 1);
        QVERIFY_CONTAINS(noMatch.standardError, "y*.png: error: no file matches this pattern");
    }

    void packsEveryLayer()
    {
        writeSlices("removed");
        QCOMPARE(runCommand("pack stack.frag --texture s=removed -o stack.lamp").exitCode, 0);
        QVERIFY(QDir(m_directory.getPath("removed")).removeRecursively());
        QCOMPARE(renderColor("stack.lamp"), QColor(2, 3, 0));
    }

    void unboundSamplerDoesNotChangeExitStatus()
    {
        const ProcessResult result = runCommand("check stack.frag");
        QCOMPARE(result.exitCode, 0);
        QVERIFY_CONTAINS(result.standardError, "stack.frag:2:19: warning: s is unbound");
    }

    void selectsSubroutines()
    {
        QCOMPARE(runCommand("pack pick.frag --set one=on --set two=off,on -o pick.lamp").exitCode, 0);
        QCOMPARE(renderColor("pick.lamp"), QColor(255, 0, 255));
        QCOMPARE(renderColor("pick.lamp --set two=off"), QColor(255, 0, 0));
        const ProcessResult unknownFunction = runCommand("check pick.frag --set one=of");
        QCOMPARE(unknownFunction.exitCode, 1);
        QVERIFY_CONTAINS(unknownFunction.standardError, "compatible functions: off, on");
        const ProcessResult number = runCommand("check pick.frag --set one=1");
        QCOMPARE(number.exitCode, 1);
        QVERIFY_CONTAINS(number.standardError, "one is a subroutine uniform");
        QCOMPARE(runCommand("check pick.frag --set gain=on").exitCode, 2);
    }
};

LAMPWORK_SUITE(TextureCommandsTest)

} // namespace lampwork::test

#include "TextureCommandsTest.moc"
