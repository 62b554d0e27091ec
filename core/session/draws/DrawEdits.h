#pragma once

// Edits of the draw call list. Each is one undo step and keeps the references between draw calls valid.

#include "core/document/model/Document.h"

namespace lampwork {

/// The copy shares the shaders and becomes selected. Does nothing if canAddDraw() is false.
void duplicateDraw(Document& document, int drawIndex);
/// Does nothing if the preset has only one draw call.
void removeDraw(Document& document, int drawIndex);
void moveDraw(Document& document, int drawIndex, int newIndex);
/// Appends a number if `name` is already in use.
void renameDraw(Document& document, int drawIndex, const QString& name);
void setDrawDisabled(Document& document, int drawIndex, bool isDisabled);

/// If `ownerIndex` is nullopt, the draw call gets its own copy of the model.
void shareModel(Document& document, int drawIndex, std::optional<int> ownerIndex);
/// If `ownerIndex` is nullopt, the draw call gets copies of its shaders, embedded in the preset.
void shareShaders(Document& document, int drawIndex, std::optional<int> ownerIndex);

/// Checks `limits::draws`: a preset that exceeds it could be saved but not loaded.
bool canAddDraw(const Preset& preset);
/// Also inserts an entry at `index` in each snapshot.
void insertDraw(Preset& preset, int index, const DrawConfig& draw);
/// Returns `baseName`, with a number appended if a draw call already has that name.
QString makeUniqueDrawName(const Preset& preset, const QString& baseName);
QString makeUniqueTargetName(const Preset& preset, const QString& baseName);
/// Assigns a name to an unnamed draw call, so that others can reference it.
const QString& ensureDrawName(Preset& preset, int drawIndex);
/// Adds `text` as a new source, with a unique label derived from `fileName`.
StageConfig addStageSource(Document& document, const QString& fileName, const QByteArray& text,
                           const QString& directory = {});

} // namespace lampwork
