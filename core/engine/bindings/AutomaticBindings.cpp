#include "core/engine/bindings/AutomaticBindings.h"

#include "core/engine/bindings/BindingTable.h"
#include "core/engine/bindings/SpaceInference.h"

#include <numeric>

namespace lampwork {
namespace {

struct NameMatch {
    const UniformBinding* binding = nullptr;
    std::optional<CoordinateSpace> namedSpace; ///< As in `lightPosWorld`.
    int lightNumber = 0;                       ///< As in `lights[2].color` or `light2Color`.
};

/// `space` must be the model, world or view space.
glsl::Space toAnnotationSpace(CoordinateSpace space)
{
    return space == CoordinateSpace::Model   ? glsl::Space::Model
           : space == CoordinateSpace::World ? glsl::Space::World
                                             : glsl::Space::View;
}

bool isBoundTo(const NameMatch& match, UniformSemantic semantic)
{
    return match.binding && match.binding->semantic == semantic;
}

const UniformBinding* getFirstBinding(UniformSemantic semantic)
{
    return &*std::ranges::find(getUniformBindings(), semantic, &UniformBinding::semantic);
}

/// Matches a name that also has a light's number or a coordinate space among its words.
NameMatch matchQualifiedName(const glsl::Uniform& uniform)
{
    QStringList words = getUniformMatcher().splitName(uniform.name);
    const auto isNumber = [](const QString& word) { return word.front().isDigit(); };
    const auto number = std::ranges::find_if(words, isNumber);
    const int lightNumber = number == words.end() ? 0 : number->toInt();
    if (words.removeIf(isNumber) > 0)
        if (const UniformBinding* binding = findBindingByWords(words, uniform);
            binding && isLightSemantic(binding->semantic))
            return {.binding = binding, .lightNumber = lightNumber};
    for (const auto& [word, space] : getBindingTable().spacesByWord.asKeyValueRange()) {
        QStringList otherWords = words;
        if (otherWords.removeOne(word))
            if (const UniformBinding* binding = findBindingByWords(otherWords, uniform);
                binding && binding->isSpaceInferred && binding->semantic != UniformSemantic::NormalMatrix)
                return {binding, space, lightNumber};
    }
    return {};
}

NameMatch matchUniformName(const glsl::Uniform& uniform, const QSet<QString>& samplerNames)
{
    if (uniform.hasInitializer || uniform.type.isOpaque())
        return {};
    if (const UniformBinding* textureSize = getFirstBinding(UniformSemantic::TextureSize);
        textureSize->isCompatibleWith(uniform) && samplerNames.contains(getSizedSamplerName(uniform.name)))
        return {textureSize};
    if (const UniformBinding* binding = findBindingByName(uniform.name, uniform))
        return {binding};
    if (const NameMatch match = matchQualifiedName(uniform); match.binding)
        return match;
    // A block only groups uniforms, but a struct's name says what its vectors belong to.
    const bool isBlockMember = uniform.driverName != uniform.name;
    if (uniform.name.contains('.') && (isBlockMember || uniform.type.isMatrix()))
        return {findBindingByName(uniform.name.section('.', 1), uniform)};
    return {};
}

QString getStructName(const glsl::Uniform& uniform)
{
    return uniform.name.section('.', 0, -2);
}

class AutomaticBinder {
public:
    AutomaticBinder(glsl::Program& program, const UniformOverrides& overrides)
        : m_program(program), m_overrides(overrides), m_uniforms(program.uniforms)
    {
    }

