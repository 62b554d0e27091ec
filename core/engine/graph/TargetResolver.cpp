#include "core/engine/graph/TargetResolver.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/model/PresetEnumNames.h"
#include "core/engine/bindings/TargetBindings.h"
#include "core/engine/graph/FramePlanner.h"

namespace lampwork {
namespace {

QString formatImageSize(glm::ivec2 size)
{
    return QString("%1x%2").arg(size.x).arg(size.y);
}

PixelFormat getDefaultFormat(glsl::BaseType componentType)
{
    return componentType == glsl::BaseType::Int    ? PixelFormat::Rgba32Int
           : componentType == glsl::BaseType::Uint ? PixelFormat::Rgba32Uint
                                                   : PixelFormat::RgbaFloat;
}

class TargetResolver {
public:
    TargetResolver(const RenderJob& job, FramePlan& plan)
        : m_job(job), m_preset(job.project.preset), m_plan(plan), m_targets(plan.renderTargets),
          m_maxSize(std::min(limits::maxImageSize, plan.driver->maxTextureSize))
    {
    }

    Diagnostics resolve()
    {
        if (isTooLarge(m_job.size))
            m_diagnostics.push_back(
                makeError({}, Tr::tr("the image size %1 exceeds the limit of %2 pixels in width or height")
                                  .arg(formatImageSize(m_job.size))
                                  .arg(m_maxSize)));
        // Each step takes precedence over the later ones, in which values are only defaults.
        for (const auto step :
             {&TargetResolver::mergeDeclarations, &TargetResolver::addImages, &TargetResolver::inheritSizes,
              &TargetResolver::applyDefaults, &TargetResolver::assignTargets, &TargetResolver::addBuffers})
            for (m_drawIndex = 0; m_drawIndex < std::ssize(m_preset.draws); ++m_drawIndex)
                (this->*step)(m_preset.draws[m_drawIndex], m_plan.draws[m_drawIndex]);
        return m_diagnostics;
    }

private:
    bool isTooLarge(glm::ivec2 size) const { return std::max(size.x, size.y) > m_maxSize; }

    void reportError(const QString& message)
    {
        m_diagnostics.push_back(
            prefixWithDrawName(m_preset, m_drawIndex, makeError({m_job.project.path}, message)));
    }

    void mergeDeclarations(const DrawConfig& config, PlannedDraw& /*draw*/)
    {
        for (const RenderTarget& target : config.renderTargets) {
            if (target.name.isEmpty())
                continue;
            RenderTarget& merged =
                m_targets.try_emplace(target.name, RenderTarget{target.name, target.kind}).first->second;
            const auto reportConflict = [&](const QString& value, const QString& earlierValue) {
                reportError(Tr::tr("the render target %1 is %2 here, but %3 in an earlier draw call")
                                .arg(target.name, value, earlierValue));
            };
            if (merged.kind != target.kind)
                reportConflict(getEnumKey(target.kind), getEnumKey(merged.kind));
            if (target.format && merged.format && target.format != merged.format)
                reportConflict(getEnumKey(*target.format), getEnumKey(*merged.format));
            merged.format = merged.format ? merged.format : target.format;
            merged.hasMipmaps |= target.hasMipmaps;
            if (!target.size && target.scale == 1)
                continue;
            const glm::ivec2 size = target.computeSize(m_job.size);
            if (merged.size && *merged.size != size)
                reportConflict(formatImageSize(size), formatImageSize(*merged.size));
            else if (isTooLarge(size))
                reportError(Tr::tr("the render target %1 is %2, over the limit of %3 pixels in width or height")
                                .arg(target.name, formatImageSize(size))
                                .arg(m_maxSize));
            merged.size = merged.size.value_or(size);
        }
    }

    /// An image that a shader stores to creates its render target.
    void addImages(const DrawConfig& /*config*/, PlannedDraw& draw)
    {
        for (const ImageUniform& image : listImages(draw)) {
            if (!image.uniform.access.isWritten || !image.isSupported())
                continue;
            const auto kind = image.type.dimension == glsl::TextureDimension::Cube ? RenderTargetKind::Cube
                                                                                   : RenderTargetKind::Color;
            RenderTarget& target =
                m_targets.try_emplace(image.targetName, RenderTarget{image.targetName, kind}).first->second;
            if (!target.format && !target.isDepth())
                target.format =
                    findPixelFormat(image.uniform.imageFormat).value_or(getDefaultFormat(image.type.componentType));
            draw.storedResources.insert(image.targetName);
        }
    }

    /// The attachments of one draw call have one size, so it is enough to set it on one of them.
    void inheritSizes(const DrawConfig& config, PlannedDraw& draw)
    {
        if (draw.getProgram().isCompute())
            return;
        for (const RenderTarget& source : config.renderTargets)
            for (const RenderTarget& target : config.renderTargets)
                if (!source.name.isEmpty() && !target.name.isEmpty() && !m_targets[target.name].size)
                    m_targets[target.name].size = m_targets[source.name].size;
    }

