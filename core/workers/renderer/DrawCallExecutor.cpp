#include "core/workers/renderer/DrawCallExecutor.h"

#include "core/base/Translate.h"
#include "core/workers/renderer/RenderState.h"

namespace lampwork::gl {

Diagnostic makeCancelledError()
{
    return makeError({}, Tr::tr("the draw call was cancelled"));
}

Diagnostic makeMappingError()
{
    return makeError({}, Tr::tr("the renderer cannot map its shared memory"));
}

Result<void> DrawCallExecutor::execute(const DrawCall& call, const ExecutionContext& context)
{
    Program& program = m_resources.getOrCreateProgram(call.program);
    if (!program.compileResponse().isLinked)
        return makeFailure({},
                           Tr::tr("a program failed to link: %1").arg(QString(program.compileResponse().linkLog)));
    m_usedNewProgram |= program.use(context.sampleCount);
    program.subroutines().applySelections(call.subroutines);
    program.uniforms().setValues(call.uniforms);
    if (context.cubeFace && !call.faceUniforms.empty())
        program.uniforms().setValues(call.faceUniforms.at(*context.cubeFace));

    const VertexArray vertexArray;
    if (!bindVertexArrays(program, call, vertexArray))
        return std::unexpected(makeMappingError());
    applyRenderState(call);
    resetTextureUnits(program);
    if (call.feedback) {
        glEnable(GL_RASTERIZER_DISCARD);
        glBeginTransformFeedback(getPrimitiveMode(call.feedback->topology));
    }
    const auto feedbackGuard = qScopeGuard([&] {
        if (call.feedback) {
            glEndTransformFeedback();
            glDisable(GL_RASTERIZER_DISCARD);
        }
    });
    for (const Batch& batch : call.batches) {
        if (!bindTextures(program, batch.textures))
            return std::unexpected(makeMappingError());
        if (!batch.uniforms.empty())
            program.uniforms().setValues(batch.uniforms);
        if (call.dispatch)
            glDispatchCompute(call.dispatch->x, call.dispatch->y, call.dispatch->z);
        else if (!drawVertices(program, call, batch, context.canSplit))
            return std::unexpected(makeCancelledError());
        if (std::ranges::contains(call.storage, true, &StorageBinding::isWritten))
            glMemoryBarrier(GL_ALL_BARRIER_BITS);
        if (batch.recordsPixel)
            context.recordPixel();
    }
    return {};
}

bool DrawCallExecutor::bindVertexArrays(const Program& program, const DrawCall& call,
                                        const VertexArray& vertexArray)
{
    for (const VertexAttributeData& attribute : call.attributes) {
        const auto slot = program.findAttribute(attribute.name);
        if (!slot)
            continue;
        const Buffer* buffer = !attribute.buffer ? nullptr
                               : slot->type.scalar == ScalarType::Double
                                   ? m_resources.getOrCreateDoubleBuffer(attribute)
                                   : m_resources.getOrCreateBuffer(*attribute.buffer);
        if (attribute.buffer && !buffer)
            return false;
        vertexArray.bindAttribute(*slot, attribute, buffer);
    }
    const Buffer* indices = call.indices ? m_resources.getOrCreateBuffer(*call.indices) : nullptr;
    if (indices)
        indices->bind(GL_ELEMENT_ARRAY_BUFFER);
    return indices || !call.indices;
}

bool DrawCallExecutor::drawVertices(Program& program, const DrawCall& call, const Batch& batch, bool canSplit)
{
    const GLenum mode = getPrimitiveMode(call.assembly.topology);
    const InstanceRange instances = call.getInstances(batch);
    if (std::ranges::contains(program.compileResponse().activeUniforms, QByteArray(firstInstanceUniformName)))
        program.uniforms().setValues(std::array{UniformData{firstInstanceUniformName, {double(instances.first)}}});
    const auto drawRange = [&](quint32 first, quint32 count) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const auto* firstIndex = reinterpret_cast<const void*>(first * sizeof(quint32));
        if (call.indices)
            glDrawElementsInstanced(mode, GLsizei(count), GL_UNSIGNED_INT, firstIndex, instances.count);
        else
            glDrawArraysInstanced(mode, GLint(first), GLsizei(count), instances.count);
        return true;
    };
    // One patch can generate thousands of triangles. Splitting would restart gl_PrimitiveID in each slice,
    // and would reorder the primitives of different instances.
    const int maxUnsplitPrimitiveCount = mode == GL_PATCHES ? 128 : 200'000;
    const int verticesPerPrimitive = call.assembly.countVerticesPerPrimitive();
    const int primitiveCount = int(batch.vertexCount / verticesPerPrimitive);
    // See DriverWorkarounds::needsPatchBase.
    if (std::ranges::contains(program.compileResponse().activeUniforms, "lw_patchBase")) {
        const int maxPatchCount = 1023 / verticesPerPrimitive;
        for (int first = 0; first < primitiveCount; first += maxPatchCount) {
            program.uniforms().setValues(std::array{UniformData{"lw_patchBase", {double(first)}}});
            drawRange(batch.firstVertex + first * verticesPerPrimitive,
                      std::min(maxPatchCount, primitiveCount - first) * verticesPerPrimitive);
        }
        return true;
    }
    const auto usesPrimitiveId = [](const QByteArray& stageText) { return stageText.contains("gl_PrimitiveID"); };
    if (!canSplit || instances.count > 1 || primitiveCount <= maxUnsplitPrimitiveCount ||
        std::ranges::any_of(call.program.items, usesPrimitiveId))
        return drawRange(batch.firstVertex, batch.vertexCount);
    return m_workSlicer.runInSlices({primitiveCount, maxUnsplitPrimitiveCount / 4}, [&](int first, int count) {
        return drawRange(batch.firstVertex + first * verticesPerPrimitive, count * verticesPerPrimitive);
    });
}