    void assignBindings()
    {
        QSet<QString> samplerNames;
        for (const glsl::Uniform& uniform : m_uniforms)
            if (uniform.type.isOpaque())
                samplerNames << uniform.name;
        for (const glsl::Uniform& uniform : m_uniforms)
            m_matches.push_back(matchUniformName(uniform, samplerNames));
        identifySpotLights();
        for (auto [uniform, match] : std::views::zip(m_uniforms, m_matches))
            if (match.binding)
                uniform.automaticBinding = {size_t(match.binding - getUniformBindings().data()),
                                            match.namedSpace.transform(toAnnotationSpace)};
        assignLightIndices();
        scaleRadiances();
        if (!usesLessonConvention())
            inferSpaces();
        if (isPostEffect(m_program))
            for (glsl::Uniform& uniform : m_uniforms)
                if (uniform.type.isReal() && !uniform.type.isMatrix())
                    uniform.automaticBinding.defaultValue =
                        findDefaultValue(getBindingTable().postEffectValueRules, uniform.name, uniform.type)
                            .value_or(NumberList());
    }

private:
    /// The direction of a struct that also has a position and a cutoff is the axis of a spotlight.
    void identifySpotLights()
    {
        QSet<QString> positionedStructs;
        QSet<QString> structsWithCutoff;
        for (const auto& [uniform, match] : std::views::zip(m_uniforms, m_matches)) {
            if (isBoundTo(match, UniformSemantic::LightPosition))
                positionedStructs << getStructName(uniform);
            else if (!match.binding && uniform.name.contains("cutoff", Qt::CaseInsensitive))
                structsWithCutoff << getStructName(uniform);
        }
        positionedStructs.intersect(structsWithCutoff).remove({});
        for (auto [uniform, match] : std::views::zip(m_uniforms, m_matches))
            if (isBoundTo(match, UniformSemantic::LightDirections) &&
                positionedStructs.contains(getStructName(uniform)))
                match.binding = getFirstBinding(UniformSemantic::SpotDirection);
    }

    /// Numbers the lights of each array, and divides the intensity among the kinds of light struct, such as
    /// `dirLight`, `pointLights` and `spotLight`, so that their sum does not saturate.
    void assignLightIndices()
    {
        const auto getLightKind = [](const glsl::Uniform& uniform) {
            QString kind = getStructName(uniform);
            kind.removeIf([](QChar character) { return !character.isLetter(); });
            return kind;
        };
        auto lights = std::views::zip(m_uniforms, m_matches) | std::views::filter([](const auto& entry) {
                          const UniformBinding* binding = std::get<1>(entry).binding;
                          return binding && isLightSemantic(binding->semantic);
                      });
        std::map<QString, std::map<int, int>> indicesByKind;
        for (const auto& [uniform, match] : lights)
            indicesByKind[getLightKind(uniform)][match.lightNumber] = 0;
        for (auto& indicesByNumber : indicesByKind | std::views::values)
            std::ranges::iota(indicesByNumber | std::views::values, 0);
        const size_t structKindCount = indicesByKind.size() - indicesByKind.count({});
        for (auto [uniform, match] : lights) {
            const QString kind = getLightKind(uniform);
            glsl::AutomaticBinding& automatic = uniform.automaticBinding;
            automatic.lightIndex = indicesByKind[kind][match.lightNumber];
            automatic.lightCount = int(indicesByKind[kind].size());
            if (!kind.isEmpty() && !hasCoordinateSpace(match.binding->semantic))
                automatic.scale = 1.0 / double(structKindCount);
        }
    }

    /// A physically based shader divides an array of light colors by pi and by the squared distance.
    void scaleRadiances()
    {
        constexpr double radianceScale = 8;
        const auto isMetalness = [](const glsl::Uniform& uniform) {
            return uniform.name.contains("metal", Qt::CaseInsensitive);
        };
        for (auto [uniform, match] : std::views::zip(m_uniforms, m_matches))
            if (isBoundTo(match, UniformSemantic::LightColor) && match.binding->arity == Arity::Array &&
                std::ranges::any_of(m_uniforms, isMetalness))
                uniform.automaticBinding.scale = radianceScale;
    }

    /// The lessons' names have fixed spaces, so that an exercise on mixed spaces shows the error.
    bool usesLessonConvention() const
    {
        bool hasLessonName = false;
        for (const auto& [uniform, match] : std::views::zip(m_uniforms, m_matches)) {
            if (!match.binding)
                continue;
            const UniformBinding& binding = *match.binding;
            const bool isModelSpace = binding.targetSpace == CoordinateSpace::Model;
            if (binding.isSpaceInferred && !isModelSpace && binding.semantic != UniformSemantic::CameraPosition)
                return false;
            hasLessonName |= (uniform.name == binding.names.front() && uniform.name.endsWith("ToClip")) ||
                             (hasCoordinateSpace(binding.semantic) && isModelSpace && !binding.isSpaceInferred);
        }
        return hasLessonName;
    }

