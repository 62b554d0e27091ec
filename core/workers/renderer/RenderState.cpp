#include "core/workers/renderer/RenderState.h"

#include "core/base/Limits.h"

namespace lampwork::gl {
namespace {

void setCapabilityEnabled(GLenum capability, bool isEnabled)
{
    (isEnabled ? glEnable : glDisable)(capability);
}

GLenum toGlEnum(CompareFunction function)
{
    return GL_NEVER + std::to_underlying(function);
}

GLenum toGlEnum(BlendFactor factor)
{
    return std::to_array<GLenum>({GL_ZERO, GL_ONE, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA,
                                  GL_ONE_MINUS_SRC_ALPHA, GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR, GL_DST_ALPHA,
                                  GL_ONE_MINUS_DST_ALPHA, GL_CONSTANT_COLOR, GL_ONE_MINUS_CONSTANT_COLOR,
                                  GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_SRC_ALPHA_SATURATE,
                                  GL_SRC1_COLOR, GL_ONE_MINUS_SRC1_COLOR, GL_SRC1_ALPHA, GL_ONE_MINUS_SRC1_ALPHA})
        .at(std::to_underlying(factor));
}

GLenum toGlEnum(BlendEquation equation)
{
    return std::to_array<GLenum>({GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX})
        .at(std::to_underlying(equation));
}

GLenum toGlEnum(StencilOperation operation)
{
    return std::to_array<GLenum>(
               {GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_INCR_WRAP, GL_DECR, GL_DECR_WRAP, GL_INVERT})
        .at(std::to_underlying(operation));
}

void applyBlendFunction(const BlendFunction& blend)
{
    glBlendFuncSeparate(toGlEnum(blend.source), toGlEnum(blend.destination),
                        toGlEnum(blend.sourceAlpha.value_or(blend.source)),
                        toGlEnum(blend.destinationAlpha.value_or(blend.destination)));
    glBlendEquationSeparate(toGlEnum(blend.equation), toGlEnum(blend.alphaEquation.value_or(blend.equation)));
    glBlendColor(blend.constantColor.r, blend.constantColor.g, blend.constantColor.b, blend.constantColor.a);
}

void applyStencilState(const StencilState& stencil)
{
    const auto applyOperations = [](GLenum face, const StencilOperations& operations) {
        glStencilOpSeparate(face, toGlEnum(operations.onFail), toGlEnum(operations.onDepthFail),
                            toGlEnum(operations.onPass));
    };
    glStencilFunc(toGlEnum(stencil.function), stencil.reference, stencil.readMask);
    glStencilMask(stencil.writeMask);
    applyOperations(GL_FRONT_AND_BACK, stencil);
    if (stencil.backFace)
        applyOperations(GL_BACK, *stencil.backFace);
}

void applyPrimitiveAssembly(const PrimitiveAssemblyState& assembly)
{
    for (int index = 0; index < std::numeric_limits<quint8>::digits; ++index)
        setCapabilityEnabled(GL_CLIP_DISTANCE0 + index, assembly.clipDistanceMask >> index & 1);
    setCapabilityEnabled(GL_PROGRAM_POINT_SIZE, assembly.usesPointSize);
    if (assembly.topology != Topology::Patches)
        return;
    glPatchParameteri(GL_PATCH_VERTICES, assembly.patchVertexCount);
    glPatchParameterfv(GL_PATCH_DEFAULT_OUTER_LEVEL, &assembly.outerTessLevels.x);
    glPatchParameterfv(GL_PATCH_DEFAULT_INNER_LEVEL, &assembly.innerTessLevels.x);
}

} // namespace

GLenum getPrimitiveMode(Topology topology)
{
    return std::to_array<GLenum>(
               {GL_POINTS, GL_LINES, GL_TRIANGLES, GL_PATCHES, GL_LINES_ADJACENCY, GL_TRIANGLES_ADJACENCY})
        .at(std::to_underlying(topology));
}

void applyRenderState(const DrawCall& call)
{
    const DrawState& state = call.state;
    applyPrimitiveAssembly(call.assembly);
    setCapabilityEnabled(GL_CULL_FACE, state.cullMode != CullMode::None);
    glCullFace(state.cullMode == CullMode::Front ? GL_FRONT : GL_BACK);
    glPolygonMode(GL_FRONT_AND_BACK, call.isWireframe ? GL_LINE : GL_FILL);
    setCapabilityEnabled(GL_POLYGON_OFFSET_LINE, call.isWireframe);
    // Toward the camera, which has the greater depth if the depth test is reversed.
    const float offsetSign = state.getClearDepth() == 0 ? 1 : -1;
    glPolygonOffset(offsetSign, 8 * offsetSign);

    setCapabilityEnabled(GL_DEPTH_TEST, state.depthMode != DepthMode::Off);
    glDepthMask(state.depthMode == DepthMode::On);
    glDepthFunc(toGlEnum(state.depthFunction));
    setCapabilityEnabled(GL_STENCIL_TEST, state.stencil.has_value());
    if (state.stencil)
        applyStencilState(*state.stencil);

    setCapabilityEnabled(GL_BLEND, state.blendMode != BlendMode::None);
    applyBlendFunction(state.getBlendFunction());
    for (int location = 0; location < limits::maxColorTargets; ++location) {
        const bool isWritten = state.writesColor && (call.attachmentMask >> location & 1);
        glColorMaski(location, isWritten, isWritten, isWritten, isWritten);
    }
}

} // namespace lampwork::gl
