#pragma once

// Random valid shaders for property tests. The generator uses no part of core/glsl.

#include <QByteArray>

#include <vector>

namespace lampwork::test {

enum class Dialect { Core330, Core400, Core450, Desktop120, Es100, Es300, Unversioned, Shadertoy };

/// A uniform of a built-in type, or an array of one. The fragment stage reads every element.
struct GeneratedUniform {
    QByteArray name;          ///< As the code spells it: `lights[1].color`.
    QByteArray interfaceName; ///< As `name`, but with the block name in place of an instance name.
    QByteArray referenceName; ///< The interface name in the reference stage.
    QByteArray typeName;
    int arraySize = 0;
    bool hasInitializer = false;
    std::vector<double> values; ///< To render with. Empty for a sampler and if `hasInitializer`.
};

/// Every number that these stages compute is a small integer, so each correct translation renders the same bits.
/// The vertex stages read `vec2 position` in clip space, and the image must be `generatedImageSize` pixels square.
struct GeneratedShader {
    QByteArray label;  ///< The dialect and the seed.
    QByteArray vertex; ///< Empty for Shadertoy.
    QByteArray fragment;
    /// `fragment` with what its host adds. Empty if it relies on an implicit conversion that its version lacks.
    QByteArray conformingFragment;
    /// The same program in GLSL 4.00, with unique names, explicit conversions and explicit zero initializers. If
    /// its uniform `outputsIterationCount` is set, red is the number of loop iterations that were executed.
    QByteArray referenceVertex;
    QByteArray referenceFragment;
    std::vector<GeneratedUniform> uniforms;
};

inline constexpr int generatedImageSize = 8;
inline constexpr const char* generatedSamplerName = "colorMap";

GeneratedShader generateShader(Dialect dialect, int seed);
/// Generates `getSeedCount(defaultSeedCount)` shaders in each dialect.
std::vector<GeneratedShader> generateShaders(int defaultSeedCount);
/// The environment variable LAMPWORK_SEEDS raises `defaultSeedCount` for a longer run.
int getSeedCount(int defaultSeedCount);

} // namespace lampwork::test
