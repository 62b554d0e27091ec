#include "core/debugger/picking/InputCapture.h"

#include "core/debugger/instrumentation/StageVariant.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

// The derivatives come before the user's code, which can discard a neighboring pixel.
constexpr auto captureMain = R"(
uniform int lw_reading;
uniform float lw_candidateId;
layout(location = 0) out vec4 lw_cell;
void main() {
    vec4 lw_slot = vec4(0.0);
    SLOTS
    vec4 lw_dx = dFdx(lw_slot);
    vec4 lw_dy = dFdy(lw_slot);
    vec4 lw_dxy = dFdy(lw_dx);
    int lw_derivativeIndex = lw_reading & 3;
    lw_cell = lw_reading < 0 ? vec4(lw_candidateId)
            : lw_derivativeIndex == 0 ? lw_slot : lw_derivativeIndex == 1 ? lw_dx : lw_derivativeIndex == 2 ? lw_dy : lw_dxy;
    USER_MAIN
})";

QByteArray generateSlotSelection(const StageInterface& stageInterface)
{
    QByteArrayList floats;
    for (const PackedInput& input : stageInterface.packedInputs) {
        for (int row = 0; row < input.type.rows; ++row) {
            const QByteArray component =
                input.expression + (input.type.rows > 1 ? '.' + QByteArray(1, "xyzw"[row]) : "");
            if (input.type.isInteger())
                floats << "uint(" + component + ") >> 16" << "uint(" + component + ") & 65535u";
            else
                floats << component;
        }
    }
    floats += QByteArrayList(3, "0.0");
    QByteArray text;
    for (int slot = 0; slot < stageInterface.countSlots(); ++slot)
        text += "if (lw_reading >> 2 == " + QByteArray::number(slot) + ") lw_slot = vec4(" +
                floats.mid(qsizetype(slot) * 4, 4).join(", ") + ");\n";
    return text;
}

bool canAffectCoverage(const TranslationUnit& unit)
{
    const auto isDiscard = [](const Node& node) { return node.kind == NodeKind::Jump && node.text == "discard"; };
    return std::ranges::any_of(unit.tree.nodes, isDiscard) ||
           isWritten(unit.getAccess("gl_FragDepth") | unit.getAccess("gl_SampleMask"));
}

/// Returns nullopt if the declarations need a constant or a struct from the rest of `unit`.
std::optional<std::vector<CodeToken>> extractInputDeclarations(const TranslationUnit& unit)
{
    std::vector<CodeToken> code;
    const Node* previous = nullptr;
    for (const Symbol* input : unit.globalVariables) {
        const Node* declaration = findAncestor(*input->declaration, NodeKind::Declaration);
        if (input->storage != Storage::In || std::exchange(previous, declaration) == declaration)
            continue;
        for (const Node& node : declaration->subtree())
            if (node.symbol && node.symbol->declaration && !declaration->contains(*node.symbol->declaration))
                return std::nullopt;
        code.append_range(declaration->range().sliceTokens(unit.tokens.code));
    }
    return code;
}

Quad computeQuad(std::span<const glm::vec4, readingsPerSlot> readings, glm::ivec2 pixel)
{
    const glm::dvec4 value = readings[0];
    const glm::dvec4 dx = glm::dvec4(readings[1]) * (pixel.x % 2 ? -1.0 : 1.0);
    const glm::dvec4 dy = glm::dvec4(readings[2]) * (pixel.y % 2 ? -1.0 : 1.0);
    const glm::dvec4 dxy = glm::dvec4(readings[3]) * (pixel.x % 2 != pixel.y % 2 ? -1.0 : 1.0);
    const int lane = getLane(pixel);
    Quad quad;
    quad[lane] = readings[0];
    quad[lane ^ 1] = value + dx;
    quad[lane ^ 2] = value + dy;
    quad[lane ^ 3] = value + dx + dy + dxy;
    return quad;
}

} // namespace

Result<CompiledStage> createInputCaptureStage(const Program& program, Coverage coverage)
{
    return getInstrumentableUnit(program, Stage::Fragment).transform([&](const SharedUnit& unit) {
        const bool runsUserCode = coverage == Coverage::Shaded && canAffectCoverage(*unit);
        const QByteArray mainFunction =
            QByteArray(captureMain)
                .replace("USER_MAIN", runsUserCode ? "lw_userMain();" : "")
                .replace("SLOTS", generateSlotSelection(findStageInterface(program, Stage::Fragment, *unit)));
        if (auto inputs = runsUserCode ? std::nullopt : extractInputDeclarations(*unit)) {
            StageTokens tokens = unit->tokens;
            tokens.code = std::move(*inputs);
            tokens.code.append_range(tokens.createTokens(mainFunction));
            return CompiledStage(std::move(tokens));
        }
        Rewrite rewrite;
        demoteInterface(*unit, Storage::Out, rewrite);
        return CompiledStage(wrapStage(*unit, rewrite, {}, mainFunction));
    });
}

std::vector<Quad> computeQuads(std::span<const glm::vec4> readings, glm::ivec2 pixel)
{
    std::vector<Quad> quads;
    for (size_t i = 0; i < readings.size(); i += readingsPerSlot)
        quads.push_back(computeQuad(readings.subspan(i).first<readingsPerSlot>(), pixel));
    return quads;
}

void packInput(const PackedInput& input, const glm::dvec4& value, std::span<Quad> quads)
{
    const bool isInteger = input.type.isInteger();
    for (int i = 0; i < input.countFloats(); ++i) {
        const auto bits = isInteger ? quint32(qint64(value[i / 2])) : 0;
        const int index = input.offset + i;
        for (glm::vec4& lane : quads[index / 4])
            lane[index % 4] = isInteger ? float(i % 2 ? bits & 0xffff : bits >> 16) : float(value[i]);
    }
}

} // namespace lampwork::debugger
