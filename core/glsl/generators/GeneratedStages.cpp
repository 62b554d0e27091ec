#include "core/glsl/generators/GeneratedStages.h"

#include "core/glsl/generators/DeclarationFormatter.h"
#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::glsl {
namespace {

enum class VaryingSemantic {
    Position,
    ViewPosition,
    Normal,
    ViewNormal,
    Tangent,
    Bitangent,
    Uv,
    Color,
    ShadowCoord
};

/// Returns `name` in lower case, without underscores, a generated prefix, an output suffix or a final 0.
QByteArray normalizeVaryingName(std::string_view name)
{
    QByteArray normalized = toBytes(removeOutputSuffix(name)).toLower().replace('_', "");
    if (normalized.startsWith("lw"))
        normalized.remove(0, 2);
    if (normalized.endsWith('0'))
        normalized.chop(1);
    return normalized;
}

std::optional<VaryingSemantic> findVaryingSemantic(std::string_view name)
{
    using enum VaryingSemantic;
    static const std::vector<std::pair<VaryingSemantic, QByteArrayList>> commonNames{
        {Uv, {"uv", "uvs", "st", "texcoord", "texcoords", "texturecoord", "texturecoords", "texuv", "coord"}},
        {ViewNormal, {"viewnormal", "eyenormal", "normalview", "normaleye"}},
        {ViewPosition, {"viewposition", "eyeposition", "positionview", "positioneye"}},
        {Normal, {"normal", "norm", "n", "worldnormal", "normalworld", "surfacenormal", "normalinterp"}},
        {Position, {"position", "pos", "p", "worldpos", "worldposition", "positionworld", "surfacepos"}},
        {Tangent, {"tangent"}},
        {Bitangent, {"bitangent", "binormal"}},
        {Color, {"color", "colour", "frontcolor"}},
        {ShadowCoord, {"lightcoord"}},
    };
    const QByteArray normalized = normalizeVaryingName(name);
    for (const char* prefix :
         {"", "v", "f", "vs", "fs", "in", "out", "frag", "vert", "vertex", "var", "pass", "our"})
        for (const auto& [semantic, names] : commonNames)
            if (normalized.startsWith(prefix) && names.contains(normalized.sliced(qstrlen(prefix))))
                return semantic;
    return {};
}

/// Returns a vec4 expression, from which a smaller varying takes the first components.
QByteArray getVaryingExpression(VaryingSemantic semantic, bool isFullScreen)
{
    using enum VaryingSemantic;
    if (isFullScreen) {
        switch (semantic) {
        case Uv: return "vec4(lw_corner, 0.0, 1.0)";
        case Position: return "gl_Position";
        case Color: return "vec4(1.0)";
        default: return "vec4(0.0, 0.0, 1.0, 0.0)";
        }
    }
    switch (semantic) {
    case Position: return "u_modelMatrix * a_position";
    case ViewPosition: return "modelToView * a_position";
    case Normal: return "vec4(normalize(normalToWorld * a_normal), 0.0)";
    case ViewNormal: return "vec4(normalize(normalToView * a_normal), 0.0)";
    case Tangent: return "vec4(mat3(u_modelMatrix) * a_tangent.xyz, a_tangent.w)";
    case Bitangent: return "u_modelMatrix * vec4(cross(a_normal, a_tangent.xyz) * a_tangent.w, 0.0)";
    case Uv: return "vec4(a_texcoord, 0.0, 1.0)";
    case Color: return "a_color";
    case ShadowCoord: return "0.5 * (u_lightMatrix * a_position + (u_lightMatrix * a_position).w)";
    }
    return {};
}

struct GeneratedVarying {
    QByteArray target;
    Type type;
    VaryingSemantic semantic;
};

} // namespace

GeneratedVertexStage generateVertexStage(const TranslationUnit& next, Stage nextStage, GeometryMode mode)
{
    constexpr size_t maxVaryingCount = 128; // More than any driver accepts.
    GeneratedVertexStage generated{{}, mode != GeometryMode::Mesh && nextStage == Stage::Fragment};
    std::vector<GeneratedVarying> varyings;
    const auto addVarying = [&](const Symbol& input, const Type& type, const QByteArray& prefix) {
        const std::optional<VaryingSemantic> semantic = findVaryingSemantic(input.name);
        if (!semantic || !type.isReal() || type.isMatrix() || varyings.size() >= maxVaryingCount)
            return false;
        varyings.push_back({prefix + toBytes(input.name), type, *semantic});
        const bool needsMesh =
            semantic != VaryingSemantic::Uv && semantic != VaryingSemantic::Color && type.rows > 2;
        if (needsMesh && mode != GeometryMode::FullScreen && next.getAccess(input) != Access::None)
            generated.isFullScreen = false;
        return true;
    };
    DeclarationFormatter formatter;
    for (const Symbol* input : findInterfaceVariables(next, Storage::In)) {
        if (input->isPatch)
            continue;
        const QByteArray qualifiers = DeclarationFormatter::formatQualifiers(*input) + "out ";
        const Type& type = getPerVertexType(*input, nextStage);
        if (input->isBlockInstance()) {
            const Symbol& block = *type.getInnermostElement().structure;
            const QByteArray instance = "lw_" + toBytes(block.name);
            for (const Symbol* member : block.members)
                if (!type.isArray())
                    addVarying(*member, *member->type, instance + '.');
            generated.text += qualifiers + formatter.formatElementType(type) + ' ' + instance +
                              DeclarationFormatter::formatArraySizes(type) + ";\n";
        } else if (addVarying(*input, type, {})) {
            generated.text += qualifiers + type.name().toUtf8() + ' ' + toBytes(input->name) + ";\n";
        }
    }

    generated.text.prepend(formatter.structDefinitions());

    QByteArray body = generated.isFullScreen ? "vec2 lw_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;\n"
                                               "gl_Position = vec4(lw_corner * 2.0 - 1.0, 0.0, 1.0);\n"
                                             : "    gl_Position = u_modelViewProjectionMatrix * a_position;\n";
    for (const GeneratedVarying& varying : varyings)
        body += "    " + varying.target + " = " + varying.type.name().toUtf8() + '(' +
                getVaryingExpression(varying.semantic, generated.isFullScreen) + ");\n";
    for (const QByteArray declaration :
         {"in vec4 a_position", "in vec3 a_normal", "in vec2 a_texcoord", "in vec4 a_tangent", "in vec4 a_color",
          "uniform mat4 u_modelViewProjectionMatrix", "uniform mat4 u_modelMatrix", "uniform mat4 modelToView",
          "uniform mat3 normalToWorld", "uniform mat3 normalToView", "uniform mat4 u_lightMatrix"})
        if (body.contains(declaration.split(' ').last()))
            generated.text += declaration + ";\n";
    generated.text += "\nvoid main()\n{\n" + body + "}\n";
    return generated;
}

QByteArray generateFragmentStage()
{
    return "out vec4 color;\n\nvoid main()\n{\n    color = vec4(0.8, 0.8, 0.8, 1.0);\n}\n";
}

} // namespace lampwork::glsl
