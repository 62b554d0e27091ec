#include "core/session/inspector/AssetSelector.h"

#include "core/assets/texture/TextureSize.h"
#include "core/assets/texture/stack/ImageStack.h"
#include "core/engine/bindings/SamplerTypes.h"
#include "core/files/NaturalSort.h"

namespace lampwork {
namespace {

template <class Asset>
std::optional<Diagnostics> getLoadErrors(const AssetLoadResult<Asset>& loadResult)
{
    return loadResult.asset ? std::nullopt : std::optional(loadResult.diagnostics);
}

TextureType getTextureType(const InspectorModel& inspectorModel, const QString& samplerName)
{
    const glsl::Uniform* uniform = findUniform(inspectorModel.build().program.uniforms, samplerName);
    return uniform ? findTextureType(uniform->type).value_or(TextureType()) : TextureType();
}

} // namespace

AssetSelector::AssetSelector(InspectorModel& inspectorModel, QObject* parent)
    : QObject(parent), m_inspectorModel(inspectorModel),
      m_taskSlot(inspectorModel.preview().scheduler(),
                 {.priority = TaskPriority::High,
                  .onProgress = std::bind_front(&LivePreview::progressChanged, &inspectorModel.preview())})
{
    connect(&inspectorModel.document(), &Document::projectReplaced, this, [this] { m_requests.clear(); });
}

void AssetSelector::selectMesh(const QString& path)
{
    const MeshConfig mesh{FileMesh{resolvePath(QDir::currentPath(), path)}};
    enqueueRequest({tr("Open mesh"),
                    [mesh, scope = m_inspectorModel.document().project().fileScope](
                        Engine& engine, const WaitOptions& waitOptions) {
                        return getLoadErrors(engine.loadMesh(mesh, scope, waitOptions));
                    },
                    [mesh](Preset& preset, int drawIndex) { preset.setMesh(drawIndex, mesh); }});
}

void AssetSelector::selectTexture(const QString& samplerName, const ImageSource& image)
{
    const auto existing = m_inspectorModel.overrides().textures.find(samplerName);
    const TextureConfig textureConfig{image, existing == m_inspectorModel.overrides().textures.end()
                                                 ? SamplingOptions{}
                                                 : existing->second.sampling};
    enqueueRequest({tr("Choose %1").arg(samplerName),
                    [textureConfig, type = getTextureType(m_inspectorModel, samplerName),
                     scope = m_inspectorModel.document().project().fileScope](Engine& engine, const WaitOptions&) {
                        return getLoadErrors(
                            engine.loadTexture(textureConfig.image, type, textureConfig.sampling, scope));
                    },
                    [samplerName, textureConfig](Preset& preset, int drawIndex) {
                        preset.findOverrideScope(drawIndex, samplerName).textures[samplerName] = textureConfig;
                    }});
}

void AssetSelector::selectTextureFiles(const QString& samplerName, const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths)
        files.append(resolvePath(QDir::currentPath(), path));
    const TextureKind kind = getTextureType(m_inspectorModel, samplerName).kind;
    const bool isCubeMap = kind == TextureKind::CubeMap;
    if (files.size() == 1 && QFileInfo(files[0]).isDir() && !listStackFiles(files[0]).isEmpty())
        files = listStackFiles(files[0]);
    if (files.size() > 1 && isLayered(kind))
        selectTexture(samplerName, {.layerPaths = sortNaturally(files)});
    else if (files.size() == 1)
        selectTexture(samplerName, {.path = files[0]});
    else if (isCubeMap && files.size() == 6)
        selectTexture(samplerName, {.facePaths = sortCubeFaces(files)});
    else if (!files.isEmpty())
        emit errorOccurred(
            makeError({}, (isCubeMap ? tr("%1 expects one panorama or six cube map faces, not %2 files")
                                     : tr("%1 expects one image, not %2 files"))
                              .arg(samplerName)
                              .arg(files.size())));
}

void AssetSelector::enqueueRequest(LoadRequest request)
{
    request.drawId = m_inspectorModel.document().getSelectedDraw().id();
    m_requests.push_back(std::move(request));
    if (m_requests.size() == 1)
        loadNextRequest();
}

void AssetSelector::loadNextRequest()
{
    const auto finishRequest = [this](const std::optional<Diagnostics>& errors) {
        const LoadRequest request = std::move(m_requests.front());
        m_requests.pop_front();
        if (!m_requests.empty())
            loadNextRequest();
        const std::optional<int> drawIndex = m_inspectorModel.preset().findDrawIndex(request.drawId);
        if (!errors && drawIndex)
            m_inspectorModel.document().changePreset(request.undoText,
                                                     [&](Preset& preset) { request.apply(preset, *drawIndex); });
        else if (errors && !errors->empty())
            emit errorOccurred(*std::ranges::min_element(*errors, {}, &Diagnostic::severity));
    };
    m_taskSlot.submit(
        [finishRequest, load = m_requests.front().load](Engine& engine, const WaitOptions& waitOptions) {
            return [finishRequest, errors = load(engine, waitOptions)] { finishRequest(errors); };
        });
}

} // namespace lampwork
