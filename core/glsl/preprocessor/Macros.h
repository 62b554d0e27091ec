#pragma once

#include "core/glsl/preprocessor/StageTokens.h"

#include <unordered_map>

namespace lampwork::glsl {

struct PreprocessRecord;

/// The offset in its file after the last character of `token`, if it has no line continuation.
inline int getEndOffset(const CodeToken& token)
{
    return token.origin.offset + int(token.text.size());
}

struct Macro {
    std::optional<std::vector<std::string_view>> parameters; ///< Absent for an object-like macro.
    std::vector<CodeToken> body;
    TokenOrigin origin; ///< Of its name; generated for a predefined macro.
    bool isExpanding = false;
};

/// The macros of one stage, and their expansion.
class Macros {
public:
    /// `stage` locates errors, and owns the text of generated tokens. `record` is null unless the mode is tolerant.
    Macros(StageTokens& stage, PreprocessRecord* record) : m_stage(stage), m_record(record) {}

    void define(std::string_view name, Macro macro);
    /// Returns the user's definition of `name` if it differs from `macro`, and otherwise null.
    const Macro* findConflict(std::string_view name, const Macro& macro) const;
    void undefine(std::string_view name) { m_macros.erase(name); }
    bool isDefined(std::string_view name) const;

    /// Appends the expansion of `input`. In the tolerant mode, a call that fails is appended without expansion.
    Result<void> expand(TokenSpan input, std::vector<CodeToken>& output);

private:
    class Reader;
    using Arguments = std::vector<std::vector<CodeToken>>;

    Macro* findMacro(const CodeToken& token);
    bool expandInto(Reader& reader, std::vector<CodeToken>& output, int depth);
    bool readArguments(Reader& reader, const CodeToken& call, const Macro& macro, Arguments& arguments);
    bool omitUnusedArguments(const Macro& macro, const Arguments& arguments);
    bool substituteArguments(const CodeToken& call, const Macro& macro, const Arguments& arguments,
                             std::vector<CodeToken>& output, int depth);
    bool pasteTokens(CodeToken& left, const CodeToken& right, const CodeToken& call);
    bool countTokens(TokenSpan tokens, const CodeToken& call);
    bool reportError(const CodeToken& token, const QString& message);

    StageTokens& m_stage;
    PreprocessRecord* m_record;
    std::unordered_map<std::string_view, Macro> m_macros;
    /// For each first character, a bit for each name length. This filter saves the hash lookup for most words.
    std::array<quint64, 256> m_nameLengths{};
    qint64 m_tokenCount = 0;
    qint64 m_byteCount = 0;
    Diagnostic m_error;
};

} // namespace lampwork::glsl
