#pragma once

#include <QByteArrayList>

#include <string_view>

namespace lampwork::glsl::ide {

enum class WordKind { Identifier, Keyword, Type, LayoutName, BuiltInFunction, BuiltInVariable };

/// Classifies `word` by its spelling alone, for any stage and version. A name that only Shadertoy or three.js
/// declares is an Identifier.
WordKind classifyWord(std::string_view word);

/// The names that can follow `#`.
const QByteArrayList& getDirectiveNames();
/// The names that can be in `layout(…)`.
const QByteArrayList& getLayoutNames();

} // namespace lampwork::glsl::ide
