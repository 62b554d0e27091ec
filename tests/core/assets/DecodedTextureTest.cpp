#include "core/assets/texture/Images.h"
#include "tests/core/assets/TextureTestUtils.h"

#include <QRandomGenerator>

namespace lampwork::test {

class DecodedTextureTest : public QObject {
    Q_OBJECT

    /// Returns an 8x2 image with a top row of (4, 2, 1) and a bottom row of 0.25.
    static QByteArray createRadianceFile(bool isRunLengthEncoded)
    {
        QByteArray file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n";
        for (const QByteArray& pixel : {QByteArray("\x80\x40\x20\x83"), QByteArray("\x80\x80\x80\x7F")}) {
            file += isRunLengthEncoded ? QByteArray("\2\2\0\x08", 4) : pixel.repeated(8);
            for (const char channel : isRunLengthEncoded ? pixel : QByteArray())
                file += QByteArray("\x88") + channel;
        }
        return file;
    }

    /// Returns an uncompressed 1x1 gray TIFF file whose texel is `samples`, followed by straight alpha if there is
    /// room.
    static QByteArray createGrayTiff(const QByteArray& samples, quint16 bitsPerSample)
    {
        const auto sampleCount = quint16(samples.size() * 8 / bitsPerSample);
        std::map<quint16, quint16> fields{{256, 1}, {257, 1},           {258, bitsPerSample},          {262, 1},
                                          {273, 8}, {277, sampleCount}, {279, quint16(samples.size())}};
        if (sampleCount == 2)
            fields[338] = 2;
        QByteArray file;
        QDataStream stream(&file, QIODevice::WriteOnly);
        stream << quint32(0x4D4D002A) << quint32(8 + samples.size());
        stream.writeRawData(samples.constData(), int(samples.size()));
        stream << quint16(fields.size());
        for (const auto& [tag, value] : fields)
            stream << tag << quint16(3) << quint32(1) << value << quint16(0);
        stream << quint32(0);
        return file;
    }

    TestDirectory m_scratch;

private slots:
    void storesBottomRowFirstUnlessFlipped()
    {
        QImage image = createSolidImage(3, 2, Qt::red);
        image.setPixelColor(0, 1, Qt::blue);
        const ImageSource source{.path = m_scratch.writeFile("not really.jpg", encodeTestImage(image))};
        const DecodedTexture texture = loadTestTexture(source).value();
        QCOMPARE(texture.format, PixelFormat::Rgba8);
        QCOMPARE(texture.images.at(0).pixelColor(0, 0), QColor(Qt::blue));
        QCOMPARE(texture.thumbnail.pixelColor(0, 1), QColor(Qt::blue));
        QCOMPARE(
            loadTestTexture(source, TextureKind::Texture2D, {.isFlipped = true})->images.at(0).pixelColor(0, 1),
            QColor(Qt::blue));
        QCOMPARE(loadTestTexture(source, TextureKind::Texture2D, {.isSrgb = true})->format, PixelFormat::Srgba8);
    }

    void preserves16BitDepthAndDecodesSrgb()
    {
        QImage image(1, 1, QImage::Format_RGBA64);
        image.fill(QColor::fromRgba64(0x8000, 0x0123, 0xFFFF, 0x8000));
        const ImageSource source{.path = m_scratch.writeFile("deep.png", encodeTestImage(image))};
        QCOMPARE(loadTestTexture(source)->format, PixelFormat::Rgba16);
        QCOMPARE(loadTestTexture(source)->images.at(0), image);
        const QRgba64 linear = loadTestTexture(source, TextureKind::Texture2D, {.isSrgb = true})
                                   ->images.at(0)
                                   .pixelColor(0, 0)
                                   .rgba64();
        QVERIFY(std::abs(linear.red() - 0.21405 * 0xFFFF) < 2);
        QCOMPARE(linear.green(), 23);
        QCOMPARE(linear.blue(), 0xFFFF);
        QCOMPARE(linear.alpha(), 0x8000);
    }