    UniformSpaceInput createSpaceInput(const glsl::Uniform& uniform) const
    {
        const UniformBinding* binding = findBinding(uniform, m_overrides);
        if (!binding)
            return {};
        // A host defines the meaning of the uniforms that it declares.
        const bool isInferred = binding->isSpaceInferred && uniform.location.line > 0 && uniform.isReferenced &&
                                !hasExplicitBinding(uniform, m_overrides) && !uniform.annotations.space &&
                                !uniform.automaticBinding.space;
        return {binding,
                isInferred ? std::nullopt : std::optional(getUniformSpace(uniform, *binding, m_overrides))};
    }

    void inferSpaces()
    {
        std::vector<UniformSpaceInput> inputs;
        inputs.reserve(m_uniforms.size());
        for (const glsl::Uniform& uniform : m_uniforms)
            inputs.push_back(createSpaceInput(uniform));
        const auto isInferred = [](const UniformSpaceInput& input) { return input.binding && !input.fixedSpace; };
        if (!m_program.isCompilable || std::ranges::none_of(inputs, isInferred))
            return;
        const std::vector<UniformUsage> usages = inferUniformUsage(m_program, inputs, m_overrides);

        // Without a constraint, a vector takes the default space of a normal matrix that it is combined with, or
        // else the space of the program's other vectors.
        std::map<int, CoordinateSpace> spacesByClass;
        std::optional<CoordinateSpace> programSpace;
        bool hasWorldSpaceName = false;
        for (const auto& [input, usage] : std::views::zip(inputs, usages)) {
            if (!isInferred(input))
                continue;
            const bool isVector = input.binding->semantic != UniformSemantic::NormalMatrix;
            if (usage.space && *usage.space <= CoordinateSpace::View) {
                spacesByClass[usage.spaceClass] = *usage.space;
                if (isVector && !programSpace)
                    programSpace = usage.space;
            } else if (!isVector) {
                spacesByClass.emplace(usage.spaceClass, input.binding->targetSpace);
            }
            hasWorldSpaceName |= isVector && input.binding->targetSpace == CoordinateSpace::World;
        }
        if (!programSpace && hasWorldSpaceName)
            programSpace = CoordinateSpace::World;

        for (auto [uniform, input, usage] : std::views::zip(m_uniforms, inputs, usages)) {
            glsl::AutomaticBinding& automatic = uniform.automaticBinding;
            constexpr double visibleAngleDegrees = 20;
            if (usage.isInDegrees && uniform.type.isScalar() &&
                uniform.name.contains("cutoff", Qt::CaseInsensitive))
                automatic.defaultValue = {visibleAngleDegrees *
                                          (uniform.name.contains("outer", Qt::CaseInsensitive) ? 1.5 : 1)};
            if (input.binding && input.binding->semantic == UniformSemantic::LightDirections &&
                usage.isNegated == true)
                automatic.scale = -1;
            if (!isInferred(input))
                continue;
            const auto classSpace = spacesByClass.find(usage.spaceClass);
            automatic.space = (classSpace == spacesByClass.end() ? programSpace : classSpace->second)
                                  .transform(toAnnotationSpace);
            automatic.isSpaceInferred = automatic.space.has_value();
        }
    }

    glsl::Program& m_program;
    const UniformOverrides& m_overrides;
    std::vector<glsl::Uniform>& m_uniforms;
    std::vector<NameMatch> m_matches; ///< Parallel to `m_uniforms`.
};

} // namespace

void assignAutomaticBindings(glsl::Program& program, const UniformOverrides& overrides)
{
    AutomaticBinder(program, overrides).assignBindings();
}

} // namespace lampwork
