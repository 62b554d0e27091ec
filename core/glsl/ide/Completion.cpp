#include "core/glsl/ide/Completion.h"

#include "core/glsl/ide/CandidateList.h"
#include "core/glsl/ide/Signature.h"
#include "core/glsl/ide/SymbolLookup.h"
#include "core/glsl/ide/WordKind.h"

namespace lampwork::glsl::ide {
namespace {

CompletionKind getCompletionKind(const Symbol& symbol)
{
    if (symbol.kind == SymbolKind::Function)
        return CompletionKind::Function;
    if (symbol.kind == SymbolKind::Struct || symbol.kind == SymbolKind::SubroutineType)
        return CompletionKind::Type;
    if (symbol.kind == SymbolKind::Member && !symbol.isGlobal)
        return CompletionKind::Member;
    return symbol.storage == Storage::Uniform ? CompletionKind::Uniform : CompletionKind::Variable;
}

/// The built-in functions and variables in the order in which they are offered.
const std::vector<const BuiltIn*>& getSortedBuiltIns()
{
    static const std::vector<const BuiltIn*> sorted = [] {
        std::vector<const BuiltIn*> rows;
        for (const BuiltIn& row : getBuiltIns())
            if (row.kind != SymbolKind::Struct)
                rows.push_back(&row);
        std::ranges::stable_sort(rows, {}, [](const BuiltIn* row) {
            const int group = row->kind == SymbolKind::Variable ? 1 : row->origin == BuiltInOrigin::Core ? 0 : 2;
            return std::pair(group, row->name);
        });
        return rows;
    }();
    return sorted;
}

class Completer {
public:
    Completer(const SourceAnalysis& analysis, qsizetype offset, int previousToken, std::string_view typedText)
        : m_analysis(analysis), m_source(analysis.source()), m_profile(analysis), m_offset(offset),
          m_previous(previousToken), m_typed(typedText), m_candidates(typedText)
    {
    }

    std::vector<Completion> collectCompletions(std::span<const BoundName> boundNames)
    {
        const bool isOnSameLine = m_source.getEnd(m_previous) > findLineStart(m_source.text(), m_offset);
        const std::optional<int> directive = m_source.findDirective(isOnSameLine ? m_previous : -1);
        const std::optional<int> bracket = m_source.findOpenBracket(m_previous);
        if (directive == m_previous) {
            addWords(getDirectiveNames());
        } else if (directive && m_source[*directive + 1] != "define") {
            if (isOneOf(m_source[*directive + 1].text, {"if", "ifdef", "ifndef", "elif", "undef"}))
                addMacros();
        } else if (m_source[m_previous] == ".") {
            addMembers();
        } else if (bracket && m_source[*bracket - 1] == "layout" && m_source[m_previous] != "=") {
            addWords(getLayoutNames());
        } else if (isAtNewName()) {
            addBoundNames(boundNames, m_previous - 1, m_source[m_previous].text);
        } else {
            if (const MacroDefinition* macro = directive ? findEnclosingMacro(m_analysis, m_previous) : nullptr)
                addMacroParameters(macro->macro);
            for (const Symbol* symbol : m_analysis.unit().findVisibleSymbols(m_analysis.findScopeToken(m_offset)))
                addSymbol(*symbol);
            addMacros();
            addKeywords(acceptsQualifier(bracket));
            addBuiltIns();
            addBoundNames(boundNames, m_previous, {});
        }
        return m_candidates.getBestMatches();
    }

private:
    bool isAtNewName() const
    {
        const Token& previous = m_source[m_previous];
        if (previous == "struct" || (previous == "define" && m_source[m_previous - 1] == "#"))
            return true;
        if (const Node* node = m_typed.empty() ? nullptr : m_analysis.findNamedNode(m_previous + 1))
            if (node->kind == NodeKind::Declarator || node->kind == NodeKind::Function)
                return true;
        const Node* node = m_analysis.findNode(m_previous);
        if (!node)
            return false;
        if (node->kind == NodeKind::TypeSpecifier)
            return !node->type->isUnknown();
        return node->kind == NodeKind::Declaration && previous == ",";
    }