    void preservesRadianceValuesAboveOne()
    {
        for (const bool isRunLengthEncoded : {false, true}) {
            const DecodedTexture texture =
                loadTestTexture({.path = m_scratch.writeFile("light.hdr", createRadianceFile(isRunLengthEncoded))})
                    .value();
            QCOMPARE(texture.format, PixelFormat::RgbaFloat);
            QCOMPARE(getFloatTexel(texture.images.at(0), 7, 0), glm::vec4(0.25, 0.25, 0.25, 1));
            QCOMPARE(getFloatTexel(texture.images.at(0), 7, 1), glm::vec4(4, 2, 1, 1));
        }
    }

    void rejectsRadianceTruncatedAtAnyOffset()
    {
        for (const bool isRunLengthEncoded : {false, true}) {
            const QByteArray completeFile = createRadianceFile(isRunLengthEncoded);
            for (qsizetype size = 0; size < completeFile.size(); ++size)
                QVERIFY2(!decodeImage(completeFile.first(size), "cut.hdr"), QByteArray::number(size));
        }
        const QByteArray largerFile =
            "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 40 +X 4\n" + QByteArray(640, '\x80');
        QVERIFY(decodeImage(largerFile, "whole.hdr"));
        QVERIFY(!decodeImage(largerFile.chopped(1), "cut.hdr"));
    }

    void decodesRawAndRunLengthEncodedTga()
    {
        // 50x2, from the bottom: a row of red, then one of blue.
        for (const bool isRunLengthEncoded : {false, true}) {
            QByteArray file = QByteArray::fromHex(isRunLengthEncoded ? "00000a" : "000002") + QByteArray(9, 0) +
                              QByteArray::fromHex("320002001800");
            for (const QByteArray& pixel : {QByteArray::fromHex("0000ff"), QByteArray::fromHex("ff0000")})
                file += isRunLengthEncoded ? "\xB1" + pixel : pixel.repeated(50);
            const QImage image = decodeImage(file, "whole.tga").value();
            QCOMPARE(image.pixelColor(49, 0), QColor(Qt::blue));
            QCOMPARE(image.pixelColor(0, 1), QColor(Qt::red));
            for (qsizetype size = 0; size < file.size(); ++size)
                QVERIFY2(!decodeImage(file.first(size), "cut.tga"), QByteArray::number(size));
        }
    }

    void findsEndOfJpegByItsMarkers()
    {
        const QByteArray jpeg = encodeTestImage(createSolidImage(64, 64, Qt::green), "jpg");
        QVERIFY(decodeImage(jpeg + "video \xFF\xDA data", "motion.jpg"));

        // The end marker of a thumbnail in an APP2 segment does not end the image.
        const QByteArray segment = QByteArray::fromHex("ffe20006ffd8ffd9");
        const QByteArray jpegWithThumbnail = jpeg.first(2) + segment + jpeg.sliced(2);
        QVERIFY(decodeImage(jpegWithThumbnail, "whole.jpg"));
        QVERIFY(!decodeImage(jpegWithThumbnail.chopped(10), "truncated.jpg"));
    }

    void preservesColorOfTransparentTiffTexels()
    {
        for (const QImage::Format format : {QImage::Format_RGBA8888, QImage::Format_RGBA64}) {
            QImage image(2, 1, format);
            image.setPixelColor(0, 0, QColor(200, 100, 50, 0));
            image.setPixelColor(1, 0, QColor(200, 100, 50, 3));
            QCOMPARE(decodeImage(encodeTestImage(image, "tiff"), "straight.tif").value(), image);
        }
        QImage premultipliedImage(1, 1, QImage::Format_ARGB32_Premultiplied);
        premultipliedImage.fill(QColor(255, 0, 0, 51));
        QCOMPARE(
            decodeImage(encodeTestImage(premultipliedImage, "tiff"), "associated.tif").value().pixelColor(0, 0),
            QColor(255, 0, 0, 51));
    }

