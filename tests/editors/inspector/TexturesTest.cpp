#include "tests/editors/inspector/InspectorFixture.h"
#include "tests/support/Suite.h"

#include <QMimeData>
#include <QPushButton>

namespace lampwork::test {

class TexturesTest : public QObject {
    Q_OBJECT

    /// Writes a 2x2 image with the row colors `top` and `bottom`, and returns its path.
    static QString writeImage(const TestDirectory& temporaryDirectory, const QString& name, const QColor& top,
                              const QColor& bottom)
    {
        QImage image(2, 2, QImage::Format_RGB32);
        for (int i = 0; i < 4; ++i)
            image.setPixelColor(i % 2, i / 2, i < 2 ? top : bottom);
        image.save(temporaryDirectory.getPath(name));
        return temporaryDirectory.getPath(name);
    }

    static void dropFiles(QWidget& widget, const QStringList& paths)
    {
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls.append(QUrl::fromLocalFile(path));
        QMimeData mimeData;
        mimeData.setUrls(urls);
        QDragEnterEvent enterEvent(QPoint(5, 5), Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &enterEvent);
        QDropEvent dropEvent({5, 5}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &dropEvent);
    }

private slots:
    void appliesSamplingStateToDroppedImage()
    {
        InspectorFixture fixture("uniform sampler2D image;", "textureLod(image, vec2(0.5, 1.25), 0.0).rgb");
        QCOMPARE(fixture.getRowNote("image"), "placeholder texture");
        dropFiles(fixture.getControl<QPushButton>("image"),
                  {writeImage(fixture.temporaryDirectory, "two.png", {128, 0, 0}, Qt::blue)});
        QTRY_COMPARE(fixture.getCenterColor(), QColor(Qt::blue));
        QCOMPARE(fixture.getControl<QPushButton>("image").accessibleDescription(), "two.png");

        QTest::mouseClick(&fixture.getControl<QAbstractButton>("image"), Qt::LeftButton);
        fixture.selectOption("image Wrap", "Clamp to edge");
        QCOMPARE(fixture.getCenterColor(), QColor(128, 0, 0));
        fixture.clickButton("image sRGB");
        QCOMPARE(fixture.getCenterColor(), QColor(55, 0, 0));
        fixture.clickButton("image Flip");
        fixture.selectOption("image Filter", "Nearest");
        fixture.saveAndReopen();
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::blue));
        QCOMPARE(fixture.preset().uniforms.textures.at("image").sampling,
                 SamplingOptions({TextureFilter::Nearest, TextureWrap::Clamp, true, true}));
    }

    void stacksDroppedImagesInNaturalOrder()
    {
        InspectorFixture fixture("uniform sampler3D volume;", "texelFetch(volume, ivec3(0, 0, 1), 0).rgb");
        QCOMPARE(fixture.getRowNote("volume"), "placeholder texture");
        const TestDirectory& directory = fixture.temporaryDirectory;
        dropFiles(fixture.getControl<QPushButton>("volume"),
                  {writeImage(directory, "z10.png", Qt::red, Qt::red),
                   writeImage(directory, "z1.png", Qt::blue, Qt::blue),
                   writeImage(directory, "z9.png", Qt::green, Qt::green)});
        QTRY_COMPARE(fixture.getCenterColor(), QColor(Qt::green));
        fixture.saveAndReopen();
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
    }

    void selectsSubroutineByName()
    {
        InspectorFixture fixture("subroutine float T(); subroutine(T) float low() { return 0.2; } "
                                 "subroutine(T) float high() { return 0.8; } subroutine uniform T one, two[2];",
                                 "vec3(one(), two[0](), two[1]())");
        fixture.selectOption("one", "high");
        fixture.selectOption("two[1]", "high");
        QCOMPARE(fixture.getCenterColor(), QColor(204, 51, 204));
        fixture.document.undoStack().undo();
        QCOMPARE(fixture.getCenterColor(), QColor(204, 51, 51));
        fixture.saveAndReopen();
        fixture.replaceSourceText("T();", "T(); subroutine(T) float off() { return 0.0; }");
        QCOMPARE(fixture.getCenterColor(), QColor(204, 0, 0));
        fixture.clickButton("Reset all");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::black));
    }

    void restoresLessonTextureOnReset()
    {
        InspectorFixture fixture({"lesson:blinn-phong"});
        const QImage before = fixture.waitForFinalFrame();
        fixture.triggerMenuAction("diffuseMap", "black");
        QTRY_VERIFY(computeMaxDifference(before, fixture.waitForFinalFrame()) > 40);
        fixture.triggerMenuAction("diffuseMap", "Reset");
        QCOMPARE(computeMaxDifference(before, fixture.waitForFinalFrame()), 0);
        QVERIFY(!fixture.document.isPresetModified());
    }

    void ordersCubeFacesByFileName()
    {
        InspectorFixture fixture("uniform samplerCube room; uniform vec3 look = vec3(0, 1, 0);",
                                 "texture(room, look).rgb");
        QStringList faces;
        for (const char* name : {"back", "bottom", "front", "left", "right", "top"}) {
            const QColor color(int(faces.size()) * 10, 0, 0);
            faces.append(writeImage(fixture.temporaryDirectory, QString("room_%1.png").arg(name), color, color));
        }
        dropFiles(fixture.getControl<QPushButton>("room"), faces);
        QTRY_COMPARE(fixture.getCenterColor(), QColor(50, 0, 0));
        fixture.enterText("look x", "-9");
        QCOMPARE(fixture.getCenterColor(), QColor(30, 0, 0));
    }

    void rejectsInvalidFileAndKeepsScene()
    {
        InspectorFixture fixture({"lesson:blinn-phong"});
        QStringList errors;
        connect(&fixture.inspector, &Inspector::errorOccurred,
                [&](const Diagnostic& error) { errors.append(error.toString()); });
        fixture.inspector.selectTexture(fixture.temporaryDirectory.writeFile("words.png", "no image"));
        fixture.inspector.selectMesh(fixture.temporaryDirectory.getPath("missing.obj"));
        fixture.inspector.selectMesh(fixture.temporaryDirectory.writeFile("damaged.glb", "glTF, or so"));
        QTRY_COMPARE_WITH_TIMEOUT(errors.size(), 3, 30'000);
        QVERIFY_CONTAINS(errors[0], "words.png");
        QVERIFY_CONTAINS(errors[1], "missing.obj");
        QVERIFY_CONTAINS(errors[2], "damaged.glb");
        QCOMPARE(fixture.document.undoStack().count(), 0);
    }

    void appliesQueuedMeshAndTextureRequests()
    {
        InspectorFixture fixture({"lesson:decal"});
        fixture.inspector.selectMesh(
            fixture.temporaryDirectory.writeFile("flat.obj", "v -1 -1 0\nv 1 -1 0\nv 0 2 0\nf 1 2 3\n"));
        fixture.inspector.selectTexture(writeImage(fixture.temporaryDirectory, "green.png", Qt::green, Qt::green));
        QTRY_COMPARE_WITH_TIMEOUT(fixture.document.undoStack().count(), 2, 30'000);
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
        QCOMPARE(fixture.preview.frameResult().getPrimitiveCount(), 1U);
    }
};

LAMPWORK_SUITE(TexturesTest)

} // namespace lampwork::test

#include "TexturesTest.moc"
