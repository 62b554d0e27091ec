#include "core/assets/texture/stack/ImageStack.h"
#include "core/session/inspector/AssetSelector.h"
#include "core/session/inspector/UniformValue.h"
#include "tests/core/session/SessionFixture.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

namespace lampwork::test {

class InspectorModelTest : public QObject {
    Q_OBJECT

    static UniformValue getUniformValue(InspectorModel& model, const QString& name)
    {
        const glsl::Uniform* uniform = model.findUniform(name);
        if (!uniform)
            failTest(QString("There is no uniform \"%1\"").arg(name));
        return {model, *uniform};
    }

private slots:
    void resolvesOverrideBeforeItIsRendered()
    {
        SessionFixture fixture("uniform vec3 ink = vec3(0, 0.2, 0);\nuniform float spare;", "ink");
        InspectorModel model(fixture.document, fixture.preview);
        QCOMPARE(fixture.getCenterColor(), QColor(0, 51, 0));
        const UniformValue ink = getUniformValue(model, "ink");
        QVERIFY(!model.isUnused(ink.getUniform()));
        QVERIFY(model.isUnused(getUniformValue(model, "spare").getUniform()));
        QVERIFY(!ink.canReset());

        ink.setValue({1, 0, 0.4});
        QCOMPARE(ink.resolveValue().numbers, NumberList({1, 0, 0.4}));
        QCOMPARE(ink.resolveValue().source, UniformSource::Override);
        QCOMPARE(fixture.getCenterColor(), QColor(255, 0, 102));
        resetAllValues(model);
        QCOMPARE(fixture.getCenterColor(), QColor(0, 51, 0));
        fixture.document.undoStack().undo();
        QCOMPARE(fixture.getCenterColor(), QColor(255, 0, 102));
    }

    void signalsStructureChangeOnlyForNewInterface()
    {
        SessionFixture fixture("uniform float level = 0.2;", "vec3(level * 2.0)");
        InspectorModel model(fixture.document, fixture.preview);
        fixture.waitForFinalFrame();
        const QSignalSpy structureSpy(&model, &InspectorModel::structureChanged);
        fixture.replaceSourceText("2.0", "level");
        QCOMPARE(structureSpy.count(), 0);
        fixture.replaceSourceText("uniform", "uniform vec2 added; uniform");
        QCOMPARE(structureSpy.count(), 1);
        fixture.replaceSourceText("uniform vec2 added;", "syntax error");
        QVERIFY(model.findUniform("added")); // From the last successful build.
    }

    void editsLightThroughBoundArrayElement()
    {
        SessionFixture fixture("uniform vec3 lightColor[2];", "lightColor[1]");
        InspectorModel model(fixture.document, fixture.preview);
        const QColor initialColor = fixture.getCenterColor();
        const UniformValue element = getUniformValue(model, "lightColor").getElement(1);
        QVERIFY(!element.isLocked());
        element.setValue({0, 1, 0});
        QVERIFY(fixture.preset().lights.directional[1].color == glm::vec3(0, 1, 0));
        QVERIFY(model.overrides().overrides.empty());
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::green));
        element.reset();
        QCOMPARE(fixture.getCenterColor(), initialColor);
    }

    void locksComputedValueUntilOverridden()
    {
        SessionFixture fixture("uniform vec2 resolution;", "resolution / 255.0, 0");
        InspectorModel model(fixture.document, fixture.preview);
        QCOMPARE(fixture.getCenterColor(), QColor(96, 72, 0));
        const UniformValue resolution = getUniformValue(model, "resolution");
        QVERIFY(resolution.isLocked());
        QCOMPARE(resolution.resolveValue().binding->getTitle(), "resolution");
        resolution.addOverride();
        QVERIFY(!resolution.isLocked());
        makeComponentAccessor(resolution.makeAccessor(), 1).set(10);
        QCOMPARE(fixture.getCenterColor(), QColor(96, 10, 0));
        resolution.removeOverride();
        QCOMPARE(fixture.getCenterColor(), QColor(96, 72, 0));
    }

    void selectsOnlyTexturesThatLoad()
    {
        SessionFixture fixture("uniform sampler2D decal;", "texture(decal, vec2(0.5)).rgb");
        InspectorModel model(fixture.document, fixture.preview);
        AssetSelector selector(model);
        QStringList errorFiles;
        connect(&selector, &AssetSelector::errorOccurred,
                [&](const Diagnostic& error) { errorFiles << error.location.file; });
        fixture.waitForFinalFrame();
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(qRgb(10, 20, 30));
        const QString validPath = fixture.temporaryDirectory.getPath("valid.png");
        QVERIFY(image.save(validPath));
        const QString corruptPath = fixture.temporaryDirectory.writeFile("corrupt.png", "not an image");

        selector.selectTextureFiles("decal", {validPath});
        selector.selectTextureFiles("decal", {corruptPath});
        QTRY_COMPARE_WITH_TIMEOUT(errorFiles, QStringList{corruptPath}, 30'000);
        QCOMPARE(fixture.getCenterColor(), QColor(10, 20, 30));
        QCOMPARE(fixture.document.undoStack().count(), 1);
    }

    void sortsCubeFacesOnlyIfAllAreNamed()
    {
        QCOMPARE(sortCubeFaces({"negx.png", "negy.png", "negz.png", "posx.png", "posy.png", "posz.png"}),
                 QStringList({"posx.png", "negx.png", "posy.png", "negy.png", "posz.png", "negz.png"}));
        const QStringList incomplete{"negx.png", "negy.png", "negz.png", "posx.png", "posy.png", "other.png"};
        QCOMPARE(sortCubeFaces(incomplete), incomplete);
    }
};

LAMPWORK_SUITE(InspectorModelTest)

} // namespace lampwork::test

#include "InspectorModelTest.moc"
