#include "core/glsl/ide/Signature.h"

#include "core/base/Translate.h"

namespace lampwork::glsl::ide {
namespace {

/// Joins `tokens` into one line, with the user's spacing where it is known. Truncates a long line.
QByteArray formatAsWritten(TokenSpan tokens)
{
    constexpr size_t maxTokenCount = 64;
    QByteArray text;
    for (size_t i = 0; i < std::min(tokens.size(), maxTokenCount); ++i) {
        const CodeToken& token = tokens[i];
        const bool touchesPrevious = i == 0 || getEndOffset(tokens[i - 1]) == token.origin.offset ||
                                     (token.isFromMacro && token == "(" && tokens[i - 1].isWord());
        if (!touchesPrevious && !isOneOf(token.text, {",", ")", "]"}) && !isOneOf(tokens[i - 1].text, {"(", "["}))
            text += ' ';
        text += QByteArrayView(token.text);
    }
    return tokens.size() > maxTokenCount ? text + " …" : text;
}

QByteArray joinWords(QByteArrayList words)
{
    words.removeAll(QByteArray());
    return words.join(' ');
}

/// Such as `float weights[4]`.
QByteArray formatTypedName(const Type& type, std::string_view name)
{
    const QByteArray element = type.getInnermostElement().name().toUtf8();
    return element + ' ' + toBytes(name) + type.name().toUtf8().sliced(element.size());
}

QByteArray formatBuiltIn(const Symbol& symbol)
{
    if (symbol.kind == SymbolKind::Struct)
        return "struct " + toBytes(symbol.name);
    constexpr std::array storageNames{"", "const", "uniform", "in", "out", "inout", "buffer", "shared"};
    const bool isDefault = symbol.kind == SymbolKind::Parameter && symbol.storage == Storage::In;
    return joinWords({symbol.isPatch ? "patch" : "", isDefault ? "" : storageNames.at(size_t(symbol.storage)),
                      formatTypedName(*symbol.type, symbol.name)});
}

/// The text of a user's declaration, without the other declarators, and without a function's parameters.
QByteArray formatDeclared(const Symbol& symbol, const TranslationUnit& unit)
{
    const auto format = [&](TokenRange range) { return formatAsWritten(range.sliceTokens(unit.tokens.code)); };
    const Node& node = *symbol.declaration;
    if (node.kind == NodeKind::StructSpecifier)
        return "struct " + toBytes(node.text);
    if (node.kind == NodeKind::BlockSpecifier)
        return joinWords({format(getQualifiers(*node.parent()->parent()).range()), toBytes(node.text)});

    const Node& declaration = node.kind == NodeKind::Declarator ? *node.parent() : node;
    const Node& specifier = getTypeSpecifier(declaration);
    const Node* definition = specifier.firstChild();
    const bool definesType = definition && definition->kind != NodeKind::ArraySize;
    QByteArrayList words{format(getQualifiers(declaration).range()), format(specifier.range())};
    if (definesType)
        words.back() = definition->text.empty() ? QByteArray("struct") : toBytes(definition->text);
    if (node.kind == NodeKind::Function) {
        words << toBytes(node.text);
    } else if (node.kind == NodeKind::Declarator) {
        TokenRange range = node.range();
        if (const Node* initializer = findInitializer(node); initializer && symbol.storage != Storage::Const)
            range.end = initializer->range().begin - 1;
        words << format(range);
    }
    return joinWords(words);
}

QByteArray formatSymbol(const Symbol& symbol, const TranslationUnit& unit)
{
    return symbol.declaration ? formatDeclared(symbol, unit) : formatBuiltIn(symbol);
}

QByteArrayList formatSymbols(std::span<const Symbol* const> symbols, const TranslationUnit& unit)
{
    QByteArrayList texts;
    for (const Symbol* symbol : symbols)
        texts << formatSymbol(*symbol, unit);
    return texts;
}

} // namespace

QByteArray Signature::format() const
{
    return isCallable ? head + '(' + parameters.join(", ") + ')' + tail : head + tail;
}

Signature createSignature(const Symbol& symbol, const TranslationUnit& unit)
{
    const bool isCallable = symbol.kind == SymbolKind::Function || symbol.kind == SymbolKind::SubroutineType;
    return {formatSymbol(symbol, unit), isCallable, formatSymbols(symbol.parameters, unit)};
}

Signature createConstructorSignature(const Symbol& structure, const TranslationUnit& unit)
{
    return {toBytes(structure.name), true, formatSymbols(structure.members, unit)};
}

Signature createMacroSignature(const MacroDefinition& definition)
{
    Signature signature{"#define " + toBytes(definition.name)};
    if (definition.macro.parameters) {
        signature.isCallable = true;
        for (const std::string_view parameter : *definition.macro.parameters)
            signature.parameters << toBytes(parameter);
    }
    if (!definition.macro.body.empty())
        signature.tail = ' ' + formatAsWritten(definition.macro.body);
    return signature;
}

std::vector<Signature> createGenericSignatures(const BuiltIn& function, const LanguageProfile& profile)
{
    std::vector<Signature> signatures;
    for (const std::string_view declaration : function.declarations) {
        if (!declaration.contains("T ") || declaration.contains("dT "))
            continue;
        QByteArray text = toBytes(declaration);
        const int version = text.left(3).toInt();
        if (version > std::max(profile.desktopVersion(), function.version))
            continue;
        if (version > 0)
            text.remove(0, 4);
        const qsizetype opening = text.indexOf('(');
        signatures.push_back(
            {text.left(opening), true, text.sliced(opening + 1).chopped(1).replace(", ", ",").split(',')});
    }
    return signatures;
}

std::vector<const Symbol*> getCommonOverloads(const BuiltIn& function, const LanguageProfile& profile)
{
    const auto isCommon = [&](const Symbol* parameter) {
        return parameter->type->base != BaseType::Double && profile.hasType(*parameter->type);
    };
    std::vector<const Symbol*> overloads;
    for (const Symbol* overload : function.getSymbols())
        if (overload->version <= std::max(profile.desktopVersion(), function.version) &&
            std::ranges::all_of(overload->parameters, isCommon))
            overloads.push_back(overload);
    if (overloads.empty())
        overloads.push_back(function.getSymbols().front());
    return overloads;
}

QString explainGenericTypes(std::span<const Signature> signatures)
{
    QByteArray text;
    for (const Signature& signature : signatures)
        text += signature.format();
    if (!text.contains("T "))
        return {};
    QString explanation = Tr::tr("T is float, vec2, vec3 or vec4.");
    if (!text.contains("iT ") && !text.contains("uT ") && !text.contains("bT "))
        return explanation;
    return explanation + ' ' + Tr::tr("iT, uT and bT are the int, uint and bool types of that size.");
}

QString getDocumentation(const SourceAnalysis& analysis, const TokenOrigin& origin)
{
    return origin.isGenerated() ? QString()
                                : QString::fromUtf8(analysis.files()[origin.file].getDocumentation(origin.line));
}

QString getDocumentation(const SourceAnalysis& analysis, const Symbol& symbol)
{
    if (!symbol.builtIn)
        return getDocumentation(analysis, analysis.unit().tokens.code[symbol.declaration->token()].origin);
    // A member of gl_PerVertex also has a row of its own.
    const std::span<const BuiltIn* const> rows = findBuiltIns(symbol.name);
    const bool hasOwnRow = symbol.kind == SymbolKind::Member && symbol.name.starts_with("gl_") && !rows.empty();
    return toString((hasOwnRow ? rows.front() : symbol.builtIn)->description);
}

} // namespace lampwork::glsl::ide
