#include "core/glsl/ide/refactoring/WrittenNames.h"

#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::glsl::ide {
namespace {

/// Returns nothing for a word that is not a name, such as one in a `#pragma`.
std::optional<NameRole> findRoleInDirective(const TokenizedSource& source, int directive, int token)
{
    const std::string_view keyword = source[directive + 1].text;
    const int macroName = directive + 2;
    if (token < macroName)
        return std::nullopt;
    if (isOneOf(keyword, {"if", "ifdef", "ifndef", "elif", "undef"}))
        return NameRole::MacroTest;
    if (keyword != "define")
        return std::nullopt;
    if (token == macroName)
        return NameRole::MacroDefinition;
    if (source[macroName + 1] == "(" && source.getEnd(macroName) == source.getStart(macroName + 1))
        for (int parameter = macroName + 2; parameter <= token && source[parameter] != ")"; ++parameter)
            if (source[parameter].text == source[token].text)
                return parameter == token ? NameRole::ParameterDeclaration : NameRole::ParameterUse;
    return NameRole::MacroBody;
}

} // namespace

WrittenNames findWrittenNames(const TokenizedSource& source, std::string_view baseName)
{
    WrittenNames result;
    std::vector<int> armOffsets{-1};
    int directive = -1;
    for (int index = 0; index < source.size(); ++index) {
        const Token& token = source[index];
        if (token.startsLine)
            directive = token == "#" ? index : -1;
        if (directive == index) {
            const std::string_view keyword = source[index + 1].text;
            if (isOneOf(keyword, {"elif", "else", "endif"}) && armOffsets.size() > 1)
                armOffsets.pop_back();
            if (isOneOf(keyword, {"if", "ifdef", "ifndef", "elif", "else"}))
                armOffsets.push_back(int(source.getStart(source.findLastTokenOfLine(index) + 1)));
            else if ((keyword == "include" || source[index + 2] == "include") && armOffsets.back() >= 0)
                result.conditionalIncludes[token.line] = armOffsets.back();
        }
        if (!token.text.starts_with(baseName) || removeOutputSuffix(token.text) != baseName)
            continue;
        if (const std::optional<NameRole> role =
                directive < 0 ? NameRole::Code : findRoleInDirective(source, directive, index))
            result.names.push_back({index, *role, directive, armOffsets.back()});
    }
    return result;
}

} // namespace lampwork::glsl::ide
