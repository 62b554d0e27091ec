#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/transforms/Dialect.h"

#include <set>

namespace lampwork::glsl {
namespace {

/// Whether `sampler` is a function argument that can only be a cube map.
bool isUsedAsCubeMap(const TranslationUnit& unit, const Node& sampler)
{
    const Node* argument = &sampler;
    while (argument->parent()->kind == NodeKind::Parentheses)
        argument = argument->parent();
    const Node& call = *argument->parent();
    if (call.kind != NodeKind::Call || (call.symbol && !call.symbol->builtIn))
        return false;
    const std::string_view name = call.firstChild()->text;
    const auto arguments = getArguments(call);
    const auto index =
        size_t(std::ranges::count_if(arguments, [&](const Node& other) { return &other < argument; }));
    if (std::ranges::any_of(unit.functions, [&](const Symbol* function) {
            return function->name == name && index < function->parameters.size() &&
                   function->parameters[index]->type->base == BaseType::SamplerCube;
        }))
        return true;
    const Node* coordinates = argument->nextSibling();
    return name.starts_with("textureCube") ||
           (isOneOf(name, {"texture", "textureLod", "textureGrad"}) && coordinates && coordinates->type->rows == 3);
}

/// Defines those of the functions that three.js has in every fragment shader that `unit` calls.
void defineThreeJsFunctions(const TranslationUnit& unit, Rewrite& rewrite)
{
    constexpr auto encodeSrgb = "vec4(mix(12.92 * c.rgb, 1.055 * pow(abs(c.rgb), vec3(1.0 / 2.4)) - 0.055, "
                                "step(0.0031308, c.rgb)), c.a)";
    constexpr auto decodeSrgb =
        "vec4(mix(c.rgb / 12.92, pow(abs(c.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, c.rgb)), c.a)";
    struct Definition {
        std::string_view name;
        const char* returnType;
        const char* parameterType;
        const char* expression; ///< Of the parameter `c`.
    };
    static constexpr std::array<Definition, 4> definitions{{
        {"luminance", "float", "vec3", "dot(c, vec3(0.2126, 0.7152, 0.0722))"},
        {"linearToOutputTexel", "vec4", "vec4", encodeSrgb},
        {"sRGBTransferOETF", "vec4", "vec4", encodeSrgb},
        {"sRGBTransferEOTF", "vec4", "vec4", decodeSrgb},
    }};
    if (unit.tokens.declaredVersion != 0 || unit.tokens.hasMainImage)
        return;
    for (const Definition& definition : definitions) {
        const auto isUndeclaredCall = [&](const SemanticError& error) {
            return error.kind == SemanticErrorKind::UndeclaredName && error.node->text == definition.name &&
                   error.node->isCallee();
        };
        if (std::ranges::any_of(unit.errors, isUndeclaredCall) && !unit.findFunction(definition.name))
            rewrite.insertBefore(0, QByteArray(definition.returnType) + ' ' + toBytes(definition.name) + '(' +
                                        definition.parameterType + " c) { return " + definition.expression + "; }");
    }
}

} // namespace

void declareHostNames(const TranslationUnit& unit, std::span<const Node* const> uses, Rewrite& rewrite)
{
    std::vector<const BuiltIn*> builtIns;
    std::set<std::string_view> cubeMapNames;
    const auto addBuiltIn = [&](const BuiltIn* builtIn) {
        if (!std::ranges::contains(builtIns, builtIn))
            builtIns.push_back(builtIn);
    };
    for (const Node* use : uses) {
        addBuiltIn(use->symbol->builtIn);
        if (use->type->isOpaque() && isUsedAsCubeMap(unit, *use))
            cubeMapNames.insert(use->text);
    }
    // A channel has a resolution even if it is not sampled.
    if (std::ranges::contains(builtIns, "iChannelResolution", &BuiltIn::name))
        for (const char* name : {"iChannel0", "iChannel1", "iChannel2", "iChannel3"})
            addBuiltIn(findBuiltIns(name).front());
    for (const BuiltIn* builtIn : builtIns) {
        QByteArray declaration = toBytes(builtIn->declarations.front()) + ';';
        if (cubeMapNames.contains(builtIn->name))
            declaration.replace("sampler2D", "samplerCube");
        if (!unit.findGlobalVariable(builtIn->name) && !unit.findFunction(builtIn->name))
            rewrite.insertBefore(0, declaration);
    }
    defineThreeJsFunctions(unit, rewrite);
}

} // namespace lampwork::glsl
