#include "core/assets/Scene.h"
#include "tests/core/assets/TextureTestUtils.h"

namespace lampwork::test {

class CubeMapTest : public QObject {
    Q_OBJECT

    /// Returns the face and texel that `direction` selects, following the table in the OpenGL specification.
    static std::pair<QImage, QPoint> findCubeMapTexel(const DecodedTexture& cube, const glm::vec3& direction)
    {
        const glm::vec3 absoluteDirection = glm::abs(direction);
        const int axis = absoluteDirection.x >= std::max(absoluteDirection.y, absoluteDirection.z) ? 0
                         : absoluteDirection.y >= absoluteDirection.z                              ? 1
                                                                                                   : 2;
        const int face = 2 * axis + (direction[axis] < 0 ? 1 : 0);
        const std::array<glm::vec2, 6> faceCoordinates{{{-direction.z, -direction.y},
                                                        {direction.z, -direction.y},
                                                        {direction.x, direction.z},
                                                        {direction.x, -direction.z},
                                                        {direction.x, -direction.y},
                                                        {-direction.x, -direction.y}}};
        const glm::ivec2 texel((faceCoordinates[face] / absoluteDirection[axis] + 1.0F) * 0.5F *
                               float(cube.images[face].width()));
        return {cube.images[face], {texel.x, texel.y}};
    }

    QStringList writeFaceFiles(int faceSize) const
    {
        QStringList paths;
        for (int face = 0; face < 6; ++face) {
            QImage image = createSolidImage(faceSize, faceSize, QColor(face, faceSize, 0));
            image.setPixelColor(0, 0, QColor(face, faceSize, 255));
            paths += m_scratch.writeFile(QString("%1-%2.png").arg(faceSize).arg(face), encodeTestImage(image));
        }
        return paths;
    }

    TestDirectory m_scratch;

private slots:
    void preservesFaceAndRowOrder()
    {
        const DecodedTexture cube =
            loadTestTexture({.facePaths = writeFaceFiles(4), .mipLevelPaths = writeFaceFiles(2)},
                            TextureKind::CubeMap)
                .value();
        QCOMPARE(cube.kind, TextureKind::CubeMap);
        QCOMPARE(cube.images.size(), 12U);
        for (int i = 0; i < 12; ++i)
            QCOMPARE(cube.images[i].pixelColor(0, 0), QColor(i % 6, i < 6 ? 4 : 2, 255));
    }

    void reportsInvalidFaceCountAndSize()
    {
        QStringList faces = writeFaceFiles(4);
        QVERIFY(getErrorMessage(loadTestTexture({.facePaths = faces})).contains("require a samplerCube"));
        QVERIFY(getErrorMessage(loadTestTexture({.facePaths = faces.first(5)}, TextureKind::CubeMap))
                    .contains("6 faces, not 5"));
        QVERIFY(getErrorMessage(
                    loadTestTexture({.facePaths = faces, .mipLevelPaths = {faces[0]}}, TextureKind::CubeMap))
                    .contains("requires 6 files"));
        faces[3] = writeFaceFiles(2)[3];
        QCOMPARE(getErrorMessage(loadTestTexture({.facePaths = faces}, TextureKind::CubeMap)),
                 faces[3] + ": error: the image is 2x2 pixels, but each face must be 4x4");
    }

    void convertsPanoramaWithCorrectOrientation()
    {
        // Red increases to the right and green downward.
        QImage panorama(256, 128, QImage::Format_RGB32);
        for (int i = 0; i < 256 * 128; ++i)
            panorama.setPixel(i % 256, i / 256, qRgb(i % 256, i / 256, 0));
        const QString path = m_scratch.writeFile("panorama.png", encodeTestImage(panorama));
        const DecodedTexture cube =
            loadTestTexture({.path = path, .mipLevelPaths = {path}}, TextureKind::CubeMap).value();
        QCOMPARE(cube.images.at(11).size(), QSize(32, 32));
        for (const double azimuth : {-170, -100, -60, 0, 20, 80, 120}) {
            for (const double elevation : {-60, -20, 10, 55}) {
                const glm::dvec2 angles = glm::radians(glm::dvec2(azimuth, elevation));
                const auto [face, texel] =
                    findCubeMapTexel(cube, {std::sin(angles.x), std::tan(angles.y), -std::cos(angles.x)});
                QVERIFY(std::abs(face.pixelColor(texel).red() - (127.5 + azimuth * 256 / 360)) < 2);
                QVERIFY(std::abs(face.pixelColor(texel).green() - (63.5 - elevation * 128 / 180)) < 2);
            }
        }
    }

    void alignsSunWithFirstDirectionalLight()
    {
        const glm::vec3 sunDirection = Lights().directional[0].direction;
        const DecodedTexture cube = loadTestTexture({"sky"}, TextureKind::CubeMap).value();
        const auto sampleCubeMap = [&](const glm::vec3& direction) {
            const auto [face, texel] = findCubeMapTexel(cube, direction);
            return getFloatTexel(face, texel.x(), texel.y());
        };
        QVERIFY(sampleCubeMap(sunDirection).r > 10);
        QVERIFY(sampleCubeMap(sunDirection * glm::vec3(-1, 1, 1)).r < 1.5F);

        const QImage panorama = loadTestTexture({"sky"})->images.at(0);
        const glm::ivec2 sunTexel(
            glm::vec2(std::atan2(sunDirection.x, -sunDirection.z) + glm::pi<float>(), std::acos(-sunDirection.y)) /
            glm::pi<float>() * float(panorama.height()));
        QVERIFY(getFloatTexel(panorama, sunTexel.x, sunTexel.y).r > 10);
    }
};

LAMPWORK_SUITE(CubeMapTest)

} // namespace lampwork::test

#include "CubeMapTest.moc"
