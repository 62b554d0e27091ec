#include "core/debugger/capture/CaptureStages.h"

#include "core/debugger/instrumentation/LeafMember.h"
#include "core/debugger/instrumentation/StageLayout.h"
#include "core/debugger/instrumentation/Varying.h"
#include "core/glsl/generators/DeclarationFormatter.h"
#include "core/glsl/reflection/StageInterface.h"
#include "core/ipc/Request.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

constexpr auto patchIndexExpression = "uint(gl_PrimitiveID + lw_firstPrimitive)";

/// Assigns a word to each component of a stage's outputs, and generates the code that stores them.
class CaptureWriter {
public:
    /// `originWords` are GLSL expressions of type uint, in the order that StageCapture::getOrigin() reads.
    CaptureWriter(CaptureLayout& layout, QByteArrayList originWords)
        : m_layout(layout), m_words(std::move(originWords))
    {
    }

    /// `expression` reads `varying` in the stage that transform feedback records.
    void addOutput(const TranslationUnit& unit, const Varying& varying, const QByteArray& expression)
    {
        const WatchExpression& watch = varying.watch;
        const CodeToken& token = unit.tokens.code[watch.tokens.begin];
        for (const LeafMember& leaf : findLeafMembers(watch.type, unit.tokens, maxInterfaceElementCount)) {
            m_layout.outputs.push_back({{.role = ValueRole::Output,
                                         .location = unit.tokens.locate(token),
                                         .name = watch.name + leaf.userPath,
                                         .type = leaf.type,
                                         .elementCount = leaf.elementCount,
                                         .identifier = watch.name,
                                         .member = leaf.userPath},
                                        int(m_words.size()),
                                        varying.isPatch});
            for (const QByteArray& path : leaf.formatColumns({})) {
                for (const QByteArray& key : varying.linkKeys)
                    m_layout.wordsByLinkKey.insert(key + path, int(m_words.size()));
                for (int row = 0; row < leaf.type.rows; ++row) {
                    const QByteArray component =
                        expression + path + (leaf.type.rows > 1 ? '.' + QByteArray(1, "xyzw"[row]) : "");
                    m_words << (leaf.type.isReal() ? "floatBitsToUint(float(" + component + "))"
                                                   : "uint(" + component + ')');
                }
            }
        }
    }

    /// Call once, after all outputs are added. Returns the declarations that must precede the user's code.
    QByteArray finishLayout()
    {
        m_chunkSize = std::min(int(m_words.size() + 3) / 4 * 4, maxWordsPerChunk);
        m_layout.wordCount = int(m_words.size() + m_chunkSize - 1) / m_chunkSize * m_chunkSize;
        m_words.resize(m_layout.wordCount, "0u");
        return "uniform int lw_chunk, lw_firstPrimitive; flat out uvec4 " + QByteArray(feedbackOutputName) + '[' +
               QByteArray::number(m_chunkSize / 4) + "];";
    }

    QByteArray generateStores() const
    {
        QByteArray text;
        for (int word = 0; word < m_words.size(); word += 4) {
            if (word >= m_chunkSize)
                text += "if (lw_chunk == " + QByteArray::number(word / m_chunkSize) + ") ";
            text += QByteArray(feedbackOutputName) + '[' + QByteArray::number(word % m_chunkSize / 4) +
                    "] = uvec4(" + m_words.mid(word, 4).join(", ") + ");";
        }
        return text;
    }

private:
    CaptureLayout& m_layout;
    QByteArrayList m_words;
    int m_chunkSize = 0;
};

