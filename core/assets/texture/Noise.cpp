#include "core/assets/texture/Noise.h"

#include <random>

namespace lampwork {

Noise Noise::createWhiteNoise(int size, unsigned seed)
{
    Noise noise(size);
    std::mt19937 generator(seed);
    for (float& value : noise.m_values)
        value = float(generator() % 2001) / 1000 - 1;
    return noise;
}

Noise Noise::createFractalNoise(int size, int cellCount, int octaveCount, float persistence)
{
    Noise noise(size);
    for (int octave = 0; octave < octaveCount; ++octave)
        noise.addUpsampledOctave(createWhiteNoise(cellCount << octave, octave + 3),
                                 float(std::pow(persistence, octave)));
    return noise;
}

float Noise::sampleBilinear(const glm::vec2& point) const
{
    const int x = int(point.x) - (point.x < 0 ? 1 : 0), y = int(point.y) - (point.y < 0 ? 1 : 0);
    const float fractionX = point.x - float(x), fractionY = point.y - float(y);
    return glm::mix(glm::mix(getValue(x, y), getValue(x + 1, y), fractionX),
                    glm::mix(getValue(x, y + 1), getValue(x + 1, y + 1), fractionX), fractionY);
}

void Noise::addUpsampledOctave(const Noise& coarse, float amplitude)
{
    const int scale = m_size / coarse.m_size;
    std::vector<float> weights(scale);
    for (int step = 0; step < scale; ++step)
        weights[step] = glm::smoothstep(0.0F, float(scale), float(step));
    auto value = m_values.begin();
    for (int y = 0; y < m_size; ++y) {
        const auto sampleColumn = [&, row = y / scale, share = weights[y % scale]](int x) {
            return amplitude * glm::mix(coarse.getValue(x, row), coarse.getValue(x, row + 1), share);
        };
        for (int x = 0; x < coarse.m_size; ++x) {
            const float left = sampleColumn(x), right = sampleColumn(x + 1);
            for (const float weight : weights)
                *value++ += left + (right - left) * weight;
        }
    }
}

} // namespace lampwork
