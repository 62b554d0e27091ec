#include "core/debugger/visualization/ValueForwarding.h"

#include "core/debugger/instrumentation/StageLayout.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

// Control points at which the code did not run are left out, so a value that one invocation computes fills its
// patch. The small weight keeps that true on the edge opposite its control point.
constexpr auto patchInterpolation = R"(
vec4 lw_cornerWeights = WEIGHTS;
vec4 lw_sum = vec4(0.0);
float lw_totalWeight = 0.0;
for (int lw_point = 0; lw_point < gl_PatchVerticesIn; ++lw_point) {
    float lw_weight = gl_PatchVerticesIn == CORNERS ? lw_cornerWeights[lw_point & 3] + 1e-6 : 1.0;
    if (INPUT[lw_point].w > 0.0) {
        lw_sum += lw_weight * INPUT[lw_point];
        lw_totalWeight += lw_weight;
    }
}
if (lw_totalWeight > 0.0) lw_visualizedValue = lw_sum / lw_totalWeight;)";

constexpr auto bilinearWeights = "mix(vec4(1, 0, 0, 1), vec4(0, 1, 1, 0), gl_TessCoord.x) *"
                                 "mix(vec4(1, 1, 0, 0), vec4(0, 0, 1, 1), gl_TessCoord.y)";

QByteArray getValueOutputName(Stage stage)
{
    return "lw_visualizedOutput" + QByteArray::number(int(stage));
}

} // namespace

void addValueInput(const Program& program, Stage stage, ValueCode& code)
{
    const QByteArray input = getValueOutputName(findPreviousStage(program, stage));
    code.declarations += "in vec4 " + input + (stage == Stage::Fragment ? ";" : "[];");
    if (stage == Stage::TessControl) {
        code.entry =
            "if (gl_InvocationID < gl_PatchVerticesIn) lw_visualizedValue = " + input + "[gl_InvocationID];";
    } else if (stage == Stage::TessEvaluation) {
        const bool isTriangle = program.tessLayout.value().domain == Domain::Triangles;
        code.entry = QByteArray(patchInterpolation)
                         .replace("WEIGHTS", isTriangle ? "vec4(gl_TessCoord, 0.0)" : bilinearWeights)
                         .replace("CORNERS", isTriangle ? "3" : "4")
                         .replace("INPUT", input);
    } else if (stage == Stage::Geometry) {
        code.declarations += "int lw_emitCount = 0;";
        code.emission = "lw_visualizedValue = " + input + "[lw_emitCount++ % " + input + ".length()];";
    } else {
        code.entry = "lw_visualizedValue = " + input + ';';
    }
}

Result<CompiledStage> createValueOutputStage(const TranslationUnit& unit, Stage stage, Rewrite& rewrite,
                                             const ValueCode& code)
{
    const QByteArray output = getValueOutputName(stage);
    if (stage == Stage::TessControl) {
        // barrier() is allowed only in `main`, so that function keeps its name.
        const Node& main = *unit.findFunction("main")->declaration;
        rewrite.insertBefore(0, code.declarations + "out vec4 " + output + "[];");
        insertAtEntry(main, code.entry, rewrite);
        insertAtExits(main, code.exit + output + "[gl_InvocationID] = lw_visualizedValue;", rewrite);
        StageTokens tokens = unit.tokens;
        rewrite.applyTo(tokens);
        return finishVariant(unit, std::move(tokens));
    }
    for (const Node& node : unit.tree.nodes)
        if (node.text.starts_with("Emit") && isStageControlCall(node))
            rewrite.wrap(node.parent()->range(), "(lw_storeValue(),", ")");
    return finishVariant(
        unit, wrapStage(unit, rewrite, code.declarations + "out vec4 " + output + "; void lw_storeValue();",
                        "void lw_storeValue() {" + code.exit + code.emission + output + " = lw_visualizedValue; }" +
                            "void main() {" + code.entry + "lw_userMain(); lw_storeValue(); }"));
}

} // namespace lampwork::debugger
