#include "core/debugger/pipeline/IsolatedFragment.h"

#include "core/glsl/generators/DeclarationFormatter.h"
#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// The vec4 uniforms that hold one vertex.
int countVertexSlots(const CaptureLayout& layout)
{
    return layout.wordCount / 4;
}

QByteArray generateWordAssignment(const QByteArray& target, const Type& type, int firstWord,
                                  const CaptureLayout& layout)
{
    QByteArrayList components;
    for (int word = firstWord; word < firstWord + type.rows; ++word) {
        const QByteArray bits = "lw_vertices[gl_VertexID * " + QByteArray::number(countVertexSlots(layout)) +
                                " + " + QByteArray::number(word / 4) + "]." + "xyzw"[word % 4];
        components << (type.isReal() ? "uintBitsToFloat(" + bits + ')' : bits);
    }
    return target + " = " + type.name().toUtf8() + '(' + components.join(", ") + ");";
}

/// A vertex stage that outputs, as the inputs of `fragment`, the rows of a capture in the uniform `lw_vertices`.
CompiledStage createRowStage(const TranslationUnit& fragment, const StageInterface& stageInterface,
                             const CaptureLayout& layout)
{
    DeclarationFormatter formatter;
    QByteArray declarations =
        "uniform uvec4 lw_vertices[" + QByteArray::number(3 * countVertexSlots(layout)) + "];";
    for (const Symbol* input : findInterfaceVariables(fragment, Storage::In))
        declarations += DeclarationFormatter::formatQualifiers(*input) + "out " +
                        formatter.formatElementType(*input->type) + ' ' + toBytes(input->name) +
                        DeclarationFormatter::formatArraySizes(*input->type) + ';';
    QByteArray assignments;
    for (const PackedInput& input : stageInterface.packedInputs)
        if (const std::optional<int> word = layout.findWord(input.linkKeys);
            word && !input.expression.startsWith("gl_"))
            assignments += generateWordAssignment(input.expression, input.type, *word, layout);
    for (const CaptureColumn& column : layout.listColumns())
        if (column.name.startsWith("gl_Position") || column.name == "gl_PointSize" ||
            column.name.startsWith("gl_ClipDistance"))
            assignments += generateWordAssignment(column.name.toUtf8(), {}, column.word, layout);

    StageTokens tokens = fragment.tokens;
    tokens.stages = StageSet(Stage::Vertex);
    tokens.code =
        tokens.createTokens(formatter.structDefinitions() + declarations + "void main() {" + assignments + '}');
    return CompiledStage(std::move(tokens));
}

/// The primitive is drawn alone, so the rasterizer numbers it 0.
void restorePrimitiveId(const DrawDebugger& draw, const StageInterface& stageInterface, const StageCapture& capture,
                        size_t lastRow, std::vector<Quad>& quads)
{
    const auto input = std::ranges::find(stageInterface.packedInputs, "gl_PrimitiveID", &PackedInput::expression);
    if (input == stageInterface.packedInputs.end())
        return;
    const CapturedOutput* output = capture.layout->findOutput("gl_PrimitiveID");
    packInput(*input,
              glm::dvec4(output ? capture.getValue(lastRow, *output).numbers.front()
                                : computePrimitiveId(draw.getCall(), capture.getOrigin(lastRow).inputPrimitive)),
              quads);
}

} // namespace

Result<std::optional<TraceInput>> rasterizePrimitive(DrawDebugger& draw, const StageCapture& capture,
                                                     size_t primitiveIndex, glm::ivec2 pixel)
{
    const Result<Tracer*> tracer = draw.getTracer(Stage::Fragment);
    if (!tracer)
        return std::unexpected(tracer.error());
    const StageInterface& stageInterface = (*tracer)->getStageInterface();
    const Result<ProgramText> program =
        draw.getInputProgram(Coverage::Rasterized).and_then([&](const ProgramText& text) {
            ProgramText fragmentText;
            fragmentText[Stage::Fragment] = text[Stage::Fragment];
            StageVariants variants;
            variants[Stage::Vertex] = createRowStage(*draw.getProgram().stages[Stage::Fragment]->getUnit(),
                                                     stageInterface, *capture.layout);
            return draw.session().linkProgram(fragmentText, std::move(variants));
        });
    if (!program)
        return std::unexpected(program.error());

    const int vertexCount = capture.verticesPerPrimitive;
    const size_t firstRow = primitiveIndex * vertexCount;
    GraphDrawCall call{{.program = *program,
                        .uniforms = {{"lw_vertices"}, {"lw_candidateId", {1}}},
                        .assembly = draw.getCall().assembly,
                        .state = {DepthMode::Off, CullMode::None, BlendMode::None}}};
    call.assembly.topology = Topology(vertexCount - 1);
    for (int i = 0; i < vertexCount; ++i)
        call.uniforms[0].values.append_range(capture.getRow(firstRow + i));
    // The first reading, of `lw_candidateId`, tells whether the pixel is covered.
    for (int reading = -1; reading < stageInterface.countSlots() * readingsPerSlot; ++reading)
        call.batches.push_back({.vertexCount = quint32(vertexCount),
                                .uniforms = {{"lw_reading", {double(reading)}}},
                                .recordsPixel = true});

    return draw.session()
        .samplePixel(draw.session().getSurfaceSize(draw.drawIndex()), pixel, {std::move(call)})
        .transform([&](const std::vector<glm::vec4>& readings) -> std::optional<TraceInput> {
            if (readings.front().x == 0)
                return std::nullopt;
            TraceInput input{draw.drawIndex(),
                             selectBatches(draw.getCall(), {capture.getOrigin(firstRow).inputPrimitive, 1}).at(0),
                             computeQuads(std::span(readings).subspan(1), pixel), getLane(pixel)};
            restorePrimitiveId(draw, stageInterface, capture, firstRow + vertexCount - 1, input.quads);
            return input;
        });
}

} // namespace lampwork::debugger