void DrawCallExecutor::resetTextureUnits(Program& program)
{
    for (const SamplerSlot& slot : program.uniforms().samplers() | std::views::values) {
        if (const GLenum target = slot.shadowTarget) {
            m_farDepthTextures.try_emplace(target, target, 1.0F)
                .first->second.bind(slot, {TextureFilter::Nearest, TextureWrap::Clamp});
        } else {
            // An integer sampler would read another program's texture, with an undefined result.
            glActiveTexture(GL_TEXTURE0 + slot.unit);
            for (const GLenum otherTarget :
                 {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY})
                glBindTexture(otherTarget, 0);
        }
    }
}

bool DrawCallExecutor::bindTextures(Program& program, std::span<const TextureBinding> bindings)
{
    for (const TextureBinding& binding : bindings) {
        const auto slot = program.uniforms().findSampler(binding.name);
        if (!slot)
            continue;
        Texture* texture = nullptr;
        if (const auto* image = std::get_if<ImageData>(&binding.source))
            texture = m_resources.getOrCreateTexture(*image, slot->shadowTarget != 0);
        else if (Resource* resource = m_store.findResource(std::get<ResourceId>(binding.source)))
            texture = std::get<Surface>(*resource).texture();
        else
            texture = &getZeroTexture(*slot);
        if (!texture)
            return false;
        texture->bind(*slot, binding.sampling);
    }
    return true;
}

Texture& DrawCallExecutor::getZeroTexture(const SamplerType& type)
{
    const ImageData image{.size = {1, 1},
                          .format = type.shadowTarget                 ? PixelFormat::Depth
                                    : type.scalar == ScalarType::Int  ? PixelFormat::Rgba8Int
                                    : type.scalar == ScalarType::Uint ? PixelFormat::Rgba8Uint
                                                                      : PixelFormat::Rgba8,
                          .kind = type.isCube ? TextureKind::CubeMap : TextureKind::Texture2D};
    constexpr std::array<uchar, sizeof(quint32) * cubeFaceCount> texels{};
    return m_zeroTextures.try_emplace({image.kind, image.format}, image, texels.data()).first->second;
}

} // namespace lampwork::gl
