#pragma once

// Resolves each uniform's value and its source, for both the engine and the inspector.

#include "core/engine/bindings/Bindings.h"

namespace lampwork {

enum class UniformSource { Override, Bound, Initializer, Default };

struct ResolvedUniform {
    NumberList numbers;                             ///< All array elements, in column-major order.
    UniformSource source = UniformSource::Default;  ///< Override if any element is overridden.
    const UniformBinding* binding = nullptr;        ///< Set even if the value is overridden.
    CoordinateSpace space = CoordinateSpace::Model; ///< The space of a bound position or direction.
    bool isSpaceInferred = false;                   ///< `space` was inferred from the code.
    bool isNegated = false;                         ///< A direction that points away from the light.
    /// The bound value is a function of a scene light, not the light's own property, so editing it overrides it.
    bool isDerived = false;
};

/// `uniform` must not be a sampler.
ResolvedUniform resolveUniform(const glsl::Uniform& uniform, const UniformOverrides& overrides,
                               const SceneState& scene);

/// The uniform that a name such as `lightDir` or `lightDir[1]` refers to, or null.
const glsl::Uniform* findUniform(std::span<const glsl::Uniform> uniforms, const QString& name);
/// Returns an error message if `numbers` is not a valid override for `name`, which is `uniform` or an element.
std::optional<QString> validateOverride(const glsl::Uniform& uniform, const QString& name,
                                        const NumberList& numbers);
/// Returns the texture keys of the sampler `uniform`: its name, or one name per array element.
QStringList getSamplerNames(const glsl::Uniform& uniform);
/// Formats `numbers` in GLSL syntax with four significant digits, such as `vec3(1, 0.5, 0)`.
QString formatUniformValue(const glsl::Uniform& uniform, const NumberList& numbers);

} // namespace lampwork
