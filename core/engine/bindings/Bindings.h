#pragma once

// The binding table, resources/bindings.json: maps uniform, attribute and sampler names to scene values.

#include "core/document/model/Preset.h"
#include "core/engine/bindings/SceneState.h"
#include "core/engine/bindings/Semantics.h"
#include "core/glsl/Program.h"

namespace lampwork {

enum class Arity { Single, Array, Either };

struct UniformBinding {
    QStringList names;      ///< Aliases. The first is displayed and saved.
    int exactNameCount = 0; ///< This many at the end of `names` are not matched by their words.
    UniformSemantic semantic = UniformSemantic::Matrix;
    CoordinateSpace sourceSpace = CoordinateSpace::Model; ///< Used only for a matrix.
    CoordinateSpace targetSpace =
        CoordinateSpace::World;   ///< For a matrix, the space it maps to; otherwise the value's space.
    bool isSpaceInferred = false; ///< For an automatic binding, `targetSpace` is only the default.
    double scale = 1;             ///< Multiplies a light's color.
    std::vector<glsl::Type> types;
    Arity arity = Arity::Single;

    bool isCompatibleWith(const glsl::Uniform& uniform) const;
    /// Returns a short, translated description of the bound value. `space` replaces a normal matrix's
    /// `targetSpace`.
    QString getTitle(std::optional<CoordinateSpace> space = {}) const;
};

/// As a value in UniformOverrides::bindings, disables binding by name for that uniform.
inline constexpr QLatin1StringView noBinding("none");

std::span<const UniformBinding> getUniformBindings();
/// Returns the binding that is compatible with `uniform` and has `name` or a name with the same words, or null.
const UniformBinding* findBindingByName(const QString& name, const glsl::Uniform& uniform);
/// `words` is a result of NameMatcher::splitName().
const UniformBinding* findBindingByWords(const QStringList& words, const glsl::Uniform& uniform);
/// Whether `overrides` or a `@bind` annotation replaces the automatic binding of `uniform`.
bool hasExplicitBinding(const glsl::Uniform& uniform, const UniformOverrides& overrides);
/// Returns the binding that applies unless `uniform` is overridden, or null. In order of precedence: the entry in
/// `overrides`, the `@bind` annotation, and Uniform::automaticBinding.
const UniformBinding* findBinding(const glsl::Uniform& uniform, const UniformOverrides& overrides);
/// Returns the space of the value of `binding`, which is the result of findBinding().
CoordinateSpace getUniformSpace(const glsl::Uniform& uniform, const UniformBinding& binding,
                                const UniformOverrides& overrides);
/// Returns `u_tex0` for `u_tex0Resolution`, and an empty string for a name without that suffix.
QString getSizedSamplerName(const QString& uniformName);

struct AttributeBinding {
    QStringList names;
    AttributeSemantic semantic = AttributeSemantic::Position;
};

std::span<const AttributeBinding> getAttributeBindings();
std::optional<AttributeSemantic> findAttributeSemantic(const glsl::Attribute& attribute,
                                                       const UniformOverrides& overrides);
/// Returns the constant value of the unbound `attribute` of `program`, chosen to give a visible result.
glm::vec4 computeDefaultValue(const glsl::Attribute& attribute, const glsl::Program& program);
bool readsNormals(const glsl::Program& program);

enum class TextureSemantic { Diffuse, Specular, Normal };

/// Returns the sampler names of each material texture.
std::vector<QStringList> getMeshTextureNames();
/// Returns the material texture that a sampler called `name` is bound to, if any.
std::optional<TextureSemantic> findTextureSemantic(const QString& name);
/// Whether the binding table has an entry for the sampler `name`.
bool isKnownSamplerName(const QString& name);
/// Returns the name of the built-in image for an unbound sampler.
QString getPlaceholderImageName(const QString& name, const glsl::Type& type);
/// Whether `program` samples the input image of a post effect, such as three.js's `tDiffuse`, and reads no normals.
bool isPostEffect(const glsl::Program& program);
/// Returns a value for one element of the unbound `uniform`, chosen to give a visible result.
NumberList computeDefaultValue(const glsl::Uniform& uniform);

} // namespace lampwork
