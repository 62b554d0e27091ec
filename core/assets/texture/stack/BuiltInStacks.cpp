#include "core/assets/texture/stack/BuiltInStacks.h"

#include <QColor>

#include <random>

namespace lampwork {
namespace {

constexpr int volumeSize = 64;
constexpr int volumeTexelCount = volumeSize * volumeSize * volumeSize;

using Point = std::array<float, 3>;
/// `volumeTexelCount` values from 0 to 1, with x varying fastest.
using ScalarField = std::vector<float>;

/// A grid of `cellCount` cells per axis, a power of two, that repeats. Each cell has a point in the unit cube.
class RandomLattice {
public:
    explicit RandomLattice(int cellCount) : m_cellCount(cellCount), m_points(cellCount * cellCount * cellCount)
    {
        std::mt19937 generator(cellCount);
        for (Point& point : m_points)
            for (float& coordinate : point)
                coordinate = float(generator() % 1001) / 1000;
    }

    const Point& getPoint(int x, int y, int z) const
    {
        const int mask = m_cellCount - 1;
        return m_points[((z & mask) * m_cellCount + (y & mask)) * m_cellCount + (x & mask)];
    }

private:
    int m_cellCount;
    std::vector<Point> m_points;
};

/// The random points of a cell and its neighbors, ordered by z, y and x offset from -1 to 1.
using Neighborhood = std::array<Point, 27>;

Neighborhood getNeighborhood(const RandomLattice& lattice, int x, int y, int z)
{
    Neighborhood points;
    for (int i = 0; i < 27; ++i)
        points[i] = lattice.getPoint(x + i % 3 - 1, y + i / 3 % 3 - 1, z + i / 9 - 1);
    return points;
}

/// Gradient noise. `x`, `y` and `z` are the position within the cell.
float evaluatePerlinNoise(const Neighborhood& points, float x, float y, float z)
{
    const auto computeWeight = [](float offset) {
        const float t = 1 - std::abs(offset);
        return t * t * t * (t * (6 * t - 15) + 10);
    };
    float sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const int cornerX = corner & 1, cornerY = corner >> 1 & 1, cornerZ = corner >> 2;
        const float* gradient = points[13 + cornerX + 3 * cornerY + 9 * cornerZ].data();
        const float offsetX = x - float(cornerX), offsetY = y - float(cornerY), offsetZ = z - float(cornerZ);
        sum += computeWeight(offsetX) * computeWeight(offsetY) * computeWeight(offsetZ) *
               ((gradient[0] - 0.5F) * offsetX + (gradient[1] - 0.5F) * offsetY + (gradient[2] - 0.5F) * offsetZ);
    }
    return 0.5F + 1.2F * sum;
}

/// The distance to the nearest point, in cells.
float evaluateWorleyNoise(const Neighborhood& points, float x, float y, float z)
{
    float minSquaredDistance = 1;
    const Point* point = points.data();
    for (int cellZ = -1; cellZ <= 1; ++cellZ) {
        for (int cellY = -1; cellY <= 1; ++cellY) {
            for (int cellX = -1; cellX <= 1; ++cellX) {
                const float* position = (point++)->data();
                const float offsetX = position[0] + float(cellX) - x, offsetY = position[1] + float(cellY) - y,
                            offsetZ = position[2] + float(cellZ) - z;
                minSquaredDistance =
                    std::min(minSquaredDistance, offsetX * offsetX + offsetY * offsetY + offsetZ * offsetZ);
            }
        }
    }
    return std::sqrt(minSquaredDistance);
}

template <auto evaluateNoise>
ScalarField generateOctave(int cellCount)
{
    const RandomLattice lattice(cellCount);
    const int cellSize = volumeSize / cellCount;
    const auto getFraction = [cellSize](int offset) { return (float(offset) + 0.5F) / float(cellSize); };
    ScalarField field(volumeTexelCount);
    for (int cell = 0; cell < cellCount * cellCount * cellCount; ++cell) {
        const int cellX = cell % cellCount, cellY = cell / cellCount % cellCount,
                  cellZ = cell / cellCount / cellCount;
        const Neighborhood points = getNeighborhood(lattice, cellX, cellY, cellZ);
        float* origin = &field[((cellZ * volumeSize + cellY) * volumeSize + cellX) * cellSize];
        for (int z = 0; z < cellSize; ++z)
            for (int y = 0; y < cellSize; ++y)
                for (int x = 0; x < cellSize; ++x)
                    origin[(z * volumeSize + y) * volumeSize + x] =
                        evaluateNoise(points, getFraction(x), getFraction(y), getFraction(z));
    }
    return field;
}

/// Calls `getByte()` for each channel of each texel, in order.
std::vector<QImage> generateVolume(int size, auto getByte)
{
    std::vector<QImage> layers;
    for (int z = 0; z < size; ++z) {
        QImage& layer = layers.emplace_back(size, size, QImage::Format_RGBA8888);
        std::generate_n(layer.bits(), layer.sizeInBytes(), std::ref(getByte));
    }
    return layers;
}

/// Green, blue and alpha are the octaves with 4, 8 and 16 cells per axis. Red is their sum, weighted 4:2:1.
template <auto evaluateNoise>
std::vector<QImage> generateFractalVolume()
{
    std::array channels{ScalarField(volumeTexelCount), generateOctave<evaluateNoise>(4),
                        generateOctave<evaluateNoise>(8), generateOctave<evaluateNoise>(16)};
    for (int i = 0; i < volumeTexelCount; ++i)
        channels[0][i] = (4 * channels[1][i] + 2 * channels[2][i] + channels[3][i]) / 7;
    return generateVolume(volumeSize, [&channels, byteIndex = 0]() mutable {
        const float value = channels[byteIndex % 4][byteIndex / 4];
        ++byteIndex;
        return uchar(std::lround(255 * std::clamp(value, 0.0F, 1.0F)));
    });
}

std::vector<QImage> generateWhiteNoiseVolume()
{
    return generateVolume(32, [generator = std::mt19937(103)]() mutable { return uchar(generator() >> 24); });
}

/// Each layer has a hue of its own.
std::vector<QImage> generateCheckerLayers()
{
    constexpr int layerCount = 8, size = 128, squareSize = 16;
    std::vector<QImage> layers;
    for (int layerIndex = 0; layerIndex < layerCount; ++layerIndex) {
        const int hue = 360 * layerIndex / layerCount;
        const QRgb lightColor = QColor::fromHsv(hue, 130, 235).rgb(),
                   darkColor = QColor::fromHsv(hue, 190, 140).rgb();
        QImage& layer = layers.emplace_back(size, size, QImage::Format_RGBA8888);
        for (int y = 0; y < size; ++y)
            for (int x = 0; x < size; ++x)
                layer.setPixel(x, y, (x ^ y) & squareSize ? lightColor : darkColor);
    }
    return layers;
}

struct BuiltInStackEntry {
    const char* name;
    std::vector<QImage> (*generate)();
};

constexpr std::array<BuiltInStackEntry, 4> builtInStackTable{{
    {"noise-3d", generateWhiteNoiseVolume},
    {volumePlaceholderName.data(), generateFractalVolume<evaluatePerlinNoise>},
    {"worley-3d", generateFractalVolume<evaluateWorleyNoise>},
    {arrayPlaceholderName.data(), generateCheckerLayers},
}};

} // namespace

QStringList getBuiltInStackNames()
{
    return builtInStackTable | std::views::transform(&BuiltInStackEntry::name) | std::ranges::to<QStringList>();
}

std::vector<QImage> generateBuiltInStack(const QString& name)
{
    const qsizetype index = getBuiltInStackNames().indexOf(name);
    return index < 0 ? std::vector<QImage>() : builtInStackTable[index].generate();
}

} // namespace lampwork
