#include "core/session/viewer/TextureViewModel.h"

namespace lampwork {
namespace {

/// Without it, the frames of an animation would preempt every read.
constexpr std::chrono::milliseconds minTextureReadTime{250};

/// The range from 0 to 1 shows little of an integer or depth texture.
debugger::TexelDisplayOptions createDefaultDisplayOptions(PixelFormat format)
{
    debugger::TexelDisplayOptions options{.encodesSrgb = format == PixelFormat::Srgba8};
    if (format == PixelFormat::Depth || getPixelFormatInfo(format).isInteger())
        options.range.reset();
    return options;
}

/// Returns the region that covers `area` with about one sample per pixel. Its bounds are aligned, so that most
/// steps of a pan need no new texels.
debugger::TexelRegion computeVisibleRegion(glm::ivec2 levelSize, const QRectF& area, double pixelWidth)
{
    constexpr int alignment = 32;
    const int stride = int(std::clamp(std::round(levelSize.x / pixelWidth), 1.0, double(debugger::maxTexelStride)));
    const glm::dvec2 blockCount = glm::dvec2(levelSize) / double(stride * alignment);
    const glm::ivec2 levelSampleCount = (levelSize + stride - 1) / stride;
    const glm::ivec2 first = glm::clamp(glm::ivec2(glm::dvec2(area.left(), area.top()) * blockCount) * alignment,
                                        glm::ivec2(0), levelSampleCount - 1);
    const glm::ivec2 end =
        glm::clamp(glm::ivec2(glm::ceil(glm::dvec2(area.right(), area.bottom()) * blockCount)) * alignment,
                   first + 1, levelSampleCount);
    return {first * stride, end - first, stride};
}

} // namespace

TextureViewModel::TextureViewModel(Document& document, LivePreview& preview, QObject* parent)
    : QObject(parent), m_preview(preview), m_taskSlot(preview.scheduler(), {.minRunTime = minTextureReadTime})
{
    connect(&preview, &LivePreview::frameUpdated, this, &TextureViewModel::handleFrameRendered);
    connect(&document, &Document::projectReplaced, this, [this] {
        m_taskSlot.cancel();
        m_frame.reset();
        m_textures.clear();
        m_statusMessage.clear();
        selectTexture({});
    });
}

void TextureViewModel::setActive(bool isActive)
{
    if (isActive == bool(m_inspector))
        return;
    m_taskSlot.cancel();
    m_inspector = isActive ? std::make_shared<debugger::TextureInspector>() : nullptr;
    if (isActive) {
        handleFrameRendered();
    } else {
        m_frame.reset();
        m_view.reset();
        m_textures.clear();
        m_taskSlot.releaseSurfaces();
    }
}

const debugger::TextureInfo* TextureViewModel::findSelectedTexture() const
{
    const auto found = std::ranges::find(m_textures, m_selectedId, &debugger::TextureInfo::id);
    return m_textures.empty() ? nullptr : found == m_textures.end() ? &m_textures.front() : &*found;
}

void TextureViewModel::selectTexture(const debugger::TextureId& id)
{
    m_selectedId = id;
    applySelection();
}

int TextureViewModel::getMipLevel() const
{
    const debugger::TextureInfo* texture = findSelectedTexture();
    return texture ? std::clamp(m_mipLevel, 0, texture->mipLevelCount - 1) : 0;
}

void TextureViewModel::setMipLevel(int mipLevel)
{
    m_mipLevel = mipLevel;
    refresh();
}

int TextureViewModel::getLayer() const
{
    const debugger::TextureInfo* texture = findSelectedTexture();
    return texture ? std::clamp(m_layer * getLevelSize().z / texture->size.z, 0, getLevelSize().z - 1) : 0;
}

void TextureViewModel::setLayer(int layer)
{
    if (const debugger::TextureInfo* texture = findSelectedTexture())
        m_layer = (layer * texture->size.z + getLevelSize().z - 1) / getLevelSize().z;
    refresh();
}

glm::ivec3 TextureViewModel::getLevelSize() const
{
    const debugger::TextureInfo* texture = findSelectedTexture();
    return texture ? computeLevelSize(texture->kind, texture->size, getMipLevel()) : glm::ivec3(0);
}

debugger::TexelDisplayOptions TextureViewModel::getDisplayOptions() const
{
    debugger::TexelDisplayOptions options = m_displayOptions;
    if (const debugger::TextureInfo* texture = findSelectedTexture())
        options.channels &= (1U << getPixelFormatInfo(texture->format).channelCount) - 1;
    return options;
}

void TextureViewModel::setDisplayOptions(const debugger::TexelDisplayOptions& options)
{
    if (options.channels.any() && (!options.range || options.range->min != options.range->max))
        m_displayOptions = options;
    refresh();
}

void TextureViewModel::setVisibleArea(const QRectF& area, double pixelWidth)
{
    if (area == m_visibleArea && pixelWidth == m_pixelWidth)
        return;
    m_visibleArea = area;
    m_pixelWidth = pixelWidth;
    refresh();
}

void TextureViewModel::setPointerPosition(const QPointF& position)
{
    m_pointerPosition = position;
    submitRequest();
}

std::optional<glm::ivec2> TextureViewModel::findSelectedTexel() const
{
    const glm::dvec2 levelSize(getLevelSize());
    return m_pointerPosition.transform([&](const QPointF& position) {
        return glm::ivec2(glm::min(glm::dvec2(position.x(), position.y()) * levelSize, levelSize - 1.0));
    });
}

void TextureViewModel::handleFrameRendered()
{
    if (!m_inspector)
        return;
    const FrameResult& frameResult = m_preview.frameResult();
    if (frameResult.draws.empty())
        return;
    m_statusMessage =
        frameResult.isRenderable ? QString() : tr("The frame has an error, so the textures are not updated.");
    if (frameResult.isRenderable) {
        m_frame = std::make_shared<const Frame>(m_preview.renderedJob(), frameResult);
        m_textures = debugger::listTextures(m_frame->job, m_frame->plan);
    }
    applySelection();
}

/// Resets the settings that suit only one texture, if another is now displayed.
void TextureViewModel::applySelection()
{
    const debugger::TextureInfo* texture = findSelectedTexture();
    if (!texture) {
        m_view.reset();
    } else if (const std::pair selection(texture->id, texture->format); selection != m_displayedTexture) {
        m_displayedTexture = selection;
        m_taskSlot.cancel();
        m_view.reset();
        m_mipLevel = 0;
        m_layer = 0;
        m_displayOptions = createDefaultDisplayOptions(texture->format);
    }
    refresh();
}

void TextureViewModel::refresh()
{
    submitRequest();
    emit changed();
}

debugger::TextureRequest TextureViewModel::createRequest() const
{
    return {.texture = *findSelectedTexture(),
            .mipLevel = getMipLevel(),
            .layer = getLayer(),
            .region = computeVisibleRegion(glm::ivec2(getLevelSize()), m_visibleArea, m_pixelWidth),
            .options = getDisplayOptions(),
            .texelPosition = findSelectedTexel()};
}

void TextureViewModel::submitRequest()
{
    if (!m_inspector || !findSelectedTexture())
        return;
    // The running task is not replaced, so that the view is updated during a continuous change.
    m_isOutdated = m_taskSlot.isBusy();
    if (m_isOutdated)
        return;
    m_taskSlot.submit([this, inspector = m_inspector, frame = m_frame,
                       request = createRequest()](Engine& engine, const WaitOptions& waitOptions) {
        return [this, view = inspector->readTexture(engine, frame->job, frame->plan, request, waitOptions)] {
            const bool isCancelled = !view && view.error().kind == ProcessError::Cancelled;
            if (view)
                m_view = *view;
            else if (!isCancelled)
                m_statusMessage = view.error().message;
            if (m_isOutdated || isCancelled)
                submitRequest();
            emit changed();
        };
    });
}

} // namespace lampwork
