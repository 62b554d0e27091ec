#pragma once

// Transforms that spare the driver work on a large stage. None changes what the stage computes.

#include "core/glsl/Program.h"
#include "core/glsl/semantic/TranslationUnit.h"

#include <unordered_set>

namespace lampwork::glsl {

/// Separates the functions of a stage that cannot execute from the rest, so that an edit does not recompile them.
class UnusedFunctions {
public:
    /// A function counts as used if used code mentions its name, so this does not depend on overload resolution.
    explicit UnusedFunctions(const TranslationUnit& unit);

    /// Changes with the tokens of a function and with the declarations that they refer to.
    using Fingerprint = size_t;

    struct Definition {
        const Node* node = nullptr;
        Fingerprint fingerprint = 0;
    };

    const std::vector<Definition>& definitions() const { return m_definitions; }
    /// If the stage has errors, the prototypes remain, as candidates for a misspelled name.
    StageTokens createStageWithoutThem() const;
    /// Returns a stage that has the compile errors of `selected`, which are among definitions(), and cannot be
    /// linked. Each token's position in the original is appended to `sourceIndices`.
    StageTokens createValidationStage(std::span<const Definition> selected,
                                      std::vector<size_t>& sourceIndices) const;

private:
    const TranslationUnit& m_unit;
    std::unordered_set<std::string_view> m_usedNames;
    std::vector<Definition> m_definitions;
};

/// Returns the stage without the statements and declarations after the last of `unit.errors`, which is not empty.
StageTokens removeCodeAfterErrors(const TranslationUnit& unit);

/// Returns the large global constant arrays that the code only indexes at run time, or passes on as values.
std::vector<const Symbol*> findLargeTables(const TranslationUnit& unit);
/// Declares `tables` as hidden uniforms with the same initializers. Mesa's time to compile a constant array is
/// quadratic in its length.
StageTokens convertTablesToUniforms(const TranslationUnit& unit, std::span<const Symbol* const> tables,
                                    Stage stage);

} // namespace lampwork::glsl
