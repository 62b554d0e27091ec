#include "bench/Samples.h"

namespace lampwork::bench {

QByteArray generateMarkerShader(double blue, const QByteArray& declarations, const QByteArray& statements)
{
    return "#version 400 core\n"
           "const float a = 0.1, b = 0.2, c = 0.3, d = 0.4, e = 0.5, f = 0.6, g = 0.7, h = 0.8, i = 0.9;\n"
           "uniform vec3 viewPos, omniPos;\nuniform float shine = 40.0;\nin vec3 P, surfaceNormal;\nout vec4 "
           "color;\n" +
           declarations +
           "void main() {\n"
           "    vec3 N = normalize(surfaceNormal), L = normalize(omniPos - P), V = normalize(viewPos - P);\n"
           "    vec3 lit = vec3(0.7, 0.4, 0.2) * max(dot(N, L), " +
           generateUniqueNumber() + ") + pow(max(dot(N, normalize(L + V)), 0.0), shine);\n" + statements +
           "    vec3 mark = vec3(a,\n        0.1,\n        " + QByteArray::number(blue, 'f', 3) +
           ");\n    color = vec4(dot(N, V) > 0.9 ? mark : lit, 1.0);\n}\n";
}

QStringList writeMarkerShaders(const TestDirectory& scratch, const QByteArray& fragment)
{
    return {scratch.writeFile("marked.vert",
                              "#version 400 core\nuniform mat4 modelToClip;\nin vec4 position;\nin vec3 normal;\n"
                              "out vec3 P, surfaceNormal;\nvoid main() {\n    P = position.xyz;\n"
                              "    surfaceNormal = normal;\n    gl_Position = modelToClip * position;\n}\n"),
            scratch.writeFile("marked.frag", fragment)};
}

QByteArray generateFunctions(int lineCount)
{
    QByteArray functions;
    for (int i = 0; i < lineCount / 5; ++i)
        functions +=
            QString(
                "float shape%1(vec3 p)\n{\n    float d = length(p) - %1.5; // one of many\n    return d * d;\n}\n")
                .arg(i)
                .toUtf8();
    return functions;
}

Mesh createTorusMesh(int minTriangleCount)
{
    const Mesh coarseMesh = makeShape(Shape::Torus, getShapeInfo(Shape::Torus).defaultDetail);
    Mesh mesh = subdivideMesh(
        coarseMesh, int(std::ceil(std::sqrt(3.0 * minTriangleCount / double(coarseMesh.indices.size())))));
    mesh.tangents.clear();
    return mesh;
}

QImage createPatternImage(int size)
{
    QImage image(size, size, QImage::Format_RGB32);
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            image.setPixel(x, y, qRgb(x / 32, y / 32, (x ^ y) / 8));
    return image;
}

bool hasCenterChannelValue(const QImage& image, int channel, double expectedValue)
{
    const QColor centerColor = test::getCenterPixel(image);
    return std::abs(std::array{centerColor.red(), centerColor.green(), centerColor.blue()}[channel] -
                    expectedValue * 255) < 2;
}

} // namespace lampwork::bench
