#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::glsl {

void Rewrite::insertBefore(size_t index, QByteArray text)
{
    m_edits.push_back({{index, index}, EditKind::Insertion, {0, std::ssize(m_edits)}, std::move(text)});
}

void Rewrite::wrap(TokenRange range, QByteArray prefix, QByteArray suffix)
{
    if (range.empty()) {
        insertBefore(range.begin, prefix + ' ' + suffix);
        return;
    }
    const auto length = qint64(range.end - range.begin);
    const qint64 sequence = std::ssize(m_edits);
    m_edits.push_back({{range.begin, range.begin}, EditKind::Prefix, {-length, -sequence}, std::move(prefix)});
    m_edits.push_back({{range.end, range.end}, EditKind::Suffix, {length, sequence}, std::move(suffix)});
}

void Rewrite::replace(TokenRange range, QByteArray text)
{
    if (range.empty())
        insertBefore(range.begin, std::move(text));
    else
        m_edits.push_back(
            {range, EditKind::Replacement, {-qint64(range.end), std::ssize(m_edits)}, std::move(text)});
}

void Rewrite::addAlias(std::string_view userName, QByteArray compiledName)
{
    m_aliases.emplace_back(userName, std::move(compiledName));
}

void Rewrite::applyTo(StageTokens& tokens)
{
    for (auto& [userName, compiledName] : m_aliases)
        tokens.addAlias(userName, std::move(compiledName));
    for (const std::string_view extension : m_extensions)
        tokens.enableExtension(extension);
    std::ranges::sort(m_edits, {},
                      [](const Edit& edit) { return std::tie(edit.range.begin, edit.kind, edit.order); });
    std::vector<CodeToken> code;
    code.reserve(tokens.code.size() + 8 * m_edits.size() + 256);
    size_t next = 0;
    for (Edit& edit : m_edits) {
        if (edit.range.begin < next)
            continue;
        code.append_range(
            TokenRange{next, std::min(edit.range.begin, tokens.code.size())}.sliceTokens(tokens.code));
        const TokenOrigin origin = edit.range.empty() ? TokenOrigin() : tokens.code[edit.range.begin].origin;
        if (!edit.text.isEmpty())
            code.append_range(tokens.createTokens(std::move(edit.text), origin));
        next = edit.range.end;
    }
    code.append_range(TokenRange{next, tokens.code.size()}.sliceTokens(tokens.code));
    tokens.code = std::move(code);
    *this = {};
}

SharedUnit applyRewrite(SharedUnit unit, Rewrite& rewrite)
{
    if (rewrite.isEmpty())
        return unit;
    StageTokens tokens = unit->tokens;
    unit.reset(); // Frees the old tree, if this was its last owner, before the new one is built.
    rewrite.applyTo(tokens);
    return analyzeTokens(std::move(tokens));
}

void renameSymbols(const TranslationUnit& unit, const SymbolNames& newNames, Rewrite& rewrite)
{
    if (newNames.empty())
        return;
    for (const auto& [symbol, name] : newNames)
        rewrite.addAlias(symbol->name, name);
    for (const Node& node : unit.tree.nodes)
        if (node.symbol && node.text == node.symbol->name)
            if (const auto found = newNames.find(node.symbol); found != newNames.end())
                rewrite.replace(node.token(), found->second);
}

void insertAtExits(const Node& function, const QByteArray& statements, Rewrite& rewrite)
{
    const Node& body = getBody(function);
    for (const Node& node : body.subtree())
        if (node.kind == NodeKind::Return)
            rewrite.wrap(node.range(), '{' + statements, "}");
    rewrite.insertBefore(body.range().end - 1, statements);
}

void insertAtEntry(const Node& function, const QByteArray& statements, Rewrite& rewrite)
{
    rewrite.insertBefore(getBody(function).range().begin + 1, statements);
}

} // namespace lampwork::glsl
