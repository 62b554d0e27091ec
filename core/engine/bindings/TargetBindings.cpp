#include "core/engine/bindings/TargetBindings.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/engine/graph/TargetResolver.h"

namespace lampwork {
namespace {

class StorageResolver {
public:
    StorageResolver(const Project& project, int drawIndex, FramePlan& plan, DrawCall& call)
        : m_preset(project.preset), m_drawIndex(drawIndex), m_plan(plan), m_draw(plan.draws[drawIndex]),
          m_call(call)
    {
    }

    Diagnostics bindAll()
    {
        for (const ImageUniform& image : listImages(m_draw))
            if (m_draw.activeBuild->usesUniform(image.uniform))
                bindImage(image);
        for (const glsl::StorageBlock& block : m_draw.getProgram().storageBlocks)
            if (const StorageLayout* layout = findStorageLayout(m_draw, block))
                bindBlock(block, *layout);
        return m_diagnostics;
    }

private:
    /// Returns false if no draw writes the resource.
    bool addBinding(const QByteArray& driverName, const QString& name, const ResourceFormat& format,
                    const glsl::MemoryAccess& access)
    {
        m_call.storage.push_back({.name = driverName, .format = format, .isWritten = access.isWritten});
        m_call.writesBeforeRasterizer |= access.isWrittenBeforeRasterizer;
        std::optional<TargetInput> input = findTargetInput(m_preset, m_plan, m_drawIndex, name);
        if (!input)
            return false;
        input->isRead = access.isRead;
        m_draw.targetInputs[driverName] = *input;
        return true;
    }

    void bindImage(const ImageUniform& image)
    {
        const glsl::Uniform& uniform = image.uniform;
        const auto entry = m_plan.renderTargets.find(image.targetName);
        if (!image.isSupported())
            return m_diagnostics.push_back(
                makeWarning(uniform.location,
                            Tr::tr("%1 is unbound: an image is a render target, so it must be 2D or a cube, not %2")
                                .arg(uniform.name, uniform.type.name())));
        if (entry == m_plan.renderTargets.end())
            return m_diagnostics.push_back(makeWarning(
                uniform.location, Tr::tr("the image %1 is unbound: no draw call writes a render target named %2")
                                      .arg(uniform.name, image.targetName)));

        const RenderTarget& target = entry->second;
        const PixelFormat format = target.format.value();
        if (format == PixelFormat::Depth || format == PixelFormat::Srgba8)
            m_diagnostics.push_back(makeError(
                uniform.location,
                Tr::tr("the render target %1 has the format %2, which an image cannot access; use a sampler")
                    .arg(target.name, getEnumKey(format))));
        else if (const std::optional<QString> mismatch = findTypeMismatch(uniform.type, target))
            m_diagnostics.push_back(makeError(uniform.location, *mismatch));
        else if (findPixelFormat(uniform.imageFormat).value_or(format) != format)
            m_diagnostics.push_back(
                makeError(uniform.location,
                          Tr::tr("the image %1 is declared as %2, but the render target %3 has the format %4")
                              .arg(uniform.name, uniform.imageFormat, target.name, getEnumKey(format))));
        addBinding(image.driverName, target.name, getSurfaceFormat(target), uniform.access);
    }

    void bindBlock(const glsl::StorageBlock& block, const StorageLayout& layout)
    {
        const auto buffer = m_plan.buffers.find(block.name);
        if (buffer == m_plan.buffers.end()) {
            m_call.storage.push_back({.name = layout.name,
                                      .format = BufferFormat{layout.minByteCount},
                                      .isWritten = block.access.isWritten});
            m_call.writesBeforeRasterizer |= block.access.isWrittenBeforeRasterizer;
            m_diagnostics.push_back(
                {Severity::Warning, block.location,
                 Tr::tr("the storage block %1 has no buffer, so it starts at zero in every draw call")
                     .arg(block.name),
                 Tr::tr("add it to the preset: \"buffers\": {\"%1\": {\"size\": %2}}")
                     .arg(block.name)
                     .arg(layout.minByteCount)});
            return;
        }
        // Drivers round the size of a block up to a multiple of this.
        constexpr int alignment = 16;
        if (buffer->second.byteCount + alignment <= layout.minByteCount)
            m_diagnostics.push_back(
                makeError(block.location, Tr::tr("the buffer %1 has %2 bytes, but this storage block needs %3")
                                              .arg(block.name)
                                              .arg(buffer->second.byteCount)
                                              .arg(layout.minByteCount)));
        if (!addBinding(layout.name, block.name, buffer->second, block.access) && block.access.isRead)
            m_diagnostics.push_back(makeWarning(
                block.location, Tr::tr("no draw call writes the buffer %1, so it reads as zero").arg(block.name)));
    }

