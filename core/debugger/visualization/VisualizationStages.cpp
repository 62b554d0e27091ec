#include "core/debugger/visualization/VisualizationStages.h"

#include "core/base/Translate.h"
#include "core/debugger/compute/TexelReport.h"
#include "core/debugger/visualization/SelectionInstrumenter.h"
#include "core/engine/graph/TargetDisplay.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

// This precedes the user's code, which can hide built-in functions. It has no loop, which would count toward the
// driver's iteration limit.
constexpr auto colorMapping = R"(
uniform bool lw_raw;
uniform vec2 lw_range;
uniform vec3 lw_colorMap[5];
layout(location = 0) out vec4 lw_visualization;
void lw_writeColor(vec2 lw_pixel) {
    int lw_componentCount = int(lw_visualizedValue.w + 0.5);
    vec3 lw_color = clamp((lw_visualizedValue.xyz - lw_range.x) / (lw_range.y - lw_range.x), 0.0, 1.0);
    if (lw_componentCount == 0) {
        lw_color = vec3((int(lw_pixel.x + lw_pixel.y) & 4) == 0 ? 0.22 : 0.3);
    } else if (any(equal(floatBitsToUint(lw_visualizedValue) & 0x7f800000u, uvec4(0x7f800000u)))) {
        lw_color = vec3(1.0, 0.0, 1.0);
    } else if (lw_componentCount == 1) {
        vec4 lw_weights = clamp(lw_color.x * 4.0 - vec4(0, 1, 2, 3), 0.0, 1.0);
        lw_color = mix(mix(lw_colorMap[0], lw_colorMap[1], lw_weights.x), lw_colorMap[2], lw_weights.y);
        lw_color = mix(mix(lw_color, lw_colorMap[3], lw_weights.z), lw_colorMap[4], lw_weights.w);
    }
    lw_visualization = lw_raw ? lw_visualizedValue : vec4(lw_color, 1.0);
})";

constexpr auto valueDeclaration = "vec4 lw_visualizedValue = vec4(0.0);";

constexpr auto texelDisplayMain = R"(
uniform sampler2D lw_values;
uniform vec2 lw_scale;
in vec2 ndcPosition;
void main() {
    vec2 position = ndcPosition * lw_scale;
    if (any(greaterThan(abs(position), vec2(1.0)))) discard;
    lw_visualizedValue = textureLod(lw_values, position * 0.5 + 0.5, 0.0);
    lw_writeColor(gl_FragCoord.xy);
})";

Diagnostic createMissingExpressionError(const VisualizedExpression& expression)
{
    return makeError(expression.location,
                     Tr::tr("%1 is not in any stage of this draw call").arg(expression.getTitle()));
}

/// Each overload stores its argument in `lw_visualizedValue` and returns it.
QByteArray generateVisualizeFunctions()
{
    QByteArray text;
    for (const BaseType base : {BaseType::Float, BaseType::Int, BaseType::Uint, BaseType::Bool}) {
        for (int rowCount = 1; rowCount <= 4; ++rowCount) {
            const QByteArray type = Type{base, rowCount}.name().toUtf8();
            text += type + " lw_visualize(" + type + " lw_value) { lw_visualizedValue = vec4(vec3(" +
                    formatAsVector4("lw_value", {BaseType::Float, rowCount}) + "), " +
                    QByteArray::number(std::min(rowCount, 3)) + "); return lw_value; }\n";
        }
    }
    return text;
}

Result<CompiledStage> createFragmentVariant(const TranslationUnit& unit, Rewrite& rewrite, const ValueCode& code)
{
    demoteInterface(unit, Storage::Out, rewrite);
    // gl_FragCoord must not be used before a redeclaration of it, so its use goes after the code.
    return finishVariant(unit, wrapStage(unit, rewrite, code.declarations + QByteArray(colorMapping),
                                         "void main() {" + code.entry + "lw_userMain();" + code.exit +
                                             "lw_writeColor(gl_FragCoord.xy); }"));
}

} // namespace

Result<StageVariants> createVisualizationStages(const Program& program, const VisualizedExpression& expression)
{
    // A file that several stages include is shown in the last of them.
    const auto owner = std::ranges::find_last_if(graphicsStages, [&](Stage stage) {
        return program.stages[stage] && !findSelectedTokens(program.stages[stage]->tokens(), expression).empty();
    });
    if (owner.empty())
        return std::unexpected(createMissingExpressionError(expression));
    StageVariants variants;
    for (const Stage stage : owner) {
        if (!program.stages[stage])
            continue;
        const Result<CompiledStage> variant =
            getInstrumentableUnit(program, stage).and_then([&](const SharedUnit& unit) {
                Rewrite rewrite;
                const bool isOwner = stage == owner.front();
                return (isOwner ? instrumentSelection(*unit, findSelectedTokens(unit->tokens, expression),
                                                      expression, rewrite)
                                : ValueCode())
                    .and_then([&](ValueCode code) {
                        code.declarations = valueDeclaration + (isOwner ? generateVisualizeFunctions() : "");
                        if (!isOwner)
                            addValueInput(program, stage, code);
                        return stage == Stage::Fragment ? createFragmentVariant(*unit, rewrite, code)
                                                        : createValueOutputStage(*unit, stage, rewrite, code);
                    });
            });
        if (!variant)
            return std::unexpected(variant.error());
        variants[stage] = *variant;
    }
    return variants;
}

Result<ProgramText> linkTexelVisualization(DebugSession& session, int drawIndex,
                                           const VisualizedExpression& expression)
{
    return getInstrumentableUnit(session.plan().draws[drawIndex].getProgram(), Stage::Compute)
        .and_then([&](const SharedUnit& unit) -> Result<ProgramText> {
            const TokenRange selection = findSelectedTokens(unit->tokens, expression);
            if (selection.empty())
                return std::unexpected(createMissingExpressionError(expression));
            Rewrite rewrite;
            return instrumentSelection(*unit, selection, expression, rewrite).and_then([&](const ValueCode& code) {
                return linkTexelReport(session, drawIndex, std::move(rewrite),
                                       {valueDeclaration + generateVisualizeFunctions(), code.entry, code.exit,
                                        "floatBitsToUint(lw_visualizedValue)"})
                    .transform_error([&](const Diagnostic& error) {
                        return session.findDebuggedImage(drawIndex) ? createUnsupportedExpressionError(expression)
                                                                    : error;
                    });
            });
        });
}

ProgramText createTexelDisplayProgram()
{
    ProgramText program;
    program[Stage::Vertex] = fullScreenVertexShader;
    program[Stage::Fragment] =
        "#version 330 core\n" + QByteArray(valueDeclaration) + colorMapping + texelDisplayMain;
    return program;
}

Diagnostic createUnsupportedExpressionError(const VisualizedExpression& expression)
{
    return makeError(expression.location, Tr::tr("%1 cannot be visualized: select an initialized variable or a "
                                                 "complete expression of scalar or vector type")
                                              .arg(expression.getTitle()));
}

} // namespace lampwork::debugger
