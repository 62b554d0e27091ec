#pragma once

// Rows and accessors shared by several pages.

#include "core/session/inspector/InspectorModel.h"
#include "editors/inspector/rows/Row.h"

namespace lampwork {

/// Adds a modified indicator and a Reset menu action to `row`.
Row addResetAction(Row row, const std::function<bool()>& isModified, const std::function<void()>& reset);

template <class T>
Row addResetAction(Row row, const Accessor<T>& accessor, const std::function<T()>& getDefault)
{
    return addResetAction(
        std::move(row), [=] { return accessor.get() != getDefault(); }, [=] { accessor.set(getDefault()); });
}

/// Adds the action that lists `uniformName` in TeachingConfig::presentedUniforms, or removes it.
void addPresentationToggle(QMenu& menu, InspectorModel& inspectorModel, const QString& uniformName);
void addTextureViewerAction(QMenu& menu, InspectorModel& inspectorModel, const debugger::TextureId& id);

/// Accesses `member` of the struct that `parent` accesses.
template <class Struct, class Member>
Accessor<Member> makeMemberAccessor(const Accessor<Struct>& parent, Member Struct::* member)
{
    return {[=] { return parent.get().*member; },
            [=](const Member& value) {
                Struct modified = parent.get();
                modified.*member = value;
                parent.set(modified);
            }};
}

/// Accesses `explicitValue`, and reads `getFallback` while it is unset.
template <class T>
Accessor<T> makeFallbackAccessor(const Accessor<std::optional<T>>& explicitValue,
                                 const std::function<T()>& getFallback)
{
    return {[=] { return explicitValue.get().value_or(getFallback()); },
            [=](const T& value) { explicitValue.set(value); }};
}

/// Returns a scale for positions and lengths that is proportional to the scene's size.
NumberScale computeLengthScale(const InspectorModel& inspectorModel);
/// Returns the slider range for the light radius, proportional to the scene's size.
glsl::Range computeLightRadiusRange(const InspectorModel& inspectorModel);
/// Creates rotation, translation and scale rows. `name` is the prefix of their accessible names.
Rows createTransformRows(const Accessor<Transform>& transform, const NumberScale& lengthScale, const QString& name);
/// Creates one row per matrix row. `numbers` is column-major.
Rows createMatrixRows(const Accessor<NumberList>& numbers, int rowCount, int columnCount, const QString& name,
                      const std::function<bool()>& isLocked);
/// Edits the position of the scene's point light, in world space.
Row createLightPositionRow(InspectorModel& inspectorModel);
Row createLightRadiusRow(InspectorModel& inspectorModel);

/// Formats the type, name and doc comment of a uniform or attribute.
QString formatDeclarationTooltip(const glsl::Type& type, const QString& name, const glsl::Annotations& annotations);

} // namespace lampwork