QByteArrayList generateOriginWords(const Program& program, Stage stage, const TranslationUnit& unit)
{
    if (stage == Stage::Vertex)
        return {"0u", "uint(gl_VertexID)"};
    if (stage == Stage::TessEvaluation)
        return {patchIndexExpression, "floatBitsToUint(gl_TessCoord.x)", "floatBitsToUint(gl_TessCoord.y)",
                "floatBitsToUint(gl_TessCoord.z)"};
    // After tessellation, drivers differ in whether gl_PrimitiveIDIn counts patches or generated primitives.
    const bool hasPatches = program.stages[Stage::TessEvaluation].has_value();
    QByteArrayList words{hasPatches ? "lw_source[0].x" : "uint(gl_PrimitiveIDIn + lw_firstPrimitive)",
                         "lw_emitCount", unit.tokens.version >= 400 ? "uint(gl_InvocationID)" : "0u",
                         "uint(gl_PrimitiveIDIn)"};
    const int sourceCount = hasPatches ? computeStageLayout(program, stage, 0).inputVertexCount : 0;
    for (int i = 0; i < 3; ++i)
        words << (i < sourceCount ? "lw_source[" + QByteArray::number(i) + "].y" : "0u");
    return words;
}

/// The evaluation stage of `program`, with the output `lw_source`: its patch and its VertexOrigin::sourceKeys
/// entry.
Result<CompiledStage> createSourceStage(const Program& program)
{
    return getInstrumentableUnit(program, Stage::TessEvaluation).and_then([](const SharedUnit& unit) {
        Rewrite rewrite;
        return finishVariant(*unit,
                             wrapStage(*unit, rewrite, "uniform int lw_firstPrimitive; flat out uvec2 lw_source;",
                                       "void main() { uvec2 lw_key = uvec2(gl_TessCoord.xy * 65535.0);"
                                       "lw_source = uvec2(" +
                                           QByteArray(patchIndexExpression) +
                                           ", lw_key.x << 16 | lw_key.y); lw_userMain(); }"));
    });
}

/// Makes each EmitVertex call of a geometry stage run `stores` first. Other streams than 0 are not rasterized.
void redirectEmits(const TranslationUnit& unit, const QByteArray& stores, Rewrite& rewrite, QByteArray& prologue,
                   QByteArray& epilogue)
{
    for (const Node& node : unit.tree.nodes)
        if (node.isCallee() && isOneOf(node.text, {"EmitVertex", "EmitStreamVertex", "EndStreamPrimitive"}))
            rewrite.replace(node.token(), "lw_" + toBytes(node.text));
    prologue += "uint lw_emitCount = 0u; void lw_EmitVertex();"
                "void lw_EmitStreamVertex(int lw_stream) { if (lw_stream == 0) lw_EmitVertex(); }"
                "void lw_EndStreamPrimitive(int lw_stream) { if (lw_stream == 0) EndPrimitive(); }";
    epilogue += "void lw_EmitVertex() {" + stores + "EmitVertex(); ++lw_emitCount; }";
}

/// The user's outputs become plain variables, so that the copies do not exceed the driver's limit on outputs.
Result<void> addLastStage(const Program& program, Stage stage, const TranslationUnit& unit, CaptureStages& stages)
{
    CaptureWriter writer(stages.layout, generateOriginWords(program, stage, unit));
    QByteArray mainBody;
    for (const Varying& output : findVaryings(unit, stage, Storage::Out)) {
        writer.addOutput(unit, output, output.watch.expression);
        mainBody += generateZeroing(output.watch.expression, output.watch.type, unit.tokens);
    }
    mainBody += "lw_userMain();";
    Rewrite rewrite;
    demoteInterface(unit, Storage::Out, rewrite);
    QByteArray prologue = writer.finishLayout();
    QByteArray epilogue;
    if (stage != Stage::Geometry) {
        mainBody += writer.generateStores();
    } else {
        if (program.stages[Stage::TessEvaluation]) {
            const Result<CompiledStage> source = createSourceStage(program);
            if (!source)
                return std::unexpected(source.error());
            stages.variants[Stage::TessEvaluation] = *source;
            epilogue += "flat in uvec2 lw_source[];";
        }
        // Never true. Without a call, the linker would remove the captured output of a stage that never emits.
        mainBody += "if (lw_chunk < 0) lw_EmitVertex();";
        redirectEmits(unit, writer.generateStores(), rewrite, prologue, epilogue);
    }
    return finishVariant(unit, wrapStage(unit, rewrite, prologue, epilogue + "void main() {" + mainBody + '}'))
        .transform([&](CompiledStage variant) { stages.variants[stage] = std::move(variant); });
}

