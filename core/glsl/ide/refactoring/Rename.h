#pragma once

#include "core/glsl/ide/refactoring/References.h"

#include <expected>

namespace lampwork::glsl::ide {

// Each error is the reason, for the user.

/// The name that a rename replaces, which for a varying has no output suffix.
QByteArray getEntityName(const Entity& entity);
std::expected<void, QString> checkRenamable(const Entity& entity);
/// The checks of computeRename() that need no analysis.
std::expected<void, QString> checkNewName(const Entity& entity, const QByteArray& newName);
/// Fails unless every name in `workspace` refers to the same declaration after the edits as before them.
std::expected<FileEdits, QString> computeRename(const Workspace& workspace, const Entity& entity,
                                                const QByteArray& newName);

} // namespace lampwork::glsl::ide
