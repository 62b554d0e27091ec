#include "editors/inspector/pages/CommonRows.h"

#include "core/base/Translate.h"

#include <QMenu>

namespace lampwork {
namespace {

Accessor<PointLight> makePointLightAccessor(InspectorModel& inspectorModel, const QString& undoText)
{
    return inspectorModel.makeAccessor(undoText, [](auto& preset, int) -> auto& { return preset.lights.point; });
}

} // namespace

Row addResetAction(Row row, const std::function<bool()>& isModified, const std::function<void()>& reset)
{
    row.getStatus = [isModified, getBaseStatus = row.getStatus] {
        RowStatus status = getBaseStatus ? getBaseStatus() : RowStatus{};
        status.indicator = isModified() ? RowIndicator::Modified : RowIndicator::Default;
        return status;
    };
    row.populateMenu = [=](QMenu& menu) { menu.addAction(Tr::tr("Reset"), reset)->setEnabled(isModified()); };
    return row;
}

void addPresentationToggle(QMenu& menu, InspectorModel& inspectorModel, const QString& uniformName)
{
    QAction* action = menu.addAction(Tr::tr("Show in presentations"), [&inspectorModel, uniformName] {
        inspectorModel.document().changePreset(Tr::tr("Set presentation controls"), [&](Preset& preset) {
            if (!preset.teaching.presentedUniforms.removeOne(uniformName))
                preset.teaching.presentedUniforms.append(uniformName);
        });
    });
    action->setCheckable(true);
    action->setChecked(inspectorModel.preset().teaching.presentedUniforms.contains(uniformName));
}

void addTextureViewerAction(QMenu& menu, InspectorModel& inspectorModel, const debugger::TextureId& id)
{
    menu.addAction(Tr::tr("Show in texture viewer"),
                   [&inspectorModel, id] { emit inspectorModel.textureViewRequested(id); });
}

NumberScale computeLengthScale(const InspectorModel& inspectorModel)
{
    const double magnitude =
        std::pow(10, std::round(std::log10(inspectorModel.scene().bounds.untransformed.radius)));
    return {.step = magnitude / 100, .zeroThreshold = magnitude / 1e6};
}

glsl::Range computeLightRadiusRange(const InspectorModel& inspectorModel)
{
    const double step = computeLengthScale(inspectorModel).step;
    return {step * 25, step * 10'000};
}

Rows createTransformRows(const Accessor<Transform>& transform, const NumberScale& lengthScale, const QString& name)
{
    const auto createMemberRow = [&]<class T>(const QString& label, T Transform::* member,
                                              const FieldFactory& fieldFactory) {
        return addResetAction<T>({.label = label,
                                  .fieldFactory = fieldFactory,
                                  .accessibleName = name + ' ' + label,
                                  .layoutHash = qHash(lengthScale.step)},
                                 makeMemberAccessor(transform, member), [member] { return Transform{}.*member; });
    };
    Rows rows{
        createMemberRow(
            Tr::tr("Rotation"), &Transform::rotation,
            makeVectorField(makeEulerAccessor(makeMemberAccessor(transform, &Transform::rotation)), {.step = 0.5})),
        createMemberRow(
            Tr::tr("Translation"), &Transform::translation,
            makeVectorField(toNumbers(makeMemberAccessor(transform, &Transform::translation)), lengthScale)),
        createMemberRow(Tr::tr("Scale"), &Transform::scale,
                        makeVectorField(toNumbers(makeMemberAccessor(transform, &Transform::scale))))};
    rows[0].tooltip = Tr::tr("Euler angles in degrees about X, Y and Z, applied in the order Z, X, Y.");
    return rows;
}

Rows createMatrixRows(const Accessor<NumberList>& numbers, int rowCount, int columnCount, const QString& name,
                      const std::function<bool()>& isLocked)
{
    Rows rows;
    for (int i = 0; i < rowCount; ++i) {
        const QString label = Tr::tr("row %1").arg(i);
        rows.push_back({.label = label,
                        .fieldFactory = makeVectorField(makeSliceAccessor(numbers, i, columnCount, rowCount),
                                                        {.zeroThreshold = 1e-4}),
                        .accessibleName = name + ' ' + label,
                        .getStatus = [isLocked] { return RowStatus{.isLocked = isLocked()}; }});
    }
    return rows;
}

Row createLightPositionRow(InspectorModel& inspectorModel)
{
    const auto explicitValue =
        makeMemberAccessor(makePointLightAccessor(inspectorModel, Tr::tr("Move light")), &PointLight::position);
    const auto position = makeFallbackAccessor<glm::vec3>(
        explicitValue, [&inspectorModel] { return inspectorModel.scene().lightPosition; });
    const NumberScale lengthScale = computeLengthScale(inspectorModel);
    return addResetAction<std::optional<glm::vec3>>(
        {.label = Tr::tr("Position"),
         .fieldFactory = makeVectorField(toNumbers(position), lengthScale),
         .accessibleName = Tr::tr("Light position"),
         .layoutHash = qHash(lengthScale.step),
         .getStatus = [] { return RowStatus{Tr::tr("world space")}; }},
        explicitValue, [&inspectorModel] { return inspectorModel.getDefaultLights().point.position; });
}

Row createLightRadiusRow(InspectorModel& inspectorModel)
{
    const auto explicitValue =
        makeMemberAccessor(makePointLightAccessor(inspectorModel, Tr::tr("Set light radius")), &PointLight::radius);
    const auto radius = makeFallbackAccessor<float>(
        explicitValue, [&inspectorModel] { return inspectorModel.scene().lightRadius; });
    const glsl::Range radiusRange = computeLightRadiusRange(inspectorModel);
    NumberScale scale{.range = radiusRange, .isLogarithmic = true};
    scale.limits.min = radiusRange.max / 1e6;
    return addResetAction<std::optional<float>>(
        {.label = Tr::tr("Radius"),
         .fieldFactory = makeSliderField(castAccessor<double>(radius), scale),
         .tooltip = Tr::tr("The light attenuates to zero at this distance."),
         .accessibleName = Tr::tr("Light radius"),
         .layoutHash = qHash(radiusRange.max)},
        explicitValue, [&inspectorModel] { return inspectorModel.getDefaultLights().point.radius; });
}

QString formatDeclarationTooltip(const glsl::Type& type, const QString& name, const glsl::Annotations& annotations)
{
    return (type.name() + ' ' + name + '\n' + annotations.tooltip).trimmed();
}

} // namespace lampwork