    const Preset& m_preset;
    int m_drawIndex;
    const FramePlan& m_plan;
    PlannedDraw& m_draw;
    DrawCall& m_call;
    Diagnostics m_diagnostics;
};

} // namespace

std::vector<ImageUniform> listImages(const PlannedDraw& draw)
{
    std::vector<ImageUniform> images;
    for (const glsl::Uniform& uniform : draw.getProgram().uniforms) {
        const auto type = uniform.type.base == glsl::BaseType::OtherOpaque ? glsl::describeOpaqueType(uniform.type)
                                                                           : std::nullopt;
        if (type && type->isImage)
            for (const QString& name : getSamplerNames(uniform))
                images.push_back({uniform, *type, (uniform.driverName + name.mid(uniform.name.size())).toUtf8(),
                                  getResourceName(uniform, name, draw.overrides)});
    }
    return images;
}

const StorageLayout* findStorageLayout(const PlannedDraw& draw, const glsl::StorageBlock& block)
{
    if (!draw.activeBuild)
        return nullptr;
    const std::vector<StorageLayout>& layouts = draw.activeBuild->storageLayouts;
    const auto layout = std::ranges::find(layouts, block.driverName.toUtf8(), &StorageLayout::name);
    return layout == layouts.end() ? nullptr : &*layout;
}

QString getResourceName(const glsl::Uniform& uniform, const QString& elementName, const UniformOverrides& overrides)
{
    const auto binding = overrides.bindings.find(elementName);
    return binding != overrides.bindings.end()         ? binding->second
           : uniform.annotations.bindingName.isEmpty() ? elementName
                                                       : uniform.annotations.bindingName;
}

std::optional<TargetInput> findTargetInput(const Preset& preset, const FramePlan& plan, int drawIndex,
                                           const QString& name)
{
    const auto writesResource = [&](int index) {
        return !preset.draws[index].isDisabled && plan.draws[index].writesResource(name);
    };
    if (std::ranges::none_of(std::views::iota(0, int(plan.draws.size())), writesResource))
        return std::nullopt;
    // A depth buffer that is attached beside color targets is read as it was before the draw.
    const PlannedDraw& reader = plan.draws[drawIndex];
    const bool isOwnAttachment = reader.rendersTo(name) && !reader.storedResources.contains(name) &&
                                 (reader.targets.size() == 1 || !plan.renderTargets.at(name).isDepth());
    for (int index = drawIndex - 1; index >= 0 && !isOwnAttachment; --index)
        if (writesResource(index))
            return TargetInput{name, plan.draws[index].id};
    return TargetInput{name};
}

std::optional<QString> findTypeMismatch(const glsl::Type& type, const RenderTarget& target)
{
    const glsl::OpaqueType opaqueType = glsl::describeOpaqueType(type).value_or(glsl::OpaqueType());
    const QString expectedName = QString(getPixelFormatInfo(target.format.value()).getTypePrefix()) +
                                 (opaqueType.isImage ? "image" : "sampler") + (target.isCube() ? "Cube" : "2D") +
                                 (opaqueType.isShadow && target.isDepth() ? "Shadow" : "");
    if (type.name() == expectedName)
        return std::nullopt;
    return (target.isCube()
                ? Tr::tr("the render target %1 is a cube map of the format %2, so it requires a %3, not a %4")
                : Tr::tr("the render target %1 is a 2D texture of the format %2, so it requires a %3, not a %4"))
        .arg(target.name, getEnumKey(target.format.value()), expectedName, type.name());
}

Diagnostics bindStorage(const Project& project, int drawIndex, FramePlan& plan, DrawCall& call)
{
    return StorageResolver(project, drawIndex, plan, call).bindAll();
}

} // namespace lampwork
