#include "core/base/Translate.h"
#include "core/document/model/PresetEnumNames.h"
#include "core/session/draws/DrawEdits.h"
#include "editors/draws/DrawsPage.h"
#include "editors/inspector/pages/CommonRows.h"

namespace lampwork {
namespace {

/// Accesses `member` of the selected draw call.
template <class Member>
Accessor<Member> makeDrawAccessor(InspectorModel& inspectorModel, const QString& undoText,
                                  Member DrawConfig::* member)
{
    return inspectorModel.makeAccessor(
        undoText, [member](auto& preset, int drawIndex) -> auto& { return preset.draws[drawIndex].*member; });
}

Row createDispatchRow(InspectorModel& inspectorModel)
{
    const auto explicitCounts = makeDrawAccessor(inspectorModel, Tr::tr("Set dispatch"), &DrawConfig::dispatch);
    const auto counts = makeFallbackAccessor<glm::ivec3>(explicitCounts, [&inspectorModel] {
        const PlannedDraw* draw = inspectorModel.preview().findSelectedDraw();
        return draw && draw->call ? draw->call->dispatch.value_or(glm::ivec3(1)) : glm::ivec3(1);
    });
    NumberScale scale = NumberScale::makeInteger(1, limits::maxWorkGroupCount);
    scale.step = 0.25;
    return addResetAction<std::optional<glm::ivec3>>(
        {.label = Tr::tr("Dispatch"),
         .fieldFactory = makeVectorField(toNumbers(castAccessor<glm::vec3>(counts)), scale),
         .getStatus =
             [explicitCounts] {
                 return RowStatus{explicitCounts.get() ? Tr::tr("work groups") : Tr::tr("automatic")};
             }},
        explicitCounts, [] { return std::nullopt; });
}

Rows createAdvancedRows(InspectorModel& inspectorModel)
{
    const auto instanceCount =
        makeDrawAccessor(inspectorModel, Tr::tr("Set instance count"), &DrawConfig::instanceCount);
    NumberScale instanceScale = NumberScale::makeInteger(0, limits::maxInstances);
    instanceScale.step = 0.5;
    const auto topology = makeDrawAccessor(inspectorModel, Tr::tr("Set topology"), &DrawConfig::topology);
    const Accessor<int> topologyIndex{[topology] { return topology.get() ? int(*topology.get()) + 1 : 0; },
                                      [topology](int index) {
                                          topology.set(index == 0 ? std::nullopt
                                                                  : std::optional(InputTopology(index - 1)));
                                      }};
    const Accessor<NumberList> instanceNumbers{
        [instanceCount] { return NumberList{double(instanceCount.get())}; },
        [instanceCount](const NumberList& numbers) { instanceCount.set(int(numbers.front())); }};
    Rows rows{addResetAction<int>({Tr::tr("Instances"), makeVectorField(instanceNumbers, instanceScale)},
                                  instanceCount, [] { return 1; }),
              addResetAction<int>(
                  {Tr::tr("Topology"), makeComboBoxField(topologyIndex, QStringList(Tr::tr("Automatic")) +
                                                                            getEnumTitles<InputTopology>())},
                  topologyIndex, [] { return 0; })};
    rows.append_range(createAdvancedStateRows(inspectorModel));
    return rows;
}

/// Creates a combo box row that selects between the draw call's own resource and that of another draw call.
Row createSharingRow(InspectorModel& inspectorModel, const QString& label,
                     const std::function<std::optional<int>()>& findOwner,
                     void (*share)(Document&, int, std::optional<int>))
{
    const Preset& preset = inspectorModel.preset();
    QStringList options{Tr::tr("Not shared")};
    for (int i = 0; i < std::ssize(preset.draws); ++i)
        if (i != inspectorModel.getDrawIndex())
            options.append(Tr::tr("Same as %1").arg(preset.getTitle(i)));
    const Accessor<int> selection{
        [&inspectorModel, findOwner] {
            const std::optional<int> ownerIndex = findOwner();
            return !ownerIndex ? 0 : *ownerIndex < inspectorModel.getDrawIndex() ? *ownerIndex + 1 : *ownerIndex;
        },
        [&inspectorModel, findOwner, share](int index) {
            const int drawIndex = inspectorModel.getDrawIndex();
            const auto ownerIndex =
                index == 0 ? std::nullopt : std::optional(index <= drawIndex ? index - 1 : index);
            if (ownerIndex != findOwner())
                share(inspectorModel.document(), drawIndex, ownerIndex);
        }};
    return {.label = label, .fieldFactory = makeComboBoxField(selection, options), .layoutHash = qHash(options)};
}

std::optional<int> findModelOwner(const InspectorModel& inspectorModel)
{
    const int ownerIndex = inspectorModel.preset().getModelOwnerIndex(inspectorModel.getDrawIndex());
    return ownerIndex == inspectorModel.getDrawIndex() ? std::nullopt : std::optional(ownerIndex);
}

std::optional<int> findShaderOwner(const InspectorModel& inspectorModel)
{
    const std::vector<DrawConfig>& draws = inspectorModel.preset().draws;
    for (int i = 0; i < std::ssize(draws); ++i)
        if (i != inspectorModel.getDrawIndex() && draws[i].stages == draws[inspectorModel.getDrawIndex()].stages)
            return i;
    return std::nullopt;
}

} // namespace

Rows createDrawSettingsRows(InspectorModel& inspectorModel)
{
    Document& document = inspectorModel.document();
    const Accessor<QString> name{
        [&document] { return document.preset().getTitle(document.drawIndex()); },
        [&document](const QString& newName) { renameDraw(document, document.drawIndex(), newName); }};
    const bool isCompute = document.getSelectedDraw().isStageEnabled(Stage::Compute);
    const bool canShare = inspectorModel.preset().draws.size() > 1;

    Rows rows{{Tr::tr("Name"), makeLineEditField(name)}};
    rows.append_range(createTargetRows(inspectorModel));
    if (isCompute) {
        rows.push_back(createDispatchRow(inspectorModel));
    } else {
        rows.push_back({Tr::tr("Viewpoint"), makeEnumField(makeDrawAccessor(inspectorModel, Tr::tr("Set viewpoint"),
                                                                            &DrawConfig::viewpoint))});
        rows.append_range(createRenderStateRows(inspectorModel));
    }
    if (canShare && !isCompute)
        rows.push_back(createSharingRow(
            inspectorModel, Tr::tr("Model"), [&inspectorModel] { return findModelOwner(inspectorModel); },
            shareModel));
    if (canShare)
        rows.push_back(createSharingRow(
            inspectorModel, Tr::tr("Shaders"), [&inspectorModel] { return findShaderOwner(inspectorModel); },
            shareShaders));
    if (!isCompute)
        rows.push_back(createSectionRow(Tr::tr("Advanced"), false,
                                        [&inspectorModel] { return createAdvancedRows(inspectorModel); }));
    return rows;
}

} // namespace lampwork
