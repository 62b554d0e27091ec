#include "core/engine/bindings/Bindings.h"
#include "core/glsl/semantic/TranslationUnit.h"
#include "core/grading/evaluation/TestViews.h"

namespace lampwork {
namespace {

bool isInAnyRegion(const Location& location, std::span<const ShaderFile> files)
{
    const auto file = std::ranges::find(files, location.file, &ShaderFile::path);
    return file != files.end() && std::ranges::any_of(file->markedText.regions, [&](const TaskRegion& region) {
               return location.line > region.firstLine && location.line < region.lastLine;
           });
}

bool isNormalMatrix(const QString& name, const PlannedDraw& draw)
{
    const std::vector<glsl::Uniform>& uniforms = draw.latestBuild->program.uniforms;
    const auto uniform = std::ranges::find(uniforms, name, &glsl::Uniform::name);
    const UniformBinding* binding = uniform == uniforms.end() ? nullptr : findBinding(*uniform, draw.overrides);
    return binding && binding->semantic == UniformSemantic::NormalMatrix;
}

bool isWeightAttribute(const QString& name, const PlannedDraw& draw)
{
    return std::ranges::any_of(draw.latestBuild->program.attributes, [&](const glsl::Attribute& attribute) {
        return attribute.name == name &&
               findAttributeSemantic(attribute, draw.overrides) == AttributeSemantic::Weights;
    });
}

/// Whether `node` is a Member or Index that can select the fourth component of its operand.
bool selectsFourthComponent(const glsl::Node& node)
{
    return (node.kind == glsl::NodeKind::Member && glsl::isOneOf(node.text, {"w", "a", "q"})) ||
           (node.kind == glsl::NodeKind::Index && (!node.lastChild()->isConstant || node.lastChild()->text == "3"));
}

void addVariations(const glsl::Node& node, const PlannedDraw& draw, ViewVariations& variations)
{
    const QString name = glsl::toString(node.text);
    if (node.isCallee()) {
        variations.scalesNonUniformly |= name == "inverse";
        variations.usesPerspectiveLight |= name.startsWith("textureProj");
    } else if (node.kind == glsl::NodeKind::Identifier) {
        variations.scalesNonUniformly |= isNormalMatrix(name, draw);
        variations.blendsFourBones |= selectsFourthComponent(*node.parent()) && isWeightAttribute(name, draw);
    } else if (name == "/" || name == "/=") {
        variations.usesPerspectiveLight |= selectsFourthComponent(glsl::skipParentheses(*node.lastChild()));
    }
}

} // namespace

ViewVariations findViewVariations(const FramePlan& plan, std::span<const ShaderFile> files)
{
    ViewVariations variations;
    for (const PlannedDraw& draw : plan.draws)
        for (const std::optional<glsl::CompiledStage>& stage : draw.latestBuild->program.stages.items) {
            const glsl::SharedUnit unit = stage ? stage->getUnit() : nullptr;
            for (const glsl::Node& node : unit ? std::span(unit->tree.nodes) : std::span<const glsl::Node>())
                if (node.isExpression() && !node.range().empty() && isInAnyRegion(unit->locate(node), files))
                    addVariations(node, draw, variations);
        }
    return variations;
}

void blendFourBones(FramePlan& plan)
{
    for (PlannedDraw& draw : plan.draws) {
        const int boneCount = draw.countBones();
        if (!draw.call || boneCount == 0)
            continue;
        // The bones are spread over the skeleton, and are not in the order of their weights.
        const glm::vec4 bones = glm::floor(glm::vec4(0.5F, 0, 0.75F, 0.25F) * float(boneCount));
        for (const glsl::Attribute& attribute : draw.activeBuild->program.attributes) {
            const auto semantic = findAttributeSemantic(attribute, draw.overrides);
            const auto data =
                std::ranges::find(draw.call->attributes, attribute.driverName.toUtf8(), &VertexAttributeData::name);
            if (data != draw.call->attributes.end() &&
                (semantic == AttributeSemantic::Bones || semantic == AttributeSemantic::Weights))
                *data = {.name = data->name,
                         .constantValue =
                             semantic == AttributeSemantic::Bones ? bones : glm::vec4(0.35F, 0.3F, 0.2F, 0.15F)};
        }
    }
}

} // namespace lampwork
