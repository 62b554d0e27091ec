#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace lampwork {

/// A deterministic, tileable square grid of random values. Its `size` is a power of two.
class Noise {
public:
    /// Creates uncorrelated values from -1 to 1.
    static Noise createWhiteNoise(int size, unsigned seed);
    /// The first octave has `cellCount` cells per axis, and each further octave doubles that.
    static Noise createFractalNoise(int size, int cellCount, int octaveCount, float persistence);

    float getValue(int x, int y) const { return m_values[(y & (m_size - 1)) * m_size + (x & (m_size - 1))]; }
    float sampleBilinear(const glm::vec2& point) const;

private:
    explicit Noise(int size) : m_size(size), m_values(size * size) {}
    void addUpsampledOctave(const Noise& coarse, float amplitude);

    int m_size;
    std::vector<float> m_values;
};

} // namespace lampwork
