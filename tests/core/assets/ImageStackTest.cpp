#include "core/assets/texture/stack/ImageStack.h"
#include "core/assets/texture/stack/BuiltInStacks.h"
#include "tests/core/assets/TextureTestUtils.h"

namespace lampwork::test {

class ImageStackTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    QString writeImage(const QString& name, int width, int height) const
    {
        return m_scratch.writeFile(name, encodeTestImage(createSolidImage(width, height, Qt::red)));
    }

    static QString getStackError(const ImageSource& source, TextureType type = TextureKind::Texture3D)
    {
        return getErrorMessage(loadTestTexture(source, type));
    }

    /// Returns the mean difference between the red channels of the planes `first` and `second` along `axis`.
    static double computePlaneDifference(const std::vector<QImage>& layers, int axis, int first, int second)
    {
        const int size = int(layers.size());
        const auto getRed = [&](int plane, int index) {
            glm::ivec3 position;
            position[axis] = plane;
            position[(axis + 1) % 3] = index % size;
            position[(axis + 2) % 3] = index / size;
            return qRed(layers[position.z].pixel(position.x, position.y));
        };
        double sum = 0;
        for (int index = 0; index < size * size; ++index)
            sum += std::abs(getRed(first, index) - getRed(second, index));
        return sum / (size * size);
    }

private slots:
    void listsFilesInNaturalOrder()
    {
        const QStringList expectedPaths{writeImage("ct/slice1.png", 1, 1), writeImage("ct/Slice2.PNG", 1, 1),
                                        writeImage("ct/slice10.png", 1, 1)};
        m_scratch.writeFile("ct/README.txt", "notes");
        m_scratch.writeFile("ct/._slice1.png", "a resource fork");
        QCOMPARE(listStackFiles(m_scratch.getPath("ct")), expectedPaths);
        QCOMPARE(listStackFiles(m_scratch.getPath("ct/slice?.png")), expectedPaths.first(2));
    }

    void reportsInvalidStackAtItsFile()
    {
        const QString square = writeImage("square.png", 4, 4);
        const QString wide = writeImage("wide.png", 8, 4);
        QVERIFY_CONTAINS(getStackError({.layerPaths = {square, square, wide}}),
                         "wide.png: error: the image is 8x4 pixels, but the first layer is 4x4");
        QVERIFY_CONTAINS(getStackError({.layerPaths = {square, m_scratch.getPath("absent.png")}}),
                         "absent.png: error: no such file");
        QVERIFY_CONTAINS(getStackError({.layerPaths = {square, square}}, TextureKind::Texture2D),
                         "a stack of 2 images requires a sampler3D or a sampler2DArray");
        QVERIFY_CONTAINS(getStackError({.layerPaths = {square, square}}, TextureKind::CubeMap),
                         "requires 6 faces, not 2");
        QVERIFY_CONTAINS(getStackError({.facePaths = QStringList(6, square)}), "require a samplerCube");
        QVERIFY_CONTAINS(getStackError({"worley-3d"}, TextureKind::Texture2D), "has layers");
        QVERIFY_CONTAINS(getStackError({"sky"}, {TextureKind::Texture2D, ChannelEncoding::Uint}), "8 or 16 bits");
    }

    void statesLimits()
    {
        QVERIFY_CONTAINS(getStackError({.layerPaths = QStringList(2049, writeImage("small.png", 1, 1))}),
                         "2049 layers, over the limit of 2048");
        const QString strip = writeImage("strip.png", 2049, 1);
        QVERIFY_CONTAINS(getStackError({.path = strip}), "limit of 2048 pixels");
        QCOMPARE(getStackError({.path = strip}, TextureKind::Texture2DArray), "");
        QVERIFY_CONTAINS(getStackError({.layerPaths = QStringList(1025, writeImage("large.png", 512, 512))}),
                         "1025 layers of 512x512 pixels take 1025 MiB, over the limit of 1024 MiB");
    }

    void halvesLayerCountOnlyInMipLevelsOfVolume()
    {
        const QStringList layers(4, writeImage("4.png", 4, 4));
        const QString half = writeImage("2.png", 2, 2);
        const ImageSource source{.mipLevelPaths = {half, half, writeImage("1.png", 1, 1)}, .layerPaths = layers};
        QCOMPARE(loadTestTexture(source, TextureKind::Texture3D).value().countMipLevels(), 3);
        QVERIFY_CONTAINS(getStackError(source, TextureKind::Texture2DArray),
                         "mip level 1 requires 4 files, but has 3");
    }

    void generatesSmoothTileableNoise_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Perlin") << "perlin-3d";
        QTest::newRow("Worley") << "worley-3d";
    }

    void generatesSmoothTileableNoise()
    {
        QFETCH(QString, name);
        const std::vector<QImage> layers = generateBuiltInStack(name);
        QCOMPARE(layers.size(), 64);
        for (int axis = 0; axis < 3; ++axis) {
            const double seamDifference = computePlaneDifference(layers, axis, 63, 0);
            QVERIFY(seamDifference < 1.5 * computePlaneDifference(layers, axis, 31, 32));
            QVERIFY(seamDifference < 0.5 * computePlaneDifference(layers, axis, 8, 40));
        }
        QVERIFY(generateBuiltInStack(name) == layers);
    }
};

LAMPWORK_SUITE(ImageStackTest)

} // namespace lampwork::test

#include "ImageStackTest.moc"
