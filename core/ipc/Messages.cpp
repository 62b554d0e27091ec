#include "core/ipc/Messages.h"

#include "core/ipc/CommonSerialization.h"

#include <cereal/types/tuple.hpp>

namespace lampwork {

LAMPWORK_SERIALIZE(BlendFunction, source, destination, equation, sourceAlpha, destinationAlpha, alphaEquation,
                   constantColor)
LAMPWORK_SERIALIZE(StencilOperations, onFail, onDepthFail, onPass)

template <class Archive>
void serialize(Archive& archive, StencilState& state)
{
    archive(static_cast<StencilOperations&>(state), state.function, state.reference, state.readMask,
            state.writeMask, state.backFace);
}

LAMPWORK_SERIALIZE(DrawState, depth, cull, blend, depthFunction, customBlend, stencil, writesColor)
LAMPWORK_SERIALIZE(CompileRequest, program, requestedInitialValues)
LAMPWORK_SERIALIZE(UniformData, name, values)
LAMPWORK_SERIALIZE(VertexAttributeData, name, buffer, componentCount, type, constantValue)
LAMPWORK_SERIALIZE(ImageData, texels, size, format, kind, mipLevelCount, layerCount)
LAMPWORK_SERIALIZE(SurfaceFormat, size, format, sampleCount, isCube)
LAMPWORK_SERIALIZE(BufferFormat, byteCount)
LAMPWORK_SERIALIZE(ResourceId, passId, outputIndex)
LAMPWORK_SERIALIZE(StorageBinding, name, format, source, isWritten, outputIndex)
LAMPWORK_SERIALIZE(SubroutineSelection, stage, uniformName, functionName)
LAMPWORK_SERIALIZE(TextureBinding, name, source, sampling)
LAMPWORK_SERIALIZE(InstanceRange, first, count)
LAMPWORK_SERIALIZE(Batch, firstVertex, vertexCount, textures, uniforms, recordsPixel, instances)
LAMPWORK_SERIALIZE(PrimitiveAssemblyState, topology, patchVertexCount, outerTessLevels, innerTessLevels,
                   clipDistanceMask, usesPointSize)
LAMPWORK_SERIALIZE(TransformFeedback, topology, bytesPerPrimitive, maxPrimitiveCount)
LAMPWORK_SERIALIZE(DrawCall, program, uniforms, attributes, indices, batches, assembly, state, isWireframe,
                   feedback, instanceCount, attachmentMask, faceUniforms, subroutines, storage,
                   writesBeforeRasterizer, dispatch)
LAMPWORK_SERIALIZE(Region, origin, size)
LAMPWORK_SERIALIZE(PassOutput, format, isAttachment, base, clearColor)
LAMPWORK_SERIALIZE(Pass, id, outputs, region, drawCalls)
LAMPWORK_SERIALIZE(Readback, resource, format, destination)
LAMPWORK_SERIALIZE(DrawRequest, cacheOwner, passes, readbacks, rendersInStrips, releasedOwners, measuresTime)
LAMPWORK_SERIALIZE(ProgressReply, shouldContinue)

LAMPWORK_SERIALIZE(DriverInfo, renderer, version, glslVersion, supportsTessellation, extensions, maxPatchVertices,
                   maxTessLevel, maxVertexUniformVectors, maxTextureSize, max3DTextureSize, maxArrayLayers,
                   maxSamples, isSoftware, detectsReset, gpuName, gpuNames)
LAMPWORK_SERIALIZE(ContextLost, isGuilty)
LAMPWORK_SERIALIZE(LoopTruncated, programId)
LAMPWORK_SERIALIZE(ErrorResponse, message, isInvalidOperation)
LAMPWORK_SERIALIZE(Progress, fraction)
LAMPWORK_SERIALIZE(StorageVariable, name, offset, arraySize, arrayStride, matrixStride, isRowMajor,
                   topLevelArraySize, topLevelArrayStride)
LAMPWORK_SERIALIZE(StorageLayout, name, minByteCount, variables)
LAMPWORK_SERIALIZE(CompileResponse, compileLogs, linkLog, isLinked, activeUniforms, initialValues, storageLayouts)
LAMPWORK_SERIALIZE(DrawCounts, primitiveCount, pixelCount, milliseconds)
LAMPWORK_SERIALIZE(PassResult, counts, recordedPixels)
LAMPWORK_SERIALIZE(RenderStatistics, executedDrawCount, uploadCount, usedNewProgram, hasTranslucentPixels)
LAMPWORK_SERIALIZE(DrawResponse, passResults, statistics)

QByteArray encodeRequest(const Request& request)
{
    return serializeToBytes(request);
}

QByteArray encodeResponse(const Response& response)
{
    return serializeToBytes(response);
}

std::optional<Request> decodeRequest(const QByteArray& bytes)
{
    return deserializeFromBytes<Request>(bytes);
}

std::optional<Response> decodeResponse(const QByteArray& bytes)
{
    return deserializeFromBytes<Response>(bytes);
}

ContentId computeProgramId(const ProgramText& program)
{
    return qHashRange(program.items.begin(), program.items.end());
}

PassId computePassId(const Pass& pass)
{
    return PassId(qHash(serializeToBytes(std::tie(pass.outputs, pass.region, pass.drawCalls))));
}

} // namespace lampwork
