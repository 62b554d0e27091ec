#pragma once

#include "core/glsl/ide/refactoring/Workspace.h"

#include <set>

namespace lampwork::glsl::ide {

enum class Usage { Read, Write, Declaration };

/// A name as it is written in a file.
struct Occurrence {
    QString file;
    qsizetype offset = 0;
    QByteArray name;
    Usage usage = Usage::Read;
};

enum class EntityTrait {
    BuiltIn = 1 << 0, ///< Also a swizzle, a layout qualifier, and a macro that the preset predefines.
    Macro = 1 << 1,
    Global = 1 << 2, ///< Includes the members of a block that has no instance name.
    Member = 1 << 3, ///< Follows a dot.
    Function = 1 << 4,
    Uniform = 1 << 5,
    Varying = 1 << 6,
    Interface = 1 << 7, ///< Its name is part of an input, an output or a uniform, which are matched by name.
    Buffer = 1 << 8,    ///< A storage block. Those of one name share their data across programs.
    Pasted = 1 << 9,    ///< `##` or a line continuation produces its name, or `##` consumes it.
};

/// The occurrences that must keep a common name: those of one declaration, of the declarations that are linked to
/// it in other stages, and of any others that a macro's body or shared code also refers to. The names of a varying
/// can differ in their output suffixes.
struct Entity {
    std::vector<Occurrence> occurrences; ///< By file and offset.
    QFlags<EntityTrait> traits;
    std::set<size_t> programIndices; ///< Into Workspace::programs.
    /// A declaration of another entity that has the same name in the same scope.
    std::optional<Occurrence> redeclaration;
    FileTexts texts; ///< Of every file that was searched.

    const Occurrence* findDeclaration() const;
};

/// Returns nothing if `occurrence` is not a name in the code of `workspace`, as in a comment.
std::optional<Entity> findEntity(const Workspace& workspace, const Occurrence& occurrence);

} // namespace lampwork::glsl::ide
