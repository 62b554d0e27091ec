#include "core/base/Translate.h"
#include "core/document/model/PresetEnumNames.h"
#include "core/files/NaturalSort.h"
#include "core/session/draws/TargetEdits.h"
#include "editors/draws/DrawsPage.h"
#include "editors/inspector/pages/CommonRows.h"

#include <QMenu>

namespace lampwork {
namespace {

/// Returns the target `name` with the size and format of the last frame.
std::optional<RenderTarget> findResolvedTarget(const InspectorModel& inspectorModel, const QString& name)
{
    const std::map<QString, RenderTarget>& targets = inspectorModel.preview().frameResult().renderTargets;
    const auto found = targets.find(name);
    return found == targets.end() ? std::nullopt : std::optional(found->second);
}

Accessor<RenderTarget> makeTargetAccessor(InspectorModel& inspectorModel, const std::function<QString()>& getName)
{
    return {
        [&inspectorModel, getName] {
            // An image creates its target without a declaration.
            const RenderTargetKind kind =
                findResolvedTarget(inspectorModel, getName()).value_or(RenderTarget()).kind;
            return findTargetDeclaration(inspectorModel.preset(), getName())
                .value_or(RenderTarget{getName(), kind});
        },
        [&inspectorModel](const RenderTarget& target) { updateRenderTarget(inspectorModel.document(), target); }};
}

Row createFormatRow(InspectorModel& inspectorModel, const Accessor<RenderTarget>& target)
{
    QStringList keys = getEnumKeys<PixelFormat>();
    keys.removeOne(getEnumKey(PixelFormat::Depth));
    keys = sortNaturally(keys);
    const auto format = makeMemberAccessor(target, &RenderTarget::format);
    const Accessor<int> optionIndex{
        [format, keys] { return format.get() ? int(keys.indexOf(getEnumKey(*format.get()))) + 1 : 0; },
        [format, keys](int index) { format.set(findPixelFormat(keys.value(index - 1).toUtf8())); }};
    return {.label = Tr::tr("Format"),
            .fieldFactory = makeComboBoxField(optionIndex, QStringList(Tr::tr("Automatic")) + keys),
            .getStatus = [&inspectorModel, target] {
                const std::optional<RenderTarget> resolved = findResolvedTarget(inspectorModel, target.get().name);
                return RowStatus{!target.get().format && resolved && resolved->format
                                     ? getEnumKey(*resolved->format)
                                     : QString()};
            }};
}

Row createSizeRow(InspectorModel& inspectorModel, const Accessor<RenderTarget>& target)
{
    const auto explicitSize = makeMemberAccessor(target, &RenderTarget::size);
    const auto size = makeFallbackAccessor<glm::ivec2>(explicitSize, [&inspectorModel, target] {
        return target.get().computeSize(inspectorModel.preview().size());
    });
    const auto& driver = inspectorModel.preview().frameResult().driver;
    NumberScale scale =
        NumberScale::makeInteger(1, driver ? std::min(driver->maxTextureSize, limits::maxImageSize) : 1024);
    scale.step = 4;
    const bool isCube = target.get().isCube();
    return addResetAction<std::optional<glm::ivec2>>(
        {.label = Tr::tr("Size"),
         .fieldFactory =
             makeVectorField(makeSliceAccessor(toNumbers(castAccessor<glm::vec2>(size)), 0, isCube ? 1 : 2), scale),
         .layoutHash = qHashMulti(0, scale.limits.max, isCube),
         .getStatus =
             [target] {
                 const RenderTarget current = target.get();
                 return RowStatus{current.size || current.isCube() ? QString()
                                  : current.scale == 1             ? Tr::tr("image size")
                                                                   : Tr::tr("%1 × image size").arg(current.scale)};
             }},
        explicitSize, [] { return std::nullopt; });
}

/// `accessiblePrefix` distinguishes the rows of several targets.
Rows createTargetSettingRows(InspectorModel& inspectorModel, const Accessor<RenderTarget>& target,
                             const QString& accessiblePrefix)
{
    Rows rows{{Tr::tr("Kind"), makeEnumField(makeMemberAccessor(target, &RenderTarget::kind))}};
    if (!target.get().isDepth())
        rows.push_back(createFormatRow(inspectorModel, target));
    rows.push_back(createSizeRow(inspectorModel, target));
    const std::optional<PixelFormat> format = target.get().format;
    if (!target.get().isDepth() && !(format && getPixelFormatInfo(*format).isInteger()))
        rows.push_back(
            {Tr::tr("Mipmaps"), makeCheckBoxField(makeMemberAccessor(target, &RenderTarget::hasMipmaps))});
    for (Row& row : rows) {
        row.accessibleName = (accessiblePrefix + ' ' + row.label).trimmed();
        row.layoutHash = qHash(accessiblePrefix, row.layoutHash);
    }
    return rows;
}

/// Names the new target after the fragment output that it receives.
void addTargetForNextOutput(InspectorModel& inspectorModel)
{
    const std::vector<RenderTarget>& targets = inspectorModel.document().getSelectedDraw().renderTargets;
    const auto location = targets.empty() ? 1 : std::ranges::count(targets, false, &RenderTarget::isDepth);
    const std::vector<glsl::FragmentOutput>& outputs = inspectorModel.build().program.fragmentOutputs;
    const auto output = std::ranges::find(outputs, location, &glsl::FragmentOutput::layoutLocation);
    addDrawTarget(inspectorModel.document(), inspectorModel.getDrawIndex(),
                  output == outputs.end() || output->name.contains('[') ? "target" : output->name);
}

void populateTargetMenu(QMenu& menu, InspectorModel& inspectorModel, int targetIndex, const QString& name)
{
    Document& document = inspectorModel.document();
    const qsizetype targetCount = std::ssize(document.getSelectedDraw().renderTargets);
    if (!name.isEmpty())
        addTextureViewerAction(menu, inspectorModel, {name});
    menu.addAction(Tr::tr("Add render target"), [&inspectorModel] { addTargetForNextOutput(inspectorModel); })
        ->setEnabled(targetCount <= limits::maxColorTargets);
    menu.addAction(Tr::tr("Move up"),
                   [&document, targetIndex] { moveDrawTargetUp(document, document.drawIndex(), targetIndex); })
        ->setEnabled(targetIndex > 0);
    menu.addAction(Tr::tr("Remove"),
                   [&document, targetIndex] { removeDrawTarget(document, document.drawIndex(), targetIndex); })
        ->setEnabled(targetCount > 0);
}

Row createAttachmentRow(InspectorModel& inspectorModel, int targetIndex)
{
    Document& document = inspectorModel.document();
    const std::vector<RenderTarget>& targets = document.getSelectedDraw().renderTargets;
    const auto getName = [&document, targetIndex] {
        const std::vector<RenderTarget>& currentTargets = document.getSelectedDraw().renderTargets;
        return targetIndex < std::ssize(currentTargets) ? currentTargets[targetIndex].name : QString();
    };
    const Accessor<QString> name{getName, [&document, targetIndex](const QString& newName) {
                                     setDrawTarget(document, document.drawIndex(), newName, targetIndex);
                                 }};
    const bool isOnlyTarget = targets.size() <= 1;
    Row row{.label = isOnlyTarget ? Tr::tr("Render target") : Tr::tr("Target %1").arg(targetIndex),
            .fieldFactory = makeLineEditField(name, Tr::tr("final image")),
            .tooltip = Tr::tr("Enter a name to render to a texture, which a sampler of that name can read."),
            .populateMenu = [&inspectorModel, targetIndex, getName](QMenu& menu) {
                populateTargetMenu(menu, inspectorModel, targetIndex, getName());
            }};
    row.getStatus = [&document, targetIndex] {
        const std::span currentTargets(document.getSelectedDraw().renderTargets);
        if (currentTargets.size() <= 1 || targetIndex >= std::ssize(currentTargets))
            return RowStatus();
        return RowStatus{
            currentTargets[targetIndex].isDepth()
                ? Tr::tr("depth buffer")
                : Tr::tr("location %1")
                      .arg(std::ranges::count(currentTargets.first(targetIndex), false, &RenderTarget::isDepth))};
    };
    if (getName().isEmpty())
        return row;
    const auto createSettingRows = [&inspectorModel, getName, prefix = isOnlyTarget ? QString() : row.label] {
        return createTargetSettingRows(inspectorModel, makeTargetAccessor(inspectorModel, getName), prefix);
    };
    (isOnlyTarget ? row.createDetails : row.createChildren) = createSettingRows;
    return row;
}

Row createImageTargetRow(InspectorModel& inspectorModel, const QString& name)
{
    return {.label = name,
            .getStatus = [] { return RowStatus{Tr::tr("render target of an image")}; },
            .populateMenu = [&inspectorModel,
                             name](QMenu& menu) { addTextureViewerAction(menu, inspectorModel, {name}); },
            .createChildren =
                [&inspectorModel, name] {
                    return createTargetSettingRows(
                        inspectorModel, makeTargetAccessor(inspectorModel, [name] { return name; }), name);
                }};
}

} // namespace

Rows createTargetRows(InspectorModel& inspectorModel)
{
    const DrawConfig& draw = inspectorModel.document().getSelectedDraw();
    Rows rows;
    if (draw.isStageEnabled(Stage::Compute)) {
        for (const QString& name : listWrittenTargets(
                 inspectorModel.preset(), inspectorModel.preview().frameResult(), inspectorModel.getDrawIndex()))
            rows.push_back(createImageTargetRow(inspectorModel, name));
        return rows;
    }
    for (int i = 0; i < std::max(int(draw.renderTargets.size()), 1); ++i)
        rows.push_back(createAttachmentRow(inspectorModel, i));
    return rows;
}

} // namespace lampwork
