#pragma once

#include "core/document/model/Preset.h"

#include <set>

namespace lampwork {

/// The new name of each uniform, attribute, struct or array that is renamed in one draw call, by its old name.
using NameChanges = std::map<QString, QString>;

/// The names in one draw call's shaders.
struct DrawNames {
    std::set<QString> declaredNames; ///< Its uniforms and attributes, before the rename.
    NameChanges changes;
    std::set<QString> subroutineNames; ///< The functions that its subroutine uniforms can select, after the rename.
};

/// Moves the overrides, bindings, textures, snapshot values and listed controls of `preset` to the new names.
/// `draws` is parallel to the preset's. A draw call that keeps a name also keeps its settings for it.
void renamePresetEntries(Preset& preset, std::span<const DrawNames> draws);
/// Updates the selections of the function `oldName`, in the draw calls that now have only `newName`.
void renameSubroutine(Preset& preset, std::span<const DrawNames> draws, const QString& oldName,
                      const QString& newName);
void renameBuffer(Preset& preset, const QString& oldName, const QString& newName);
/// Renames a global, or a member if `isMember`, in the expressions that test the preset's tasks.
void renameInTaskTests(Preset& preset, const QByteArray& oldName, const QByteArray& newName, bool isMember);

} // namespace lampwork
