#include "core/base/Translate.h"
#include "core/document/model/PresetEnumNames.h"
#include "editors/draws/DrawsPage.h"
#include "editors/inspector/pages/CommonRows.h"

namespace lampwork {
namespace {

/// Creates a row for `member`, which a reset gives the value that it has in a default `Struct`.
template <class Struct, class Enum>
Row createEnumRow(const QString& label, const Accessor<Struct>& parent, Enum Struct::* member)
{
    const Accessor<Enum> value = makeMemberAccessor(parent, member);
    return addResetAction<Enum>({label, makeEnumField(value)}, value, [member] { return Struct{}.*member; });
}

/// Accesses whether `value` is set. Setting it stores the result of `getInitialValue`.
template <class T>
Accessor<bool> makePresenceAccessor(const Accessor<std::optional<T>>& value,
                                    const std::function<T()>& getInitialValue)
{
    return {[=] { return value.get().has_value(); },
            [=](bool isSet) { value.set(isSet ? std::optional(getInitialValue()) : std::nullopt); }};
}

Rows createBlendRows(const Accessor<BlendFunction>& function)
{
    const auto createAlphaRow = [&]<class Enum>(const QString& label, std::optional<Enum> BlendFunction::* member,
                                                Enum BlendFunction::* colorMember) {
        const auto explicitValue = makeMemberAccessor(function, member);
        const auto value = makeFallbackAccessor<Enum>(
            explicitValue, [function, colorMember] { return function.get().*colorMember; });
        return addResetAction<std::optional<Enum>>({label, makeEnumField(value)}, explicitValue,
                                                   [] { return std::nullopt; });
    };
    return {{Tr::tr("Source factor"), makeEnumField(makeMemberAccessor(function, &BlendFunction::source))},
            {Tr::tr("Dest. factor"), makeEnumField(makeMemberAccessor(function, &BlendFunction::destination))},
            {Tr::tr("Equation"), makeEnumField(makeMemberAccessor(function, &BlendFunction::equation))},
            createAlphaRow(Tr::tr("Source alpha"), &BlendFunction::sourceAlpha, &BlendFunction::source),
            createAlphaRow(Tr::tr("Dest. alpha"), &BlendFunction::destinationAlpha, &BlendFunction::destination),
            createAlphaRow(Tr::tr("Alpha equation"), &BlendFunction::alphaEquation, &BlendFunction::equation),
            {Tr::tr("Constant"),
             makeColorField(toNumbers(makeMemberAccessor(function, &BlendFunction::constantColor)))}};
}

Rows createStencilOperationRows(const Accessor<StencilOperations>& operations, const QString& accessiblePrefix)
{
    Rows rows{createEnumRow(Tr::tr("On stencil fail"), operations, &StencilOperations::onFail),
              createEnumRow(Tr::tr("On depth fail"), operations, &StencilOperations::onDepthFail),
              createEnumRow(Tr::tr("On pass"), operations, &StencilOperations::onPass)};
    for (Row& row : rows)
        row.accessibleName = accessiblePrefix + ' ' + row.label;
    return rows;
}

Rows createStencilRows(const Accessor<StencilState>& stencil)
{
    const auto createByteRow = [&](const QString& label, int StencilState::* member) {
        const Accessor<int> value = makeMemberAccessor(stencil, member);
        return addResetAction<int>(
            {label, makeSliderField(castAccessor<double>(value), NumberScale::makeInteger(0, 255))}, value,
            [member] { return StencilState{}.*member; });
    };
    const Accessor<StencilOperations> operations{
        [stencil] { return static_cast<const StencilOperations&>(stencil.get()); },
        [stencil](const StencilOperations& newOperations) {
            StencilState newStencil = stencil.get();
            static_cast<StencilOperations&>(newStencil) = newOperations;
            stencil.set(newStencil);
        }};
    Rows rows{createEnumRow(Tr::tr("Function"), stencil, &StencilState::function),
              createByteRow(Tr::tr("Reference"), &StencilState::reference),
              createByteRow(Tr::tr("Read mask"), &StencilState::readMask),
              createByteRow(Tr::tr("Write mask"), &StencilState::writeMask)};
    rows.append_range(createStencilOperationRows(operations, Tr::tr("Stencil")));
    const auto backFace = makeMemberAccessor(stencil, &StencilState::backFace);
    Row& backFaceRow = rows.emplace_back(
        Tr::tr("Back faces"), makeCheckBoxField(makePresenceAccessor<StencilOperations>(backFace, operations.get),
                                                Tr::tr("Separate operations")));
    backFaceRow.isExpanded = true;
    if (backFace.get())
        backFaceRow.createChildren = [backFace, operations] {
            return createStencilOperationRows(makeFallbackAccessor(backFace, operations.get), Tr::tr("Back faces"));
        };
    return rows;
}

Accessor<DrawState> makeStateAccessor(InspectorModel& inspectorModel)
{
    return inspectorModel.makeAccessor(Tr::tr("Set render state"), [](auto& preset, int drawIndex) -> auto& {
        return preset.draws[drawIndex].state;
    });
}

} // namespace

Rows createRenderStateRows(InspectorModel& inspectorModel)
{
    const Accessor<DrawState> state = makeStateAccessor(inspectorModel);
    // A mode that becomes custom starts from the function that is in effect.
    const Accessor<BlendMode> blendMode{[state] { return state.get().blendMode; },
                                        [state](BlendMode mode) {
                                            DrawState newState = state.get();
                                            newState.customBlend = mode == BlendMode::Custom
                                                                       ? newState.getBlendFunction()
                                                                       : BlendFunction{};
                                            newState.blendMode = mode;
                                            state.set(newState);
                                        }};
    Rows rows{{Tr::tr("Depth"), makeEnumField(makeMemberAccessor(state, &DrawState::depthMode))},
              {Tr::tr("Cull"), makeEnumField(makeMemberAccessor(state, &DrawState::cullMode))},
              {Tr::tr("Blend"), makeEnumField(blendMode)}};
    if (blendMode.get() == BlendMode::Custom) {
        rows.back().createChildren = [state] {
            return createBlendRows(makeMemberAccessor(state, &DrawState::customBlend));
        };
        rows.back().isExpanded = true;
    }
    return rows;
}

Rows createAdvancedStateRows(InspectorModel& inspectorModel)
{
    const Accessor<DrawState> state = makeStateAccessor(inspectorModel);
    const auto stencil = makeMemberAccessor(state, &DrawState::stencil);
    const auto getDefaultStencil = [] { return StencilState(); };
    Rows rows{createEnumRow(Tr::tr("Depth function"), state, &DrawState::depthFunction),
              {Tr::tr("Color write"), makeCheckBoxField(makeMemberAccessor(state, &DrawState::writesColor))},
              {Tr::tr("Stencil test"),
               makeCheckBoxField(makePresenceAccessor<StencilState>(stencil, getDefaultStencil))}};
    if (stencil.get()) {
        rows.back().createChildren = [stencil, getDefaultStencil] {
            return createStencilRows(makeFallbackAccessor<StencilState>(stencil, getDefaultStencil));
        };
        rows.back().isExpanded = true;
    }
    return rows;
}

} // namespace lampwork
