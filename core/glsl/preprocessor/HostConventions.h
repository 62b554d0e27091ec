#pragma once

// The meanings that other shader hosts give to preprocessor directives.

#include <QStringList>

#include <optional>

namespace lampwork::glsl {

/// Whether glslViewer compiles a shader that tests the macro `name` once more, as a full-screen pass.
bool isPassMacro(const QString& name);
/// Returns the pass macros that the conditional directives of `text` test, without duplicates.
QStringList findPassMacros(const QByteArray& text);

/// Whether `text` declares glslViewer's `u_cubeMap`, which that host names with the macro `SCENE_CUBEMAP`.
bool declaresSceneCubeMap(const QByteArray& text);

/// Returns the replacement text of the predefined macro `name`: glslViewer's if it is that host's, and otherwise 1.
QByteArray getPredefinedMacroText(const QString& name);

/// Whether `#include <reference>` has the form of a three.js chunk: no directory and no extension.
bool isChunkName(const QString& reference);
/// Returns the resource that implements the three.js chunk `name`, if there is one.
std::optional<QString> findChunkPath(const QString& name);

} // namespace lampwork::glsl