    /// Whether a declaration can start or continue at the caret. `bracket` is the innermost open one.
    bool acceptsQualifier(std::optional<int> bracket) const
    {
        if (bracket) {
            const Node* node = m_analysis.findNode(*bracket);
            return node && node->kind == NodeKind::Parameters;
        }
        const Keyword* keyword = findKeyword(m_source[m_previous].text);
        return m_previous < 0 || m_source.endsStatement(m_previous) || m_source[m_previous] == ")" ||
               m_source[m_previous] == "precision" || (keyword && keyword->kind == KeywordKind::Qualifier) ||
               m_source.findDirective(m_previous).has_value();
    }

    /// Adds the names for a global declaration whose last qualifier is the source token `qualifier`. `type` is
    /// empty if it has not been typed yet.
    void addBoundNames(std::span<const BoundName> boundNames, int qualifier, std::string_view type)
    {
        if (isOneOf(m_source[qualifier].text, {"lowp", "mediump", "highp"}))
            --qualifier;
        const bool isAttribute = isOneOf(m_source[qualifier].text, {"in", "attribute"}) &&
                                 m_analysis.stage() == Stage::Vertex && !m_source.findOpenBracket(qualifier);
        if (!isAttribute && m_source[qualifier] != "uniform")
            return;
        for (const BoundName& bound : boundNames) {
            if (bound.storage != (isAttribute ? Storage::In : Storage::Uniform) ||
                (!type.empty() && !bound.types.contains(toBytes(type))))
                continue;
            const std::string_view name(bound.name.constData(), size_t(bound.name.size()));
            if (name != m_typed && m_analysis.unit().findGlobalVariable(name))
                continue;
            m_candidates.add(name, [&] {
                const QByteArray typeName = type.empty() ? bound.types.front() : toBytes(type);
                return Completion{.kind = isAttribute ? CompletionKind::Variable : CompletionKind::Uniform,
                                  .type = typeName,
                                  .declaration = typeName + ' ' + bound.name,
                                  .description = bound.description,
                                  .insertedPrefix = type.empty() ? typeName + ' ' : QByteArray()};
            });
        }
    }

    void addWords(const QByteArrayList& words)
    {
        for (const QByteArray& word : words)
            m_candidates.add(word.constData(), [] { return Completion(); });
    }

    void addSymbol(const Symbol& symbol)
    {
        m_candidates.add(symbol.name, [&] {
            return Completion{.kind = getCompletionKind(symbol),
                              .type = symbol.type->isUnknown() ? QByteArray() : symbol.type->name().toUtf8(),
                              .declaration = createSignature(symbol, m_analysis.unit()).format(),
                              .description = getDocumentation(m_analysis, symbol)};
        });
    }

    void addMacros()
    {
        for (const MacroDefinition& definition : m_analysis.record().macros | std::views::reverse)
            if (definition.scope.contains(m_offset))
                m_candidates.add(definition.name, [&] {
                    return Completion{.kind = CompletionKind::Macro,
                                      .declaration = createMacroSignature(definition).format(),
                                      .description = getDocumentation(m_analysis, definition.macro.origin)};
                });
    }

    void addMacroParameters(const Macro& macro)
    {
        if (macro.parameters)
            for (const std::string_view parameter : *macro.parameters)
                m_candidates.add(parameter, [] { return Completion{.kind = CompletionKind::Variable}; });
    }

    void addKeywords(bool includesQualifiers)
    {
        for (const Keyword& keyword : getKeywords()) {
            const bool isQualifier = keyword.kind == KeywordKind::Qualifier || keyword.name == "precision";
            const auto kind = keyword.kind == KeywordKind::Type ? CompletionKind::Type : CompletionKind::Keyword;
            if ((includesQualifiers || !isQualifier) && m_profile.hasKeyword(keyword))
                m_candidates.add(keyword.name, [kind] { return Completion{.kind = kind}; });
        }
    }

