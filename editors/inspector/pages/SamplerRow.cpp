#include "core/assets/texture/Images.h"
#include "core/assets/texture/TextureSize.h"
#include "core/assets/texture/stack/BuiltInStacks.h"
#include "core/base/Mnemonic.h"
#include "core/base/Translate.h"
#include "core/document/model/PresetEnumNames.h"
#include "core/engine/bindings/SamplerTypes.h"
#include "core/engine/bindings/TargetBindings.h"
#include "core/session/inspector/UniformValue.h"
#include "editors/inspector/FileDialog.h"
#include "editors/inspector/controls/TextureButton.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

#include <QMenu>

namespace lampwork {
namespace {

std::optional<TextureConfig> findTextureConfig(const UniformOverrides& overrides, const QString& name)
{
    const auto found = overrides.textures.find(name);
    return found == overrides.textures.end() ? std::nullopt : std::optional(found->second);
}

/// One sampler uniform, or one element of a sampler array.
struct SamplerSlot {
    InspectorModel* inspectorModel;
    AssetSelector* assetSelector;
    QString name;
    QString uniformName;
    TextureType type;
    bool isImage = false;

    /// Returns the render target that it is bound to, or an empty string.
    QString getTargetName() const
    {
        const glsl::Uniform* uniform = inspectorModel->findUniform(uniformName);
        return isImage && uniform ? getResourceName(*uniform, name, inspectorModel->overrides())
                                  : inspectorModel->getSamplerUse(name).targetName;
    }

    TextureConfig getConfig() const
    {
        return findTextureConfig(inspectorModel->overrides(), name).value_or(TextureConfig{});
    }

    std::optional<TextureConfig> findDefaultConfig() const
    {
        const auto drawConfig = findTextureConfig(inspectorModel->getDefaultDraw().uniforms, name);
        return drawConfig ? drawConfig : findTextureConfig(inspectorModel->defaultPreset().uniforms, name);
    }

    bool isModified() const
    {
        return findTextureConfig(inspectorModel->overrides(), name) != findDefaultConfig() ||
               inspectorModel->overrides().bindings.contains(name);
    }

    /// Removes the user's image, so that the sampler reads the render target or material map named `bindingName`.
    void setBinding(const QString& undoText, const QString& bindingName) const
    {
        inspectorModel->document().changePreset(undoText.arg(name), [&](Preset& preset) {
            UniformOverrides& scope = preset.findOverrideScope(inspectorModel->getDrawIndex(), name);
            scope.textures.erase(name);
            if (const auto lessonConfig = findDefaultConfig();
                lessonConfig && (bindingName.isEmpty() || lessonConfig->isDefault))
                scope.textures[name] = *lessonConfig;
            setExplicitBinding(preset, inspectorModel->getDrawIndex(), name,
                               bindingName == name ? QString() : bindingName);
        });
    }

    Accessor<SamplingOptions> makeSamplingAccessor() const
    {
        // The lesson's sampling state applies only to the lesson's image, not to a mesh's texture.
        const auto isLessonConfigInactive = [*this] {
            return getConfig().isDefault && inspectorModel->getSamplerUse(name).source != TextureSource::Lesson;
        };
        return {[*this, isLessonConfigInactive] {
                    return inspectorModel->overrides().textures.contains(name) && !isLessonConfigInactive()
                               ? getConfig().sampling
                               : inspectorModel->getSamplerUse(name).sampling;
                },
                [*this, isLessonConfigInactive](const SamplingOptions& sampling) {
                    TextureConfig newConfig = isLessonConfigInactive() ? TextureConfig{} : getConfig();
                    newConfig.sampling = sampling;
                    newConfig.sampling.verticalWrap.reset(); // A preset stores one wrap mode.
                    inspectorModel->document().changePreset(
                        Tr::tr("Set sampler state of %1").arg(name), [&](Preset& preset) {
                            preset.findOverrideScope(inspectorModel->getDrawIndex(), name).textures[name] =
                                newConfig;
                        });
                }};
    }