QByteArray renameLevels(QByteArray text)
{
    return text.replace("gl_TessLevel", "lw_tessLevel");
}

/// The user's levels become ordinary patch outputs, so that a patch is captured even if they would discard it.
Result<CompiledStage> createControlStage(const TranslationUnit& unit, int pointCount)
{
    Rewrite rewrite;
    // The generated evaluation stage has the default gl_PerVertex, which must match.
    removeRedeclarations(unit, Storage::Out, rewrite);
    for (const Node& node : unit.tree.nodes)
        if (node.kind == NodeKind::Identifier && node.text.starts_with("gl_TessLevel"))
            rewrite.replace(node.token(), renameLevels(toBytes(node.text)));
    rewrite.insertBefore(0, "patch out float lw_tessLevelOuter[4]; patch out float lw_tessLevelInner[2];");
    // barrier() is allowed only in `main`, so that function keeps its name.
    insertAtEntry(*unit.findFunction("main")->declaration,
                  "if (gl_InvocationID == 0) { lw_tessLevelOuter = float[4](0.0, 0.0, 0.0, 0.0);"
                  "lw_tessLevelInner = float[2](0.0, 0.0); gl_TessLevelOuter[0] = 1.0; gl_TessLevelOuter[1] = " +
                      QByteArray::number(pointCount - 1) + ".0; } barrier();",
                  rewrite);
    StageTokens tokens = unit.tokens;
    rewrite.applyTo(tokens);
    return finishVariant(unit, std::move(tokens));
}

Result<void> addControlStages(const Program& program, const TranslationUnit& unit, CaptureStages& stages)
{
    const int vertexCount = computeStageLayout(program, Stage::TessControl, 0).outputVertexCount;
    const int pointCount = std::max(vertexCount, 2);
    CaptureWriter writer(stages.layout, {"0u", "uint(lw_point)"});
    for (Varying& output : findVaryings(unit, Stage::TessControl, Storage::Out)) {
        if (!output.vertexArray.isEmpty())
            output.vertexArray = "gl_in";
        writer.addOutput(unit, output, renameLevels(output.selectVertex("lw_point").expression));
    }
    DeclarationFormatter formatter;
    QByteArray inputs = "patch in float lw_tessLevelOuter[4]; patch in float lw_tessLevelInner[2];";
    for (const Symbol* output : findInterfaceVariables(unit, Storage::Out)) {
        const Type& type = getPerVertexType(*output, Stage::TessControl);
        inputs += DeclarationFormatter::formatQualifiers(*output) + "in " + formatter.formatElementType(type) +
                  ' ' + toBytes(output->name) + (&type == output->type ? "" : "[]") +
                  DeclarationFormatter::formatArraySizes(type) + ';';
    }
    const QByteArray declarations = writer.finishLayout();
    StageTokens tokens = unit.tokens;
    tokens.stages = StageSet(Stage::TessEvaluation);
    tokens.code = tokens.createTokens("layout(isolines, point_mode) in;" + formatter.structDefinitions() + inputs +
                                      declarations + "void main() { int lw_point = min(int(gl_TessCoord.x * " +
                                      QByteArray::number(pointCount - 1) + ".0 + 0.5), " +
                                      QByteArray::number(vertexCount - 1) + ");" + writer.generateStores() + '}');
    stages.variants[Stage::TessEvaluation].emplace(std::move(tokens));
    return createControlStage(unit, pointCount).transform([&](CompiledStage variant) {
        stages.variants[Stage::TessControl] = std::move(variant);
    });
}

} // namespace

Result<CaptureStages> createCaptureStages(const Program& program, Stage stage)
{
    CaptureStages stages{.layout = {stage}};
    return getInstrumentableUnit(program, stage)
        .and_then([&](const SharedUnit& unit) {
            return stage == Stage::TessControl ? addControlStages(program, *unit, stages)
                                               : addLastStage(program, stage, *unit, stages);
        })
        .transform([&] { return std::move(stages); });
}

} // namespace lampwork::debugger