    void addBuiltIns()
    {
        for (const BuiltIn* builtIn : getSortedBuiltIns()) {
            if (!m_profile.hasBuiltIn(*builtIn))
                continue;
            const auto create = [&] { return createBuiltInCompletion(*builtIn); };
            // The many limits and legacy names would otherwise match most short words.
            const bool isRare = builtIn->origin == BuiltInOrigin::Compatibility ||
                                builtIn->origin == BuiltInOrigin::ThreeJs || builtIn->name.starts_with("gl_Max");
            if (isRare)
                m_candidates.add(builtIn->name, create, builtIn->name.starts_with("gl_") ? 3 : 0);
            else
                m_candidates.add(builtIn->name, create);
        }
    }

    Completion createBuiltInCompletion(const BuiltIn& builtIn) const
    {
        Completion completion{.kind = CompletionKind::BuiltIn, .description = toString(builtIn.description)};
        if (const std::vector<Signature> generic = createGenericSignatures(builtIn, m_profile); !generic.empty()) {
            completion.declaration = generic.front().format();
            completion.description += ' ' + explainGenericTypes({&generic.front(), 1});
            return completion;
        }
        const Symbol& symbol = *builtIn.getSymbols().front();
        completion.declaration = createSignature(symbol, m_analysis.unit()).format();
        if (symbol.kind == SymbolKind::Variable)
            completion.type = symbol.type->name().toUtf8();
        return completion;
    }

    void addMembers()
    {
        const Node* member = m_analysis.findNode(m_previous);
        if (!member || member->kind != NodeKind::Member)
            return;
        const Type& type = estimateType(*member->firstChild());
        if (type.isArray()) {
            m_candidates.add("length", [] {
                return Completion{.kind = CompletionKind::Member, .type = "int", .declaration = "int length()"};
            });
        } else if (type.isVector()) {
            addSwizzles(type);
        } else if (type.isStruct()) {
            const auto isInVersion = [this](const BuiltIn* row) { return m_profile.versionHasBuiltIn(*row); };
            for (const Symbol* symbol : type.structure->members)
                if (symbol->declaration || !symbol->name.starts_with("gl_") ||
                    std::ranges::any_of(findBuiltIns(symbol->name), isInVersion))
                    addSymbol(*symbol);
        }
    }

    void addSwizzles(const Type& vector)
    {
        const auto addSwizzle = [&](std::string_view swizzle) {
            m_candidates.add(swizzle, [&] {
                return Completion{.kind = CompletionKind::Member,
                                  .type = getBasicType(vector.base, int(swizzle.size()))->name().toUtf8()};
            });
        };
        for (const std::string_view set : {"xyzw", "rgba", "stpq"}) {
            const std::string_view letters = set.substr(0, vector.rows);
            if (m_typed.find_first_not_of(letters) != std::string_view::npos || m_typed.size() > 4)
                continue;
            if (!m_typed.empty())
                addSwizzle(m_typed);
            for (size_t size = 2; size <= letters.size(); ++size)
                addSwizzle(letters.substr(0, size));
            for (const char letter : letters)
                if (m_typed.size() < 4)
                    addSwizzle(std::string(m_typed) + letter);
        }
    }

    const SourceAnalysis& m_analysis;
    const TokenizedSource& m_source;
    LanguageProfile m_profile;
    qsizetype m_offset;
    int m_previous; ///< The source token before the word that is being completed.
    std::string_view m_typed;
    CandidateList m_candidates;
};

} // namespace

std::vector<Completion> findCompletions(const SourceAnalysis& analysis, qsizetype offset,
                                        std::span<const BoundName> boundNames)
{
    const TokenizedSource& source = analysis.source();
    const int last = source.findTokenBefore(offset);
    const bool touchesCaret = source.getEnd(last) >= offset;
    if (source.isInComment(offset) || (touchesCaret && source[last].kind == TokenKind::Number))
        return {};
    const bool isInWord = touchesCaret && source.isWord(last);
    const std::string_view typedText = isInWord ? source[last].text.substr(0, offset - source.getStart(last)) : "";
    return Completer(analysis, offset, last - int(isInWord), typedText).collectCompletions(boundNames);
}

} // namespace lampwork::glsl::ide
