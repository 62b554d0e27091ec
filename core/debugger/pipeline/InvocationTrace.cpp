#include "core/debugger/pipeline/InvocationTrace.h"

#include "core/base/Translate.h"
#include "core/debugger/picking/SurfacePoint.h"

namespace lampwork::debugger {
namespace {

/// The inputs of one invocation.
struct InvocationInputs {
    const StageCapture* previousStage = nullptr;
    size_t firstRow = 0;
    std::map<QByteArray, glm::dvec4> fixedValues; ///< By PackedInput::expression.

    /// An input that the previous stage does not write is zero.
    glm::dvec4 getValue(const PackedInput& input) const
    {
        if (const auto fixed = fixedValues.find(input.expression); fixed != fixedValues.end())
            return fixed->second;
        glm::dvec4 value(0);
        const std::optional<int> word =
            previousStage ? previousStage->layout->findWord(input.linkKeys) : std::nullopt;
        if (word && input.vertexIndex < previousStage->verticesPerPrimitive)
            for (int i = 0; i < input.type.rows; ++i)
                value[i] =
                    decodeNumber(previousStage->getRow(firstRow + input.vertexIndex)[*word + i], input.type.base);
        return value;
    }
};

Result<Trace> runTracer(DrawDebugger& draw, Stage stage, const Batch& batch, const InvocationInputs& inputs)
{
    return draw.getTracer(stage).and_then([&](Tracer* tracer) {
        const StageInterface& stageInterface = tracer->getStageInterface();
        std::vector<Quad> quads(stageInterface.countSlots());
        for (const PackedInput& input : stageInterface.packedInputs)
            packInput(input, inputs.getValue(input), quads);
        return tracer->traceInvocation(draw.session(), {draw.drawIndex(), batch, std::move(quads)});
    });
}

/// Returns the value that OpenGL supplies for `attribute` at `vertexIndex`.
glm::vec4 readAttribute(const VertexAttributeData& attribute, quint32 vertexIndex)
{
    const auto memory = attribute.buffer ? SharedMemory::open(*attribute.buffer) : nullptr;
    if (!memory)
        return attribute.constantValue;
    glm::vec4 value(0, 0, 0, 1);
    for (int i = 0; i < attribute.componentCount; ++i) {
        const size_t offset = size_t(vertexIndex) * attribute.componentCount + i;
        value[i] = attribute.type == ComponentType::Float
                       ? reinterpret_cast<const float*>(memory->data())[offset]
                       : float(reinterpret_cast<const quint16*>(memory->data())[offset]);
    }
    return value;
}

/// Returns the capture of the evaluation stage, and resolves the generated vertex and primitive of `path`.
Result<const StageCapture*> resolveGeneratedVertex(DrawDebugger& draw, PipelinePath& path)
{
    return draw.capturePrimitive(Stage::TessEvaluation, path.inputPrimitive)
        .and_then([&](const StageCapture* generated) -> Result<const StageCapture*> {
            if (generated->countRows() == 0)
                return makeFailure(
                    {},
                    Tr::tr(
                        "patch %1 generates no vertices, because an outer tessellation level is 0 or less, or NaN")
                        .arg(generated->numbering.formatNumber(path.inputPrimitive)));
            selectGeneratedVertex(*generated, path);
            return generated;
        });
}

Result<void> addEvaluationInputs(DrawDebugger& draw, PipelinePath& path, InvocationInputs& inputs)
{
    if (!draw.getProgram().stages[Stage::TessControl]) {
        const PrimitiveAssemblyState& assembly = draw.getCall().assembly;
        for (int i = 0; i < 4; ++i) {
            const QByteArray subscript = '[' + QByteArray::number(i) + ']';
            inputs.fixedValues["gl_TessLevelOuter" + subscript] = glm::dvec4(assembly.outerTessLevels[i]);
            inputs.fixedValues["gl_TessLevelInner" + subscript] = glm::dvec4(assembly.innerTessLevels[i % 2]);
        }
    }
    return resolveGeneratedVertex(draw, path).transform([&](const StageCapture* generated) {
        inputs.fixedValues["gl_TessCoord"] = {
            generated->getOrigin(selectGeneratedVertex(*generated, path)).tessCoord, 0};
    });
}

Result<void> addGeometryInputs(DrawDebugger& draw, PipelinePath& path, InvocationInputs& inputs)
{
    const glsl::Program& program = draw.getProgram();
    if (!program.stages[Stage::TessEvaluation])
        return {};
    const Result<const StageCapture*> generated = resolveGeneratedVertex(draw, path);
    if (!generated)
        return std::unexpected(generated.error());
    inputs.firstRow = size_t(*path.generatedPrimitive) * (*generated)->verticesPerPrimitive;
    if (!isRead(program.stages[Stage::Geometry]->getUnit()->getAccess("gl_PrimitiveIDIn")))
        return {};
    // Drivers differ in whether it counts patches or generated primitives, so take it from an emitted vertex.
    return draw.capturePrimitive(Stage::Geometry, path.inputPrimitive).transform([&](const StageCapture* emitted) {
        for (size_t row = 0; row < emitted->countRows(); row += emitted->verticesPerPrimitive)
            if (const VertexOrigin origin = emitted->getOrigin(row);
                (*generated)->isSourcePrimitive(*path.generatedPrimitive, origin))
                inputs.fixedValues["gl_PrimitiveIDIn"] = glm::dvec4(origin.primitiveId);
    });
}

} // namespace

Result<void> checkIndex(const QString& name, qint64 index, qint64 count)
{
    if (index >= 0 && index < count)
        return {};
    return makeFailure(
        {}, count == 0
                ? Tr::tr("%1 %2 is out of range: there are none").arg(name).arg(index)
                : Tr::tr("%1 %2 is out of range: the indices are 0 to %3").arg(name).arg(index).arg(count - 1));
}

Result<void> checkInputPrimitive(const DrawDebugger& draw, quint32 index)
{
    return checkIndex(draw.getProgram().tessLayout ? Tr::tr("patch") : Tr::tr("primitive"), index,
                      countInputPrimitives(draw.getCall()));
}

Result<Trace> traceVertex(DrawDebugger& draw, quint32 vertexIndex, int instance)
{
    const DrawCall& call = draw.getCall();
    const auto batch = std::ranges::find_if(call.batches, [&](const Batch& candidate) {
        return call.batches.size() == 1 ||
               std::ranges::contains(getBatchIndices(draw.getDraw(), candidate), vertexIndex);
    });
    InvocationInputs inputs{
        .fixedValues = {{"gl_VertexID", glm::dvec4(vertexIndex)}, {"gl_InstanceID", glm::dvec4(instance)}}};
    for (const VertexAttributeData& attribute : call.attributes)
        inputs.fixedValues[attribute.name] = readAttribute(attribute, vertexIndex);
    return runTracer(draw, Stage::Vertex, batch == call.batches.end() ? Batch{} : *batch, inputs);
}

Result<Trace> traceInvocation(DrawDebugger& draw, PipelinePath& path, Stage stage)
{
    const glsl::Program& program = draw.getProgram();
    const DrawCall& call = draw.getCall();
    const int invocation = stage == Stage::TessControl ? path.controlInvocation
                           : stage == Stage::Geometry  ? path.geometryInvocation
                                                       : 0;
    const Result<const StageCapture*> previousStage =
        getInstrumentableUnit(program, stage)
            .and_then([&](const auto&) { return checkInputPrimitive(draw, path.inputPrimitive); })
            .and_then(
                [&] { return checkIndex(Tr::tr("invocation"), invocation, draw.getLayout(stage).invocationCount); })
            .and_then(
                [&] { return draw.capturePrimitive(findPreviousStage(program, stage), path.inputPrimitive); });
    if (!previousStage)
        return std::unexpected(previousStage.error());

    const glm::dvec4 primitiveId(computePrimitiveId(call, path.inputPrimitive));
    InvocationInputs inputs{
        .previousStage = *previousStage,
        .fixedValues = {{"gl_InvocationID", glm::dvec4(invocation)},
                        {"gl_PatchVerticesIn", glm::dvec4((*previousStage)->verticesPerPrimitive)},
                        {"gl_PrimitiveID", primitiveId},
                        {"gl_PrimitiveIDIn", primitiveId}}};
    const Result<void> added = stage == Stage::TessEvaluation ? addEvaluationInputs(draw, path, inputs)
                               : stage == Stage::Geometry     ? addGeometryInputs(draw, path, inputs)
                                                              : Result<void>();
    return added.and_then(
        [&] { return runTracer(draw, stage, selectBatches(call, {path.inputPrimitive, 1}).front(), inputs); });
}

Result<Trace> addPatchOutputs(DrawDebugger& draw, const PipelinePath& path, Trace trace)
{
    return draw.capturePrimitive(Stage::TessControl, path.inputPrimitive).transform([&](const StageCapture* patch) {
        for (const CapturedOutput& output : patch->layout->outputs)
            if (output.isPatch && patch->countRows() > 0)
                trace.values.emplace_back(patch->getValue(0, output)).firstStop = int(trace.stops.size()) - 1;
        return std::move(trace);
    });
}

} // namespace lampwork::debugger