    void promptForFiles(FileKind kind, const std::function<void(const QStringList&)>& onAccepted) const
    {
        showOpenDialog(kind, getConfig().image.getFilePaths().value(0), inspectorModel->document(), assetSelector,
                       onAccepted);
    }
};

void addImageActions(QMenu& menu, const SamplerSlot& slot)
{
    const auto addOpenAction = [&](const QString& text, FileKind fileKind) {
        menu.addAction(text, [slot, fileKind] {
            slot.promptForFiles(fileKind, [slot](const QStringList& paths) {
                slot.assetSelector->selectTextureFiles(slot.name, paths);
            });
        });
    };
    if (isLayered(slot.type.kind)) {
        addOpenAction(Tr::tr("Open image stack…"), FileKind::Images);
    } else if (slot.type.kind == TextureKind::CubeMap) {
        addOpenAction(Tr::tr("Open panorama…"), FileKind::Image);
        addOpenAction(Tr::tr("Open cube map faces…"), FileKind::Images);
    } else {
        addOpenAction(Tr::tr("Open image…"), FileKind::Image);
    }
    QMenu* builtInMenu = menu.addMenu(Tr::tr("Built-in texture"));
    for (const QString& image :
         (isLayered(slot.type.kind) ? getBuiltInStackNames() : QStringList()) + getBuiltInImageNames())
        builtInMenu->addAction(
            image, [slot, image] { slot.assetSelector->selectTexture(slot.name, {.builtInName = image}); });
}

void addBindingMenu(QMenu& menu, const SamplerSlot& slot)
{
    QMenu* bindMenu = menu.addMenu(Tr::tr("Bind to"));
    const auto addBindingAction = [&](const QString& text, const QString& bindingName) {
        bindMenu->addAction(text, [slot, bindingName] { slot.setBinding(Tr::tr("Bind %1"), bindingName); });
    };
    if (slot.type.kind == TextureKind::Texture2D && !slot.type.isInteger() && !slot.isImage) {
        addBindingAction(Tr::tr("Mesh diffuse map"), "diffuseMap");
        addBindingAction(Tr::tr("Mesh specular map"), "specularMap");
        addBindingAction(Tr::tr("Mesh normal map"), "normalMap");
    }
    for (const auto& [name, target] : slot.inspectorModel->preview().frameResult().renderTargets)
        if (slot.type.kind == (target.isCube() ? TextureKind::CubeMap : TextureKind::Texture2D))
            addBindingAction(Tr::tr("Render target %1").arg(escapeMnemonic(name)), name);
    bindMenu->menuAction()->setVisible(!bindMenu->isEmpty());
}

void populateSamplerMenu(QMenu& menu, const SamplerSlot& slot)
{
    const DrawId drawId = slot.inspectorModel->document().getSelectedDraw().id();
    addTextureViewerAction(menu, *slot.inspectorModel,
                           slot.isImage ? debugger::TextureId{slot.getTargetName()}
                                        : debugger::TextureId{slot.name, drawId});
    menu.addSeparator();
    if (!slot.isImage)
        addImageActions(menu, slot);
    addBindingMenu(menu, slot);
    menu.addSeparator();
    menu.addAction(Tr::tr("Reset"), [slot] { slot.setBinding(Tr::tr("Reset %1"), {}); })
        ->setEnabled(slot.isModified());
}

FieldFactory makeTextureField(const SamplerSlot& slot)
{
    return [slot](Document&) {
        auto* button = new TextureButton(
            [slot](QMenu& menu) { populateSamplerMenu(menu, slot); },
            [slot](const QStringList& paths) { slot.assetSelector->selectTextureFiles(slot.name, paths); });
        button->setAcceptDrops(!slot.isImage);
        return Field{button, [slot, button] {
                         const ResolvedSampler use = slot.inspectorModel->getSamplerUse(slot.name);
                         if (use.texture) {
                             const ImageData& image = use.texture->imageData;
                             button->setContent(use.title, use.texture->thumbnail,
                                                formatTextureSize(image.kind, image.getSize()));
                             return;
                         }
                         const auto& thumbnails = slot.inspectorModel->preview().frameResult().targetThumbnails;
                         const auto found = thumbnails.find(slot.getTargetName());
                         button->setContent(slot.getTargetName(),
                                            found == thumbnails.end() ? QImage() : found->second, {});
                     }};
    };
}

RowStatus getSamplerStatus(const SamplerSlot& slot)
{
    const bool isLesson = isBuiltIn(slot.inspectorModel->document().project().path);
    const std::array notes{QString(),
                           Tr::tr("render target"),
                           Tr::tr("from the mesh"),
                           isLesson ? Tr::tr("from the lesson") : Tr::tr("from the preset"),
                           Tr::tr("placeholder texture"),
                           Tr::tr("key states")};
    const TextureSource origin =
        slot.isImage ? TextureSource::RenderTarget : slot.inspectorModel->getSamplerUse(slot.name).source;
    const bool isBound = origin == TextureSource::RenderTarget || origin == TextureSource::Mesh;
    RowStatus status{notes[size_t(origin)], slot.isImage ? QString() : Tr::tr("Drop an image here to bind it."),
                     isBound             ? RowIndicator::Bound
                     : slot.isModified() ? RowIndicator::Modified
                                         : RowIndicator::Default};
    const glsl::Uniform* uniform = slot.inspectorModel->findUniform(slot.uniformName);
    if (uniform && slot.inspectorModel->isUnused(*uniform)) {
        status.isDimmed = true;
        status.note = Tr::tr("unused");
    }
    return status;
}

Rows createSamplingRows(const SamplerSlot& slot)
{
    const Accessor<SamplingOptions> sampling = slot.makeSamplingAccessor();
    Rows rows;
    if (!slot.type.isInteger())
        rows.push_back({Tr::tr("Filter"), makeEnumField(makeMemberAccessor(sampling, &SamplingOptions::filter))});
    if (slot.type.kind != TextureKind::Rectangle)
        rows.push_back({Tr::tr("Wrap"), makeEnumField(makeMemberAccessor(sampling, &SamplingOptions::wrap))});
    rows.push_back({Tr::tr("Flip"), makeCheckBoxField(makeMemberAccessor(sampling, &SamplingOptions::isFlipped),
                                                      Tr::tr("v = 0 is the top"))});
    if (!slot.type.isInteger())
        rows.push_back({Tr::tr("sRGB"), makeCheckBoxField(makeMemberAccessor(sampling, &SamplingOptions::isSrgb),
                                                          Tr::tr("Decode to linear"))});
    const QStringList faces = slot.getConfig().image.facePaths;
    for (int i = 0; i < faces.size(); ++i) {
        const auto replaceFace = [slot, i](const QStringList& paths) {
            ImageSource image = slot.getConfig().image;
            if (i < image.facePaths.size()) {
                image.facePaths[i] = paths[0];
                slot.assetSelector->selectTexture(slot.name, image);
            }
        };
        rows.push_back({.label = Tr::tr("Face %1").arg(getCubeFaceName(i)),
                        .fieldFactory = makeButtonField(
                            escapeMnemonic(QFileInfo(faces[i]).fileName()),
                            [slot, replaceFace] { slot.promptForFiles(FileKind::Image, replaceFace); }),
                        .layoutHash = qHash(faces[i])});
    }
    for (Row& row : rows)
        row.accessibleName = slot.name + ' ' + row.label;
    return rows;
}

} // namespace

Row createSamplerRow(InspectorModel& inspectorModel, AssetSelector& assetSelector, const glsl::Uniform& uniform)
{
    const Row heading{.label = uniform.name,
                      .tooltip = formatDeclarationTooltip(uniform.type, uniform.name, uniform.annotations),
                      .layoutHash = computeLayoutHash(uniform)};
    Row row = heading;
    const std::optional<TextureType> type = findTextureType(uniform.type);
    if (!type) {
        row.getStatus = [] { return RowStatus{.note = Tr::tr("unsupported sampler type"), .isDimmed = true}; };
        return row;
    }
    Rows elements;
    for (const QString& name : getSamplerNames(uniform)) {
        const SamplerSlot slot{&inspectorModel, &assetSelector, name,
                               uniform.name,    *type,          glsl::describeOpaqueType(uniform.type)->isImage};
        Row& element = elements.emplace_back(heading);
        element.label = element.accessibleName = name;
        element.fieldFactory = makeTextureField(slot);
        element.lineCount = 2;
        element.getStatus = [slot] { return getSamplerStatus(slot); };
        element.populateMenu = [slot](QMenu& menu) { populateSamplerMenu(menu, slot); };
        if (!slot.isImage)
            element.createChildren = [slot] { return createSamplingRows(slot); };
    }
    if (uniform.arraySize == 0)
        return elements[0];
    row.isExpanded = true;
    row.createChildren = [elements] { return elements; };
    return row;
}

} // namespace lampwork