    void applyDefaults(const DrawConfig& config, PlannedDraw& draw)
    {
        const std::vector<glsl::FragmentOutput>& outputs = draw.getProgram().fragmentOutputs;
        int location = 0;
        for (const RenderTarget& declared : config.renderTargets) {
            const auto output = declared.isDepth()
                                    ? outputs.end()
                                    : std::ranges::find(outputs, location++, &glsl::FragmentOutput::layoutLocation);
            if (declared.name.isEmpty())
                continue;
            RenderTarget& target = m_targets[declared.name];
            target.size = target.computeSize(m_job.size);
            if (!target.format)
                target.format =
                    target.isDepth()
                        ? PixelFormat::Depth
                        : getDefaultFormat(output == outputs.end() ? glsl::BaseType::Float : output->componentType);
            checkTarget(declared, target);
        }
        for (const QString& name : draw.storedResources)
            m_targets[name].size = m_targets[name].computeSize(m_job.size);
    }

    void checkTarget(const RenderTarget& declared, const RenderTarget& target)
    {
        const PixelFormat format = target.format.value();
        if (declared.format && target.isDepth() != (format == PixelFormat::Depth))
            reportError(Tr::tr("the render target %1 has the kind %2, so its format cannot be %3")
                            .arg(target.name, getEnumKey(target.kind), getEnumKey(format)));
        if (declared.hasMipmaps && (target.isDepth() || getPixelFormatInfo(format).isInteger()))
            reportError(Tr::tr("the render target %1 cannot have mipmaps, because OpenGL does not generate them "
                               "for the format %2")
                            .arg(target.name, getEnumKey(format)));
        if (target.isCube() && declared.size && declared.size->x != declared.size->y)
            reportError(Tr::tr("the render target %1 is %2, but the faces of a cube must be square")
                            .arg(target.name, formatImageSize(*declared.size)));
    }

    void assignTargets(const DrawConfig& config, PlannedDraw& draw)
    {
        const RenderTarget framebuffer{.size = m_job.size, .format = PixelFormat::Rgba8};
        const bool isCompute = config.isStageEnabled(Stage::Compute);
        for (const RenderTarget& declared : config.renderTargets)
            if (!isCompute || draw.storedResources.contains(declared.name))
                draw.targets.push_back(declared.name.isEmpty() ? framebuffer : m_targets[declared.name]);
        if (isCompute) {
            for (const ImageUniform& image : listImages(draw))
                if (draw.storedResources.contains(image.targetName) && !draw.rendersTo(image.targetName))
                    draw.targets.push_back(m_targets[image.targetName]);
            return;
        }
        if (draw.targets.empty())
            draw.targets.push_back(framebuffer);
        checkAttachments(draw);
        const bool isCube = draw.targets.front().isCube();
        if (config.viewpoint == (isCube ? Viewpoint::DirectionalLight : Viewpoint::Origin))
            reportError(
                isCube ? Tr::tr("a cube target cannot be rendered from a directional light, which has no position")
                       : Tr::tr("the viewpoint \"origin\" requires a cube target"));
    }

    void checkAttachments(const PlannedDraw& draw)
    {
        const auto getTitle = [](const RenderTarget& target) {
            return target.name.isEmpty() ? Tr::tr("the displayed image") : target.name;
        };
        const auto depthCount = std::ranges::count_if(draw.targets, &RenderTarget::isDepth);
        if (depthCount > 1 || std::ssize(draw.targets) - depthCount > limits::maxColorTargets)
            return reportError(Tr::tr("a draw call can have at most %1 color targets and one depth target")
                                   .arg(limits::maxColorTargets));
        const RenderTarget& first = draw.targets.front();
        std::set<QString> names = draw.storedResources;
        for (const RenderTarget& target : draw.targets) {
            if (!names.insert(target.name).second)
                reportError(Tr::tr("%1 is written twice by this draw call, as a render target or as an image")
                                .arg(getTitle(target)));
            else if (target.isCube() != first.isCube())
                reportError(Tr::tr("%1 and %2 cannot be rendered together, because only one is a cube")
                                .arg(getTitle(first), getTitle(target)));
            else if (target.size != first.size)
                reportError(
                    Tr::tr("%1 is %2 and %3 is %4, but the targets of one draw call must have the same size")
                        .arg(getTitle(first), formatImageSize(first.size.value()), getTitle(target),
                             formatImageSize(target.size.value())));
        }
    }

    void addBuffers(const DrawConfig& /*config*/, PlannedDraw& draw)
    {
        for (const glsl::StorageBlock& block : draw.getProgram().storageBlocks) {
            const auto config = m_preset.buffers.find(block.name);
            if (config == m_preset.buffers.end())
                continue;
            if (m_targets.contains(block.name)) {
                reportError(Tr::tr("%1 is the name of both a buffer and a render target").arg(block.name));
                continue;
            }
            const StorageLayout* layout = findStorageLayout(draw, block);
            qint64& byteCount = m_plan.buffers[block.name].byteCount;
            byteCount = config->second.byteCount.value_or(int(std::clamp(
                layout ? layout->minByteCount : 0, std::max<qint64>(byteCount, 4), limits::maxBufferBytes)));
            if (block.access.isWritten)
                draw.storedResources.insert(block.name);
        }
    }

    const RenderJob& m_job;
    const Preset& m_preset;
    FramePlan& m_plan;
    std::map<QString, RenderTarget>& m_targets;
    int m_maxSize;
    int m_drawIndex = 0;
    Diagnostics m_diagnostics;
};

} // namespace

Diagnostics resolveTargets(const RenderJob& job, FramePlan& plan)
{
    return TargetResolver(job, plan).resolve();
}

SurfaceFormat getSurfaceFormat(const RenderTarget& target)
{
    return {.size = target.size.value(), .format = target.format.value(), .isCube = target.isCube()};
}

} // namespace lampwork
