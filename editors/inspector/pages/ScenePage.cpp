#include "core/base/Translate.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

namespace lampwork {
namespace {

Rows createCameraRows(InspectorModel& inspectorModel)
{
    Document& document = inspectorModel.document();
    const Accessor<Camera> camera{[&document] { return document.project().view.camera; },
                                  [&document](const Camera& newCamera) {
                                      document.setView({newCamera, document.project().view.timeSeconds});
                                  }};
    const auto createAngleRow = [&](const QString& label, float Camera::* member, const NumberScale& scale) {
        const Accessor<float> angle = makeMemberAccessor(camera, member);
        return addResetAction<float>({label, makeSliderField(castAccessor<double>(angle), scale)}, angle,
                                     [member] { return Camera{}.*member; });
    };
    const auto distance = makeMemberAccessor(camera, &Camera::distance);
    const auto target = makeMemberAccessor(camera, &Camera::target);
    const NumberScale lengthScale = computeLengthScale(inspectorModel);
    NumberScale distanceScale{.range = glsl::Range{lengthScale.step * 25, lengthScale.step * 4000},
                              .isLogarithmic = true};
    distanceScale.limits.min = lengthScale.step / 100;
    return {
        createAngleRow(Tr::tr("Yaw"), &Camera::yaw, {.range = glsl::Range{-180, 180}, .step = 0.5}),
        createAngleRow(Tr::tr("Pitch"), &Camera::pitch,
                       {.range = glsl::Range{-90, 90}, .step = 0.5, .limits = {-90, 90}}),
        createAngleRow(Tr::tr("Field of view"), &Camera::fieldOfView,
                       {.range = glsl::Range{5, 120}, .step = 0.5, .limits = {1, 170}}),
        addResetAction<std::optional<float>>(
            {.label = Tr::tr("Distance"),
             .fieldFactory = makeSliderField(
                 castAccessor<double>(makeFallbackAccessor<float>(
                     distance, [&inspectorModel] { return inspectorModel.scene().cameraDistance; })),
                 distanceScale),
             .layoutHash = qHash(lengthScale.step)},
            distance, [] { return std::nullopt; }),
        addResetAction<std::optional<glm::vec3>>(
            {.label = Tr::tr("Look at"),
             .fieldFactory =
                 makeVectorField(toNumbers(makeFallbackAccessor<glm::vec3>(
                                     target, [&inspectorModel] { return inspectorModel.scene().cameraTarget; })),
                                 lengthScale),
             .layoutHash = qHash(lengthScale.step)},
            target, [] { return std::nullopt; }),
    };
}

/// `selector(lights)` returns a reference to the color or direction that the row edits.
template <class Selector>
Row createLightRow(InspectorModel& inspectorModel, const QString& label,
                   FieldFactory (*makeField)(const Accessor<NumberList>&), Selector selector)
{
    const Accessor<glm::vec3> value = inspectorModel.makeAccessor(
        Tr::tr("Change lights"), [selector](auto& preset, int) -> auto& { return selector(preset.lights); });
    return addResetAction<glm::vec3>({label, makeField(toNumbers(value))}, value, [&inspectorModel, selector] {
        return selector(inspectorModel.defaultPreset().lights);
    });
}

Rows createPointLightRows(InspectorModel& inspectorModel)
{
    return {createLightPositionRow(inspectorModel), createLightRadiusRow(inspectorModel),
            createLightRow(inspectorModel, Tr::tr("Color"), makeColorField,
                           [](auto& lights) -> auto& { return lights.point.color; })};
}

Rows createDirectionalLightRows(InspectorModel& inspectorModel)
{
    Rows rows;
    for (size_t i = 0; i < inspectorModel.preset().lights.directional.size(); ++i) {
        rows.push_back(createLightRow(inspectorModel, Tr::tr("Direction %1").arg(i), makeDirectionField,
                                      [i](auto& lights) -> auto& { return lights.directional[i].direction; }));
        rows.push_back(createLightRow(inspectorModel, Tr::tr("Color %1").arg(i), makeColorField,
                                      [i](auto& lights) -> auto& { return lights.directional[i].color; }));
    }
    return rows;
}

Rows createEnvironmentRows(InspectorModel& inspectorModel)
{
    const Accessor<glm::vec4> background = inspectorModel.makeAccessor(
        Tr::tr("Set background"), [](auto& preset, int) -> auto& { return preset.backgroundColor; });
    return {createLightRow(inspectorModel, Tr::tr("Ambient light"), makeColorField,
                           [](auto& lights) -> auto& { return lights.ambient; }),
            addResetAction<glm::vec4>(
                {Tr::tr("Background"), makeColorField(makeSliceAccessor(toNumbers(background), 0, 3))}, background,
                [&inspectorModel] { return inspectorModel.defaultPreset().backgroundColor; })};
}

Rows createModelRows(InspectorModel& inspectorModel, AssetSelector& assetSelector)
{
    if (!inspectorModel.mesh() && !inspectorModel.document().getSelectedDraw().isStageEnabled(Stage::Vertex))
        return {createMessageRow(Tr::tr("This draw call is full-screen, and has no mesh."))};
    Rows rows = createMeshRows(inspectorModel, assetSelector);
    const Preset& preset = inspectorModel.preset();
    if (const int ownerIndex = preset.getModelOwnerIndex(inspectorModel.getDrawIndex());
        ownerIndex != inspectorModel.getDrawIndex())
        rows.insert(rows.begin(), createMessageRow(Tr::tr("Shared with %1.").arg(preset.getTitle(ownerIndex))));
    const Accessor<Transform> transform =
        inspectorModel.makeAccessor(Tr::tr("Transform model"), [](auto& editedPreset, int drawIndex) -> auto& {
            return editedPreset.getModel(drawIndex).transform;
        });
    rows.append_range(createTransformRows(transform, computeLengthScale(inspectorModel), Tr::tr("Model")) |
                      std::views::as_rvalue);
    return rows;
}

} // namespace

Rows createScenePage(InspectorModel& inspectorModel, AssetSelector& assetSelector)
{
    return {createSectionRow(Tr::tr("Model"), true, [&] { return createModelRows(inspectorModel, assetSelector); }),
            createSectionRow(Tr::tr("Point light"), true, [&] { return createPointLightRows(inspectorModel); }),
            createSectionRow(Tr::tr("Directional lights"), false,
                             [&] { return createDirectionalLightRows(inspectorModel); }),
            createSectionRow(Tr::tr("Environment"), true, [&] { return createEnvironmentRows(inspectorModel); }),
            createSectionRow(Tr::tr("Camera"), false, [&] { return createCameraRows(inspectorModel); })};
}

} // namespace lampwork