    void readsGrayTiffOrNamesItsBitDepth()
    {
        QCOMPARE(decodeImage(createGrayTiff("\x64\x05", 8), "alpha.tif").value().pixelColor(0, 0),
                 QColor(100, 100, 100, 5));
        const Result<QImage> deepImage = decodeImage(createGrayTiff("\1\2\3\4", 32), "height.tif");
        QVERIFY(!deepImage);
        QVERIFY_CONTAINS(deepImage.error().message, "32 bits per sample");
    }

    void reportsInvalidImageWithPath()
    {
        QImage noise(64, 64, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), 64 * 64);
        for (const char* format : {"png", "jpg", "bmp", "webp", "tiff", "ppm"}) {
            const QByteArray completeFile = encodeTestImage(noise, format);
            QVERIFY2(loadTestTexture({.path = m_scratch.writeFile("whole", completeFile)}), format);
            const QString path = m_scratch.writeFile("cut", completeFile.first(completeFile.size() / 2));
            QVERIFY2(getErrorMessage(loadTestTexture({.path = path})).startsWith(path), format);
        }
        QVERIFY(getErrorMessage(loadTestTexture({.path = m_scratch.getPath("gone.png")}))
                    .endsWith("gone.png: error: no such file"));
        QVERIFY(getErrorMessage(loadTestTexture({.path = m_scratch.writeFile("text.png", "hello")}))
                    .contains("unsupported image format"));
        const QString oversizedPath =
            m_scratch.writeFile("wide.png", encodeTestImage(createSolidImage(16385, 1, Qt::red)));
        QVERIFY(getErrorMessage(loadTestTexture({.path = oversizedPath})).contains("over the limit of 16384"));
        QVERIFY(getErrorMessage(loadTestTexture({.builtInName = "brick"})).contains("bricks-normal"));
    }

    void loadsMipLevelsAndValidatesSizes()
    {
        const auto writeImageFile = [&](int width, int height, const QColor& color) {
            return m_scratch.writeFile(QString("%1x%2.png").arg(width).arg(height),
                                       encodeTestImage(createSolidImage(width, height, color)));
        };
        ImageSource source{.path = writeImageFile(5, 2, Qt::red),
                           .mipLevelPaths = {writeImageFile(2, 1, Qt::green), writeImageFile(1, 1, Qt::blue)}};
        const DecodedTexture texture = loadTestTexture(source).value();
        QCOMPARE(texture.images.size(), 3U);
        QCOMPARE(texture.images[2].pixelColor(0, 0), QColor(Qt::blue));
        source.mipLevelPaths += source.mipLevelPaths[1];
        QVERIFY(getErrorMessage(loadTestTexture(source)).contains("too many mip levels"));
        source.mipLevelPaths = {writeImageFile(3, 3, Qt::red)};
        QVERIFY(getErrorMessage(loadTestTexture(source))
                    .endsWith("3x3.png: error: the image is 3x3 pixels, but its mip level must be 2x1"));
    }

    void loadsEveryBuiltInAs2dAndCubeMap()
    {
        for (const QString& name : getBuiltInImageNames()) {
            QCOMPARE(loadTestTexture({name})->images.size(), 1U);
            const DecodedTexture cube = loadTestTexture({name}, TextureKind::CubeMap).value();
            QCOMPARE(cube.images.size(), 6U);
            QCOMPARE(cube.images[5].width(), cube.images[0].height());
            QVERIFY(!cube.thumbnail.isNull() && cube.thumbnail.width() <= 96);
        }
    }

    void tiltsBrickEdgeNormalsOutward()
    {
        // The first brick fills the bottom left 128x64 texels.
        const QImage normals = loadTestTexture({"bricks-normal"})->images.at(0);
        QVERIFY(normals.pixelColor(5, 32).red() < 90 && normals.pixelColor(122, 32).red() > 165);
        QVERIFY(normals.pixelColor(64, 5).green() < 90 && normals.pixelColor(64, 58).green() > 165);
    }
};

LAMPWORK_SUITE(DecodedTextureTest)

} // namespace lampwork::test

#include "DecodedTextureTest.moc"
