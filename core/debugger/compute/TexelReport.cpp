#include "core/debugger/compute/TexelReport.h"

#include "core/base/Translate.h"
#include "core/debugger/storage/MemoryUse.h"
#include "core/glsl/transforms/ReportBlock.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

// The layer of a 2D image is -1, which matches any face.
constexpr auto texelDeclarations = R"(
uniform ivec3 lw_sizeAndFace;
ivec3 lw_writtenTexel;
ivec2 lw_keepTexel(ivec2 lw_texel) { lw_writtenTexel = ivec3(lw_texel, -1); return lw_texel; }
ivec3 lw_keepTexel(ivec3 lw_texel) { lw_writtenTexel = lw_texel; return lw_texel; }
int lw_findTexelIndex() {
    bool lw_isInside = all(lessThan(uvec2(lw_writtenTexel.xy), uvec2(lw_sizeAndFace.xy))) &&
                       (lw_writtenTexel.z == -1 || lw_writtenTexel.z == lw_sizeAndFace.z);
    return lw_isInside ? lw_writtenTexel.y * lw_sizeAndFace.x + lw_writtenTexel.x : -1;
}
void lw_reportTexel();
int lw_reportTexel(int lw_result) { lw_reportTexel(); return lw_result; }
uint lw_reportTexel(uint lw_result) { lw_reportTexel(); return lw_result; }
float lw_reportTexel(float lw_result) { lw_reportTexel(); return lw_result; })";

/// Whether `variable` is the image uniform `name`, or a parameter that it is passed to. `depth` bounds the search.
bool canBeImage(const TranslationUnit& unit, const Node& variable, std::string_view name, int depth = 0)
{
    constexpr int maxDepth = 8;
    if (!variable.symbol || variable.symbol->kind != SymbolKind::Parameter)
        return variable.text == name;
    return depth < maxDepth &&
           std::ranges::any_of(
               unit.tree.nodes,
               [&](const Node& call) {
                   if (call.kind == NodeKind::Call && call.symbol)
                       for (const auto& [argument, parameter] :
                            std::views::zip(getArguments(call), call.symbol->parameters))
                           if (parameter == variable.symbol)
                               return canBeImage(unit, skipParentheses(argument), name, depth + 1);
                   return false;
               });
}

Result<CompiledStage> createTexelReportStage(const TranslationUnit& unit, const QByteArray& imageName,
                                             Rewrite& rewrite, const TexelReport& report)
{
    for (const Node& call : unit.tree.nodes | std::views::filter(isImageWrite)) {
        if (!canBeImage(unit, getMemoryOperand(call), imageName.split('[').front().toStdString()))
            continue;
        rewrite.wrap(call.child(2).range(), "lw_keepTexel(", ")");
        if (call.type->isBasic())
            rewrite.wrap(call.range(), "lw_reportTexel(", ")");
        else
            rewrite.wrap(call.range(), "(", ", lw_reportTexel())");
    }
    const QByteArray epilogue =
        "void lw_reportTexel() {" + report.exit +
        "int lw_index = lw_findTexelIndex(); if (lw_index >= 0) lw_texelValues[lw_index] = " + report.value +
        "; } void main() {" + report.entry + "lw_userMain(); }";
    return finishVariant(
        unit, wrapStage(unit, rewrite,
                        declareReportBlock("uvec4 lw_texelValues[];") + texelDeclarations + report.declarations,
                        epilogue));
}

} // namespace

Result<ProgramText> linkTexelReport(DebugSession& session, int drawIndex, Rewrite rewrite,
                                    const TexelReport& report)
{
    const StorageBinding* image = session.findDebuggedImage(drawIndex);
    return getInstrumentableUnit(session.plan().draws[drawIndex].activeBuild->program, Stage::Compute)
        .and_then([&](const SharedUnit& unit) -> Result<CompiledStage> {
            if (!image)
                return makeFailure(unit->locateMain(),
                                   Tr::tr("the compute shader writes no image, so its invocations have no pixels"));
            return createTexelReportStage(*unit, image->name, rewrite, report);
        })
        .and_then([&](const CompiledStage& stage) { return session.linkStage({}, Stage::Compute, stage); });
}

Result<BufferData> readTexelReport(DebugSession& session, int drawIndex, const ProgramText& program)
{
    const glm::ivec2 size = session.getSurfaceSize(drawIndex);
    GraphDrawCall call = session.getDrawCall(drawIndex);
    call.program = program;
    call.uniforms.push_back({"lw_sizeAndFace", {double(size.x), double(size.y), double(session.job().cubeFace)}});
    return session.readReport(std::move(call), qint64(size.x) * size.y * qint64(sizeof(glm::uvec4)));
}

} // namespace lampwork::debugger
