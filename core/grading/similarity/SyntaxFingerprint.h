#pragma once

#include <QByteArray>

#include <vector>

namespace lampwork {

/// A piece of GLSL as its normalized syntax tree. It does not depend on comments, formatting, redundant
/// parentheses and braces, the names that the code declares, the spelling of numbers, the order of commutative
/// operands, or the choice between `a += b` and `a = a + b`.
struct SyntaxFingerprint {
    size_t treeHash = 0;
    /// Sorted and unique: one hash for each operation, declaration or statement, with two levels of its operands.
    std::vector<quint32> features;
};

/// `code` is a list of statements or of global declarations, and may be incomplete. Directives are ignored.
SyntaxFingerprint computeSyntaxFingerprint(const QByteArray& code);

} // namespace lampwork
